package conform

import (
	"slices"

	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
)

// declare puts in force the conventions that a reply names.
func (r *run) declare(declared convention.List) {
	for _, c := range declared {
		if !slices.Contains(r.conventions, c) {
			r.conventions = append(r.conventions, c)
		}
	}
}

// recogniseConventions puts in force those that the answers follow. UCI allows none, and one input shows none.
func (e *examination) recogniseConventions() {
	if e.Strict || e.UCI || e.Input != nil || !slices.ContainsFunc(e.trials, (*trial).failed) {
		return
	}
	var found convention.List
	for _, c := range convention.All {
		if c.Touches(e.contract) && !slices.Contains(e.conventions, c) && e.follows(c, found) {
			found = append(found, c)
		}
	}
	e.declare(found)
	e.report.Recognised = append(e.report.Recognised, found...)
}

// follows reports whether a convention, on top of some others, makes answers better, and is kept
// to wherever it applies. SAN that lacks a + only after castling has a bug, not a convention.
func (e *examination) follows(c *convention.Convention, others convention.List) bool {
	var follows, departs, unclear int
	for _, t := range e.trials {
		if t.unsupported || t.trouble != "" {
			continue
		}
		expected := others.Restate(e.contract, t.input, t.expected)
		restated := convention.List{c}.Restate(e.contract, t.input, expected)
		applies := !slices.Equal(restated, expected)
		if t.passed() {
			if applies && e.mismatchesOf(t, restated) != nil {
				departs++
			}
			continue
		}
		answer := others.Restate(e.contract, t.input, t.answer)
		before := contract.Compare(expected, answer).Mismatches
		after := contract.Compare(restated, convention.List{c}.Restate(e.contract, t.input, answer)).Mismatches
		switch {
		case len(after) < len(before):
			follows++
		case applies:
			unclear++
		}
	}
	return follows > 0 && follows >= 9*departs && follows >= unclear
}
