package conform

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// A candidate is the failure or the unsuccessful fix of a case, as a theory of what
// is wrong with the subject. It is tested by what it predicts: wherever it answers
// wrongly, so must the subject, and in the same way.
type candidate struct {
	*catalogue.Case
	role      catalogue.Role
	predicted map[*trial][]contract.Mismatch
	// agreement is that on the contract in which it was found to fit.
	agreement
}

// An agreement counts the inputs that a candidate answers wrongly, by whether
// the subject has the same mismatches on them, others, or none.
type agreement struct{ confirmed, different, refuted int }

func (a agreement) total() int      { return a.confirmed + a.different + a.refuted }
func (a agreement) isCertain() bool { return a.confirmed >= 9*a.refuted }

func allCandidates() (all []*candidate) {
	for _, c := range catalogue.All() {
		for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
			all = append(all, &candidate{Case: c, role: role, predicted: map[*trial][]contract.Mismatch{}})
		}
	}
	return all
}

// predict returns the mismatches of a candidate's answer to a trial's input.
func (e *examination) predict(c *candidate, t *trial) []contract.Mismatch {
	implementation := c.Implementation(c.role)[e.contract.Name]
	if implementation == nil {
		return nil
	}
	return e.mismatchesOf(t, cases.Try(implementation, t.input, t.expected).Actual)
}

// predicts is predict for a trial that has been asked. A candidate never accounts
// for a hang, stray output, a miscount, or a kind of input that is refused whole.
func (e *examination) predicts(c *candidate, t *trial) []contract.Mismatch {
	mismatches, ok := c.predicted[t]
	if !ok && !t.unsupported && slices.Contains([]Kind{"", Refusal, Crash}, t.trouble) && !e.isOfRefusedTopic(t) {
		mismatches = e.predict(c, t)
		c.predicted[t] = mismatches
	}
	return mismatches
}

// sharesIn reports whether a candidate answers a trial wrongly, and the subject has all its mismatches.
func (e *examination) sharesIn(c *candidate, t *trial) bool {
	mismatches := e.predicts(c, t)
	return len(mismatches) > 0 && !slices.ContainsFunc(mismatches, func(m contract.Mismatch) bool { return !slices.Contains(t.Mismatches, m) })
}

// matches reports whether a candidate gives the very same wrong answer.
func (e *examination) matches(c *candidate, t *trial) bool {
	return t.failed() && slices.Equal(e.predicts(c, t), t.Mismatches)
}

// agreementWith goes through the trials of the test, until the subject has been right on too many.
func (e *examination) agreementWith(c *candidate, maxRefuted int) (a agreement) {
	for _, t := range e.trials {
		switch {
		case a.refuted > maxRefuted:
			return a
		case len(e.predicts(c, t)) == 0:
		case e.sharesIn(c, t):
			a.confirmed++
		case t.trouble != "":
			// Another bug kept the subject from answering, which tells nothing of this one.
		case t.failed():
			a.different++
		default:
			a.refuted++
		}
	}
	return a
}

// fitting returns the candidates that account for some of the failures, the best first.
// The subject must not be right on any fixture that one gets wrong, and seldom elsewhere,
// for two programs with one bug differ at its fringes. One bug can also mask another,
// so once a first is certain, the others are given more room.
func (e *examination) fitting(candidates []*candidate, failures []*trial) (fit []*candidate) {
	for _, c := range candidates {
		if !e.agreesOnFixtures(c) || !slices.ContainsFunc(failures, func(t *trial) bool { return e.matches(c, t) }) {
			continue
		}
		c.agreement = e.agreementWith(c, e.summary.Failed/2)
		if c.confirmed >= 2*max(c.refuted, c.different) {
			fit = append(fit, c)
		}
	}
	if !slices.ContainsFunc(fit, (*candidate).isCertain) {
		return nil
	}
	slices.SortStableFunc(fit, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(b.confirmed-b.refuted, a.confirmed-a.refuted), cmp.Compare(a.different, b.different))
	})
	return fit
}

// agreesOnFixtures asks the fixtures that a candidate gets wrong, if the test has not, and reports whether the subject fails them too.
func (e *examination) agreesOnFixtures(c *candidate) bool {
	if c.Contract != e.contract {
		return true
	}
	for _, fixture := range slices.Concat(c.Variants...) {
		if !e.isWrongOn(c, fixture.Input, nil) {
			continue
		}
		t := e.askInPassing(fixture.Input)
		if t != nil && t.passed() && len(e.predicts(c, t)) > 0 {
			return false
		}
	}
	return true
}

// isWrongOn tries a candidate on a legal input that need not have been asked.
func (e *examination) isWrongOn(c *candidate, input []byte, leftOut []string) bool {
	expected, _ := e.contract.Answer(input)
	return e.predict(c, &trial{input: input, expected: e.restate(input, expected), Difference: contract.Difference{LeftOut: leftOut}}) != nil
}
