// Package read turns the bytes of a file into judged records.
package read

import (
	"cmp"
	"io"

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
	// Written is the record as it stands in its file. It and Played last only until the result has been delivered.
	Written []byte
	// Format names the format of that file.
	Format string
}

// A Task judges some records, on a worker. It should be worth the hand-over: about 100 KB of input.
type Task func(Deliver)

// Deliver takes each result of a task in turn. Its source and record number are filled in later.
type Deliver func(*Result)

// add delivers a verdict whose lines are set. Its faults are quoted from the passage, which may be zero.
func (deliver Deliver) add(verdict judge.Judged, passage text.Passage) {
	deliver(newResult(&verdict, passage))
}

func newResult(verdict *judge.Judged, passage text.Passage) *Result {
	result := new(Result)
	result.set(verdict, passage)
	return result
}

func (r *Result) set(verdict *judge.Judged, passage text.Passage) {
	*r = Result{Judged: *verdict, Written: passage.Text}
	near := passage
	for i, fault := range verdict.Faults {
		if last := verdict.Faults[max(i-1, 0)]; cmp.Or(fault.Line-last.Line, fault.Column-last.Column) < 0 {
			near = passage
		}
		near = near.Near(fault.Line, fault.Column)
		r.Excerpts = append(r.Excerpts, near.Excerpt(fault.Line, fault.Column))
	}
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
				in.submit = func(task Task) error { return submit(task.named(format.name)) }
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

// named gives each of a task's results its format.
func (task Task) named(format string) Task {
	return func(deliver Deliver) {
		task(func(result *Result) {
			result.Format = format
			deliver(result)
		})
	}
}
