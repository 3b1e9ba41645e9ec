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
	if in.Options.Rallies.Winner != "" || in.Options.Rallies.Result != "" {
		return readNamedRallyTable(in)
	}
	if header, found := table.Sniff(in.Head, rallylog.IsPBP); found {
		return readPBP(in, header)
	}
	if header, found := table.Sniff(in.Head, rallylog.IsSlam); found {
		return readSlamTable(in, header)
	}
	if _, found := table.Sniff(in.Head, rallylog.IsSlamIndex); found {
		return read.NotRecords("it lists Grand Slam matches, but has none of their points: check the points file beside it")
	}
	if header, found := table.Sniff(in.Head, rallylog.IsCharting); found {
		return readChartingTable(in, header)
	}
	if header, found := sniffResults(in); found {
		return auditResults(in, header, "score")
	}
	return read.ErrOtherFormat
}

func readSlamTable(in *read.Input, header *table.Header) error {
	rallies, err := rallylog.NewSlam(header, tennisOrPadel(in.Options), rallyOptions(in.Options))
	if err != nil {
		return err
	}
	return auditMatches(in, header, rallies)
}

func readChartingTable(in *read.Input, header *table.Header) error {
	rallies, err := rallylog.NewCharting(header, tennisOrPadel(in.Options), rallyOptions(in.Options))
	if err != nil {
		return err
	}
	return auditMatches(in, header, rallies)
}

func readNamedRallyTable(in *read.Input) error {
	sport, ok := racket.SportNamed(in.Options.Defaults.Game)
	if !ok {
		return errors.New("a table of rallies needs a racket sport as its game")
	}
	names := in.Options.Rallies.Names()
	header, found := table.Sniff(in.Head, func(h *table.Header) bool { return h.Has(names...) })
	if !found {
		return missingColumns(in.Head, names)
	}
	if column := in.Options.Rallies.Result; column != "" {
		return auditResults(in, header, column)
	}
	rallies, err := rallylog.NewTable(header, in.Options.Rallies, sport, rallyOptions(in.Options))
	if err != nil {
		return err
	}
	return auditMatches(in, header, rallies)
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

// auditMatches gathers each match's rows here, and audits the matches on the workers.
func auditMatches(in *read.Input, header *table.Header, rallies *rallylog.Table) error {
	if column := in.Options.Rallies.Order; column != "" {
		if err := rallies.SortBy(column); err != nil {
			return err
		}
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
		verdict = mendMatch(match, verdict, options)
	}
	result := read.NewResult(&verdict, text.Passage{Text: match.Text(), Line: verdict.Line, Column: 1})
	// The rows of a match need not be on lines that follow each other.
	for i, fault := range verdict.Faults {
		result.Excerpts[i] = match.RowAt(fault.Line).Excerpt(fault.Line, fault.Column)
	}
	return result
}

// mendMatch returns the verdict on a match with its scores mended, or the one that it has if that cannot be done.
func mendMatch(match *rallylog.Match, verdict judge.Judged, options *read.Options) judge.Judged {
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
