package conform

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// A candidate is a case's failure, or its unsuccessful fix, taken as a guess at what is wrong with the subject. The
// guess holds if the subject answers wrongly wherever the candidate does, and in the same way.
type candidate struct {
	*catalogue.Case
	role      catalogue.Role
	predicted map[*trial][]contract.Mismatch
	// agreement was measured on the contract in which the candidate was found to fit.
	agreement
}

// An agreement counts the inputs that a candidate answers wrongly. On the confirmed ones the subject makes the same
// mistakes, on the different ones it makes others, and on the refuted ones it is right.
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
	if c.Implementation(c.role)[e.contract.Name] == nil {
		return nil
	}
	return e.mismatchesOf(t, c.Answer(c.role, e.contract, t.input))
}

// predicts returns the mismatches of a candidate's answer to a trial, and remembers them. It returns none for a
// trial that no candidate can explain: a hang, stray output, a miscount, or a kind of input that is always refused.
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
	isNotShared := func(m contract.Mismatch) bool { return !slices.Contains(t.Mismatches, m) }
	return len(mismatches) > 0 && !slices.ContainsFunc(mismatches, isNotShared)
}

// matches reports whether a candidate gives the very same wrong answer.
func (e *examination) matches(c *candidate, t *trial) bool {
	return t.failed() && slices.Equal(e.predicts(c, t), t.Mismatches)
}

// agreementWith compares a candidate with the subject on every trial. It stops early once more than maxRefuted
// trials refute the candidate.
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

// fitting returns the candidates that explain some of the failures, the best first. The subject must fail every
// fixture that a candidate fails. On other inputs it may sometimes be right, since two programs with the same bug
// differ in rare cases. One bug can also hide another, so once one candidate is certain, the others need less
// evidence.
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

// agreesOnFixtures reports whether the subject fails each fixture that a candidate fails. It asks any fixture that
// has not been asked yet.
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

// isWrongOn reports whether a candidate answers a legal input wrongly. It does not ask the subject.
func (e *examination) isWrongOn(c *candidate, input []byte, leftOut []string) bool {
	expected, _ := e.contract.Answer(input)
	t := &trial{input: input, expected: e.restate(input, expected), Difference: contract.Difference{LeftOut: leftOut}}
	return e.predict(c, t) != nil
}
