// Package rallytable tells which kind of racket table a file is, and has package rallylog audit its matches.
package rallytable

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
)

// Read reads a table of rallies or results. Once columns are named it takes every file, so that a mistyped
// name is reported as such.
func Read(in *read.Input) error {
	defaults, judging := in.Options.Defaults, in.Options.Judging
	sport, isRacket := racket.SportNamed(defaults.Game) // tennis, unless another is named
	r := reader{Input: in, sport: sport, options: rallylog.Options{
		Rules: defaults.Rules, From: defaults.From, Brief: judging.Brief, Keep: judging.Keep != judge.KeepNothing,
	}}
	if columns := in.Options.Rallies; columns.Winner != "" || columns.Result != "" {
		if !isRacket {
			return errors.New("a table of rallies needs a racket sport as its game")
		}
		return r.readNamed(columns)
	}
	if !sport.HasSets() { // the next layouts are in the notation of tennis
		sport = racket.Tennis
	}
	isResults := rallylog.IsTourResults
	if isRacket {
		isResults = func(h *table.Header) bool { return rallylog.IsResults(h) && !h.Has("play") }
	}
	switch {
	case r.finds(rallylog.IsPBP):
		matches, err := rallylog.NewPBP(r.header, sport, r.options)
		return r.auditRows(sport, matches.Audit, err)
	case r.finds(rallylog.IsSlam):
		return r.auditMatches(rallylog.NewSlam(r.header, sport, r.options))
	case r.finds(rallylog.IsSlamIndex):
		return read.NotRecords(
			"it lists Grand Slam matches, but has none of their points: check the points file beside it")
	case r.finds(rallylog.IsCharting):
		return r.auditMatches(rallylog.NewCharting(r.header, sport, r.options))
	case r.finds(isResults):
		return r.readResults("score")
	}
	return read.ErrOtherFormat
}

type reader struct {
	*read.Input
	sport   racket.Sport
	options rallylog.Options
	header  *table.Header
}

// finds looks for a header that passes a test, and keeps it.
func (r *reader) finds(passes func(*table.Header) bool) (found bool) {
	r.header, found = table.Sniff(r.Head, passes)
	return found
}

func (r *reader) readNamed(columns rallylog.Columns) error {
	names := columns.Names()
	switch {
	case !r.finds(func(h *table.Header) bool { return h.Has(names...) }):
		return missingColumns(r.Head, names)
	case columns.Result != "":
		return r.readResults(columns.Result)
	}
	return r.auditMatches(rallylog.NewTable(r.header, columns, r.sport, r.options))
}

func (r *reader) readResults(column string) error {
	results, err := rallylog.NewResults(r.header, column, r.sport, r.options)
	return r.auditRows(r.sport, results.Audit, err)
}

// auditRows serves a table with a match on each row, unless its header or options were refused.
func (r *reader) auditRows(sport racket.Sport, audit func(*table.Row) judge.Judged, refusal error) error {
	if refusal != nil {
		return refusal
	}
	r.DefaultTo(sport.String()) // even a row too broken to read is of that sport
	return r.Rows(r.header, audit)
}

// missingColumns says which columns a table lacks. One that lacks most is some other file.
func missingColumns(head []byte, names []string) error {
	lacking := func(h *table.Header) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return h.Has(name) })
	}
	header, near := table.Sniff(head, func(h *table.Header) bool { return 2*len(lacking(h)) <= len(names) })
	if !near {
		var isTable bool
		header, isTable = table.Guess(head)
		if !isTable {
			return read.NotRecords("it is not a table with the columns " + strings.Join(names, ", "))
		}
	}
	cause := fmt.Sprintf(`it has no column "%s"; %s`, strings.Join(lacking(header), `" or "`), read.Describe(header))
	if near {
		return errors.New(cause)
	}
	return read.NotRecords(cause)
}

// auditMatches does the same for a table of rallies. The rows of each match are gathered here, and workers audit them.
func (r *reader) auditMatches(rallies *rallylog.Table, refusal error) error {
	in, header := r.Input, r.header
	if column := in.Options.Rallies.Order; column != "" && refusal == nil {
		refusal = rallies.SortBy(column)
	}
	if refusal != nil {
		return refusal
	}
	if err := read.CheckHeader(header); err != nil {
		return err
	}
	above := in.Head[:max(bytes.LastIndex(in.Head[:header.End], header.Text()), 0)]
	for match, err := range rallies.Matches(table.NewReader(in.Text(), header)) {
		if err == nil {
			err = in.Add(match.Size()+matchOverhead, func(deliver read.Deliver) {
				defer match.Release()
				result := auditMatch(match, in.Options)
				result.Header, result.AboveHeader = header.Text(), above
				deliver(result)
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// matchOverhead stands for a verdict, so that tiny matches do not make a huge task.
const matchOverhead = 1 << 10

func auditMatch(match *rallylog.Match, options *read.Options) *read.Result {
	verdict := match.Audit()
	if !verdict.Valid && options.Judging.Fix != "" {
		verdict = mendMatch(match, verdict)
	}
	result := read.NewResult(&verdict, text.Passage{Text: match.Text(), Line: verdict.Line, Column: 1})
	// The rows of a match need not be on lines that follow each other.
	for i, fault := range verdict.Faults {
		result.Excerpts[i] = match.RowAt(fault.Line).Excerpt(fault.Line, fault.Column)
	}
	return result
}

// mendMatch returns the verdict on a match with its scores mended, or the one that it has if that cannot be done.
func mendMatch(match *rallylog.Match, verdict judge.Judged) judge.Judged {
	mended, changes := match.Mend()
	if mended == nil {
		return verdict
	}
	after := mended.Audit()
	if !after.Valid {
		return verdict
	}
	after.Faults, after.Mended = append(changes, after.Faults...), mended.Text()
	return after
}
