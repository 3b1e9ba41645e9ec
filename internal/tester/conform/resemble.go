package conform

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// A Resemblance is a case that goes wrong where a failure does, without giving the same answers.
type Resemblance struct {
	Case *catalogue.Case
	Role catalogue.Role
	// The case is wrong on Predicted of all the inputs. Shared are among the failure's, and wrong in the same way.
	// Both are zero for an engine's search, where the case fits the one input that is shown.
	Shared, Predicted int
}

// resemblanceSample is how many of a failure's inputs each case is tried on.
const resemblanceSample = 40

// resemblance returns the case that overlaps most with a cluster, or nil. The inputs that they
// share must be a quarter of the cluster's, a tenth of those that the case is wrong on, and twice what chance would give.
func (e *examination) resemblance(failure *cluster, candidates []*candidate) (best *Resemblance) {
	shared := func(c *candidate, trials []*trial) int {
		return len(slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return !e.isWrongAlike(c, t) }))
	}
	some := sample(failure.trials, resemblanceSample)
	for _, c := range candidates {
		if 4*shared(c, some) < len(some) {
			continue
		}
		like := &Resemblance{Case: c.Case, Role: c.role, Shared: shared(c, failure.trials)}
		like.Predicted = e.agreementWith(c, 10*like.Shared).total()
		beatsChance := like.Shared*len(e.trials) >= 2*like.Predicted*len(failure.trials)
		if 10*like.Shared >= like.Predicted && beatsChance && (best == nil || like.overlap(len(failure.trials)) > best.overlap(len(failure.trials))) {
			best = like
		}
	}
	return best
}

// overlap is the share of the inputs that either is wrong on, on which both are.
func (r *Resemblance) overlap(failures int) float64 {
	return float64(r.Shared) / float64(failures+r.Predicted-r.Shared)
}

// isWrongAlike reports whether a candidate has a mismatch that reads like one of the subject's.
func (e *examination) isWrongAlike(c *candidate, t *trial) bool {
	if t.trouble != "" {
		return false
	}
	return slices.ContainsFunc(e.predicts(c, t), func(theirs contract.Mismatch) bool {
		return theirs.Kind != contract.NoAnswer && slices.ContainsFunc(t.Mismatches, func(ours contract.Mismatch) bool { return e.describe(t, ours) == e.describe(t, theirs) })
	})
}
