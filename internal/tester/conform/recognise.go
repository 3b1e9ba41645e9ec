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

// recogniseConventions puts in force the conventions that the answers follow. It does nothing for an engine, since
// UCI leaves no choice, or for a single input, which is too little evidence.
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

// follows reports whether a convention, on top of some others, mends wrong answers and is never departed from.
// A library that leaves out the + only after castling, or the new piece only after a capture, has a bug.
// One that always lists a move in the contract's form may leave out its second form at will.
func (e *examination) follows(c *convention.Convention, others convention.List) bool {
	var mended, unclear int
	var makesOneRight, isDeparted, replacesAForm bool
	with := convention.List{c}
	for _, t := range e.trials {
		if t.unsupported || t.trouble != "" {
			continue
		}
		expected := others.Restate(e.contract, t.input, t.expected)
		answer := others.Restate(e.contract, t.input, t.answer)
		newExpected := with.Restate(e.contract, t.input, expected)
		newAnswer := with.Restate(e.contract, t.input, answer)
		applies := !slices.Equal(newExpected, expected)
		if !applies && slices.Equal(newAnswer, answer) && !c.IsContradictedBy(answer) {
			continue
		}
		before := contract.Compare(expected, answer).Mismatches
		// An answer departs if the convention would write it otherwise, in a part that is right as it stands.
		departs := applies && !slices.Equal(newAnswer, answer) &&
			followsTheLetter(before, contract.Compare(newExpected, answer).Mismatches)
		after := contract.Compare(newExpected, newAnswer).Mismatches
		switch {
		case c.IsContradictedBy(answer) || before == nil && after != nil:
			return false
		case departs:
			isDeparted = true
		case len(after) < len(before):
			mended++
			makesOneRight = makesOneRight || after == nil
			replacesAForm = replacesAForm || countNotExtra(after) < countNotExtra(before)
		case applies && before != nil:
			unclear++
		}
	}
	return makesOneRight && mended >= unclear && (!isDeparted || !replacesAForm)
}

func countNotExtra(mismatches []contract.Mismatch) int {
	return len(filter(mismatches, func(m contract.Mismatch) bool { return m.Kind != contract.Extra }))
}

// followsTheLetter reports whether some part of an answer is right by the contract, and wrong by a convention.
// A move that is extra does not count, since a library may list a castling both ways.
func followsTheLetter(byContract, byConvention []contract.Mismatch) bool {
	return slices.ContainsFunc(byConvention, func(m contract.Mismatch) bool {
		return m.Kind != contract.Extra && !slices.Contains(byContract, m)
	})
}
