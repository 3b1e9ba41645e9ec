// Package read reads and writes records. Each format has a file, with its reader
// beside its writer if it has one, and a row in recognise.go.
package read

import (
	"cmp"
	"io"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// Options say how to read and judge.
type Options struct {
	// Defaults supply the game, rules and start that a record leaves out.
	Defaults record.Record
	Judging  judge.Options
	// Encoding, if set, is that of the files which have no byte-order mark.
	Encoding encoding.Encoding
	// Rallies, if it names a winner's column, describes tables with a rally on each row.
	Rallies rallylog.Columns
	// AllTitles names the players also of the records that have no fault.
	AllTitles bool
	// Rewrite, if set, is given each result on a worker, with its record as it was written.
	Rewrite func(result *Result, written []byte)
}

// A File is what is known of an input before it is read.
type File struct {
	Name string
	// InFolder means that nobody named this file, so it need not hold records.
	InFolder bool
	// IsSheet means that it is a sheet of a workbook, turned into CSV in UTF-8.
	IsSheet bool
}

// A Result is a verdict with what it takes to show its faults.
type Result struct {
	judge.Judged
	// Excerpts has the source at each fault, where there is any to show.
	Excerpts []text.Excerpt
	// Header is that of the table in which the record is written, if it is.
	Header []byte
	// AboveHeader is what stands above the header of a table of rallies, such as a title.
	AboveHeader []byte
	// Output is whatever Options.Rewrite leaves for the taker of the result.
	Output any
	// Buffer is where Options.Rewrite may append text, which is kept until the result has been taken.
	Buffer *[]byte
}

// A Task judges some records, on a worker. It should be worth the hand-over: about 100 KB of input.
type Task func(*Batch)

// A Batch gathers a task's results.
type Batch struct {
	Results []Result
	Rewrite func(*Result, []byte)
	// Full, if set, takes the Results whenever there are mostResults, so that tiny records take no more memory than others.
	Full   func([]Result)
	buffer *[]byte
}

// Empty readies a batch for another task, once its results have been taken.
func (b *Batch) Empty() {
	b.Results = b.Results[:0]
	if b.buffer != nil {
		*b.buffer = (*b.buffer)[:0]
	}
}

const mostResults = 2048

// add delivers a verdict whose lines are set; its source and record number are
// filled in later. Its faults are quoted from the passage, which may be zero.
func (b *Batch) add(verdict judge.Judged, passage text.Passage) *Result {
	return b.addCopy(&verdict, passage)
}

// addCopy is add for the fast path, where a verdict is too large to pass by value.
func (b *Batch) addCopy(verdict *judge.Judged, passage text.Passage) *Result {
	if len(b.Results) == mostResults && b.Full != nil {
		b.Full(b.Results)
		b.Results, b.buffer = make([]Result, 0, mostResults), nil
	}
	b.Results = slices.Grow(b.Results, 1)[:len(b.Results)+1]
	result := &b.Results[len(b.Results)-1]
	*result = Result{}
	result.Judged = *verdict
	near := passage
	for i, fault := range verdict.Faults {
		if last := verdict.Faults[max(i-1, 0)]; cmp.Or(fault.Line-last.Line, fault.Column-last.Column) < 0 {
			near = passage
		}
		near = near.Near(fault.Line, fault.Column)
		result.Excerpts = append(result.Excerpts, near.Excerpt(fault.Line, fault.Column))
	}
	if b.Rewrite != nil {
		if b.buffer == nil {
			b.buffer = new([]byte)
		}
		result.Buffer = b.buffer
		b.Rewrite(result, passage.Text)
	}
	return result
}

// Read tells the format of a file's bytes, and submits tasks that judge all its records, in order.
// It stops at an error from submit. A file that holds no records gives a [NotRecords].
func Read(file File, bytes io.Reader, options *Options, submit func(Task) error) error {
	if kind, err := games.Named(options.Defaults.Game); err == nil {
		named := *options
		named.Defaults.Game, options = kind.Name, &named
	} else if options.Defaults.Game != "" {
		return err
	}
	if options.Encoding != nil && !file.IsSheet {
		bytes = transform.NewReader(bytes, unicode.BOMOverride(options.Encoding.NewDecoder()))
	}
	head, whole := text.Peek(text.Narrow(bytes), headSize)
	in := &input{File: file, options: options, head: text.AppendClean(nil, head), bytes: whole, submit: submit}
	cause := whyNotText(file, head, in.head)
	if cause == "" {
		for _, format := range formats {
			if format.recognises(in) {
				return format.read(in)
			}
		}
		cause = whyUnknown(in)
	}
	if file.claimsRecords() {
		return plainError(cause)
	}
	return cause
}
