package conform

import (
	"math"
	"slices"

	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

// A Pattern is what the inputs of a failure have in common, and inputs that pass mostly lack.
type Pattern struct {
	// Traits are clauses such as "the king is in check from a pawn". All of them hold for every failure examined.
	Traits []string
	// Failures were examined. Passes are the inputs on which the same mistake could have been made,
	// and was not. Exceptions are those of them that have all the traits.
	Failures, Passes, Exceptions int
}

const (
	// How many inputs that fail, and that pass, are examined for one pattern.
	patternFailures = 200
	patternPasses   = 1500

	minPatternFailures = 3
	maxTraits          = 3
	// A trait is worth telling if at most this share of the passes have it.
	maxTraitShare = 0.7
	// maxTraitChance is how likely it may be that all the failures have a trait by chance.
	maxTraitChance = 0.001
)

// patternOf returns nil if no trait sets a cluster's failures apart. The shrunk input that is shown
// must have the traits too, which rules out most that are only an accident of how inputs are made.
func (e *examination) patternOf(c *cluster, shown *trial) *Pattern {
	samples := e.samplesOf(shown, c.description)
	if samples == nil || len(c.trials) < minPatternFailures {
		return nil
	}
	like := samples[0]
	common, failures := e.commonTraits(c, like)
	if len(common) == 0 {
		return nil
	}
	passes := e.traitsOfPasses(like)
	pattern := Pattern{Failures: failures, Passes: len(passes)}
	for len(pattern.Traits) < maxTraits {
		byPasses := func(a, b string) int { return len(having(passes, a)) - len(having(passes, b)) }
		rarest := slices.MinFunc(common, byPasses)
		left := having(passes, rarest)
		share := float64(len(left)+1) / float64(len(passes)+1)
		if share > maxTraitShare || math.Pow(share, float64(failures)) > maxTraitChance {
			break
		}
		pattern.Traits = append(pattern.Traits, rarest)
		passes = left
	}
	if pattern.Traits == nil {
		return nil
	}
	pattern.Exceptions = len(passes)
	return &pattern
}

// samplesOf pairs a trial with each of its mismatches that has the description.
func (e *examination) samplesOf(t *trial, description string) (samples []probe.Sample) {
	for _, m := range t.Mismatches {
		if e.describe(t, m) != description {
			continue
		}
		if t.trouble != "" {
			m = contract.Mismatch{Kind: contract.NoAnswer}
		}
		samples = append(samples, probe.Sample{Input: t.input, Expected: t.expected, Mismatch: m})
	}
	return samples
}

// commonTraits returns the traits of one failure that the rest of its cluster share, and how many were examined.
// Each is first traced back to where play went wrong, since a score that is wrong stays wrong.
func (e *examination) commonTraits(c *cluster, like probe.Sample) (common []string, examined int) {
	common = e.space.Traits(like)
	seen := map[*trial]bool{}
	for _, t := range sample(c.trials, patternFailures) {
		if e.mayDiagnose(t) && (t.trouble == "" || t.trouble == Refusal) {
			t = e.origin(t)
		}
		if seen[t] || len(common) == 0 {
			continue
		}
		for _, s := range e.samplesOf(t, c.description) {
			seen[t] = true
			traits := e.space.Traits(s)
			common = slices.DeleteFunc(common, func(trait string) bool { return !slices.Contains(traits, trait) })
		}
	}
	return common, len(seen)
}

// traitsOfPasses returns the traits of each right answer that avoided a mistake like the one given.
func (e *examination) traitsOfPasses(like probe.Sample) (passes [][]string) {
	for _, t := range sample(filter(e.trials, (*trial).passed), patternPasses) {
		if avoided, ok := e.space.Avoided(t.input, t.expected, like); ok {
			passes = append(passes, e.space.Traits(avoided))
		}
	}
	return passes
}

func having(passes [][]string, trait string) [][]string {
	return filter(passes, func(traits []string) bool { return slices.Contains(traits, trait) })
}
