// Package read has what all readers of records share: their options, their input and their results.
//
// Each format is a folder below this one, with a function that takes an [Input]. Package formats lists them.
package read

import (
	"cmp"
	"slices"

	"golang.org/x/text/encoding"

	"fmt"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/ruling"
)

// Options say how to read and judge.
type Options struct {
	// Defaults supply the game, rules and start that a record leaves out.
	Defaults record.Record
	Judging  judge.Options
	// Encoding, if set, is that of the files which are not in Unicode.
	Encoding encoding.Encoding
	// KeepsCharset asks for what a result has as it was written in the file's own character set, where that
	// has a byte for each character, and for a table's byte-order mark. It suits an output of one file's records.
	KeepsCharset bool
	// Rallies, if it names a winner's column, describes tables with a rally on each row.
	Rallies rallylog.Columns
	// PlayColumn, if set, names the column that holds the play in a table of records.
	PlayColumn string
	// AllTitles names the players also of the records that have no fault.
	AllTitles bool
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
	// IsCharsetAssumed means that the file is not Unicode and no set was named, so it is read as Windows-1252.
	IsCharsetAssumed bool
}

// A Task judges some records, on a worker. It should be worth the hand-over: about 100 KB of input.
type Task func(Deliver)

// Deliver takes each result of a task in turn. Its source and record number are filled in later.
type Deliver func(*Result)

// Add delivers a verdict whose lines are set. Its faults are quoted from the passage, which may be zero.
func (deliver Deliver) Add(verdict judge.Judged, passage text.Passage) {
	deliver(NewResult(&verdict, passage))
}

// NewResult returns a verdict with its faults quoted from the passage in which it is written.
func NewResult(verdict *judge.Judged, passage text.Passage) *Result {
	result := new(Result)
	result.Set(verdict, passage)
	result.RejectUndecoded(passage)
	return result
}

// Set is NewResult for a result whose memory serves again. It does not call RejectUndecoded.
func (r *Result) Set(verdict *judge.Judged, passage text.Passage) {
	*r = Result{}
	r.Judged, r.Written = *verdict, passage.Text
	near := passage
	for i, fault := range verdict.Faults {
		if last := verdict.Faults[max(i-1, 0)]; cmp.Or(fault.Line-last.Line, fault.Column-last.Column) < 0 {
			near = passage
		}
		near = near.Near(fault.Line, fault.Column)
		r.Excerpts = append(r.Excerpts, near.Excerpt(fault.Line, fault.Column))
	}
}

// Reject puts an error before the result's other faults. It is at an offset in the passage that holds the record.
func (r *Result) Reject(passage text.Passage, offset int, fault *ruling.Fault) {
	at := passage.From(offset)
	fault.Line, fault.Column = at.Line, at.Column
	r.Valid, r.Mended = false, nil
	r.Faults = slices.Concat([]ruling.Fault{*fault}, r.Faults)
	r.Excerpts = slices.Concat([]text.Excerpt{passage.Excerpt(at.Line, at.Column)}, r.Excerpts)
}

// RejectUndecoded faults a record whose passage has a byte that could not be decoded.
func (r *Result) RejectUndecoded(passage text.Passage) {
	if offset, fault := charset.Undecoded(passage.Text); fault != nil && !r.Unwanted {
		r.Reject(passage, offset, fault)
	}
}

// Guarded keeps a bug that one file brings out from costing the other files, or a server.
func Guarded(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in Referee stopped the check: %v", cause)
		}
	}()
	return run()
}
