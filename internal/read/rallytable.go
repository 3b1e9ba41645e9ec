package read

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/racket"
)

func isSlamTable(in *input) bool {
	_, found := table.Sniff(in.head, func(h *table.Header) bool { return rallylog.IsSlam(h) || rallylog.IsSlamIndex(h) })
	return found
}

func readSlamTable(in *input) error {
	header, found := table.Sniff(in.head, rallylog.IsSlam)
	if !found {
		return NotRecords("it lists Grand Slam matches, but has none of their points: check the points file beside it")
	}
	rallies, err := rallylog.NewSlam(header, tennisOrPadel(in.options), rallyOptions(in.options))
	if err != nil {
		return err
	}
	return auditMatches(in, header, rallies)
}

func isChartingTable(in *input) bool {
	_, found := table.Sniff(in.head, rallylog.IsCharting)
	return found
}

func readChartingTable(in *input) error {
	header, _ := table.Sniff(in.head, rallylog.IsCharting)
	rallies, err := rallylog.NewCharting(header, tennisOrPadel(in.options), rallyOptions(in.options))
	if err != nil {
		return err
	}
	return auditMatches(in, header, rallies)
}

// isNamedRallyTable takes every file once columns are named, so that a mistyped
// name is reported as such.
func isNamedRallyTable(in *input) bool {
	return in.options.Rallies.Winner != "" || in.options.Rallies.Result != ""
}

func readNamedRallyTable(in *input) error {
	sport, ok := racket.SportNamed(in.options.Defaults.Game)
	if !ok {
		return errors.New("a table of rallies needs a racket sport as its game")
	}
	names := in.options.Rallies.Names()
	header, found := table.Sniff(in.head, func(h *table.Header) bool { return h.Has(names...) })
	if !found {
		return missingColumns(in.head, names)
	}
	if column := in.options.Rallies.Result; column != "" {
		return auditResults(in, header, column)
	}
	rallies, err := rallylog.NewTable(header, in.options.Rallies, sport, rallyOptions(in.options))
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
			return NotRecords("it is not a table with the columns " + strings.Join(names, ", "))
		}
	}
	cause := fmt.Sprintf(`it has no column "%s"; %s`, strings.Join(lacking(header), `" or "`), describe(header))
	if near {
		return plainError(cause)
	}
	return NotRecords(cause)
}

func describe(header *table.Header) string {
	return fmt.Sprintf("the header on line %d has %s", header.Line, text.Shorten(strings.Join(header.Names, ", "), 400))
}

// auditMatches gathers each match's rows here, and audits the matches on the workers.
func auditMatches(in *input, header *table.Header, rallies *rallylog.Table) error {
	if column := in.options.Rallies.Order; column != "" {
		if err := rallies.SortBy(column); err != nil {
			return err
		}
	}
	tasks := taskFiller{in: in}
	above := in.head[:max(bytes.LastIndex(in.head[:header.End], header.Text()), 0)]
	for match, err := range rallies.Matches(table.NewReader(in.text(), header)) {
		if err == nil {
			err = tasks.add(match.Size()+matchOverhead, func(deliver Deliver) {
				defer match.Release()
				result := auditMatch(match, in.options)
				result.Header, result.AboveHeader = header.Text(), above
				deliver(result)
			})
		}
		if err != nil {
			return cmp.Or(tasks.flush(), err)
		}
	}
	return tasks.flush()
}

// matchOverhead stands for a verdict, so that tiny matches do not make a huge task.
const matchOverhead = 1 << 10

func auditMatch(match *rallylog.Match, options *Options) *Result {
	verdict := judged(match.Audit(), options)
	if len(verdict.Faults) > 0 && options.Judging.Fix != "" {
		verdict = mendMatch(match, verdict, options)
	}
	result := newResult(&verdict, text.Passage{Text: match.Text(), Line: verdict.Line, Column: 1})
	// The rows of a match need not be on lines that follow each other.
	for i, fault := range verdict.Faults {
		result.Excerpts[i] = match.RowAt(fault.Line).Excerpt(fault.Line, fault.Column)
	}
	return result
}

// mendMatch returns the verdict on a match with its scores mended, or the one that it has if that cannot be done.
func mendMatch(match *rallylog.Match, verdict judge.Judged, options *Options) judge.Judged {
	mended, changes := match.Mend()
	if mended == nil || len(changes) == 0 {
		return verdict
	}
	after := judged(mended.Audit(), options)
	if !after.Valid {
		return verdict
	}
	for i := range changes {
		changes[i].Code = judge.Mended
	}
	after.Faults, after.Mended = append(changes, after.Faults...), mended.Text()
	return after
}
