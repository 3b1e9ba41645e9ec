package conform

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// A cause explains some failures. It is a candidate from the catalogue or, if none fits, a description.
type cause struct {
	candidate   *candidate
	description string
}

// A cluster is the failures of one contract that seem to have one cause.
type cluster struct {
	cause
	trials []*trial
	// origins are the failures found by taking back moves from the trials. They often show the cause more simply.
	origins []*trial
}

// join adds trials and their origins to the cluster that has their cause, or else starts one.
func join(clusters []*cluster, more *cluster) []*cluster {
	for _, c := range clusters {
		if c.cause == more.cause {
			c.trials = append(c.trials, more.trials...)
			c.origins = append(c.origins, more.origins...)
			return clusters
		}
	}
	return append(clusters, more)
}

// cluster groups the failures by their causes. It also returns the candidates that are still believed: one that
// explains only part of a wider fault is dropped.
func (e *examination) cluster(candidates []*candidate, isNamed func(*candidate) bool) ([]*cluster, []*candidate) {
	for {
		// A candidate may explain part of a failure only if it explains some other failure completely.
		var clusters []*cluster
		failures := e.failures()
		matched := map[*candidate]bool{}
		for _, t := range failures {
			matched[e.firstMatch(candidates, t)] = true
		}
		active := filter(candidates, func(c *candidate) bool { return matched[c] || isNamed(c) })
		for _, t := range failures {
			clusters = join(clusters, &cluster{cause: e.causeOf(t, active), trials: []*trial{t}})
		}
		narrow := e.tooNarrow(clusters, isNamed)
		if narrow == nil {
			return clusters, active
		}
		candidates = filter(candidates, func(c *candidate) bool { return c != narrow })
	}
}

func (e *examination) firstMatch(candidates []*candidate, t *trial) *candidate {
	for _, c := range candidates {
		if e.matches(c, t) {
			return c
		}
	}
	return nil
}

// causeOf returns the first candidate that gives the same wrong answer. If there is none, it describes a mismatch
// that no candidate makes. If several candidates together make all the mismatches, it returns the first of them.
func (e *examination) causeOf(t *trial, candidates []*candidate) cause {
	if c := e.firstMatch(candidates, t); c != nil {
		return cause{candidate: c}
	}
	sharing := filter(candidates, func(c *candidate) bool { return e.sharesIn(c, t) })
	for _, mismatch := range byImportance(t.Mismatches) {
		makesIt := func(c *candidate) bool { return slices.Contains(e.predicts(c, t), mismatch) }
		if !slices.ContainsFunc(sharing, makesIt) {
			return cause{description: e.describe(t, mismatch)}
		}
	}
	return cause{candidate: sharing[0]}
}

// isBasic reports whether a mismatch is in the score or the placement. When those are wrong, the other keys of the
// answer usually are too.
func isBasic(m contract.Mismatch) bool { return m.Key == "score" || m.Key == "placement" }

func byImportance(mismatches []contract.Mismatch) []contract.Mismatch {
	if i := slices.IndexFunc(mismatches, isBasic); i > 0 {
		return slices.Concat(mismatches[i:], mismatches[:i])
	}
	return mismatches
}

var troubleHeadlines = map[Kind]string{
	Refusal:   "a legal input gets an error",
	Miscount:  "a perft count is wrong",
	Crash:     "the process crashes",
	Hang:      "the process hangs",
	BadOutput: "the process breaks the protocol",
}

const refusedTopic = `a whole kind of input gets errors, where it should get "unsupported"`

func (e *examination) describe(t *trial, mismatch contract.Mismatch) string {
	switch {
	case t.trouble == Refusal && e.isOfRefusedTopic(t):
		return refusedTopic
	case t.trouble == Refusal && isIllegal(t.expected):
		return `a move that is not legal gets an error, where the answer is "illegal"`
	case t.trouble != "":
		return cmp.Or(t.headline, troubleHeadlines[t.trouble], string(t.trouble))
	case isIllegal(t.expected) && e.contract.TakesLine() && e.acceptsAlmostAnything():
		return "illegal moves of almost every kind are accepted"
	case isMisread(t):
		return "most of the moves are wrong, as if the position had not been read"
	}
	return e.space.Describe(t.input, t.expected, mismatch)
}

// acceptsAlmostAnything reports whether nine in ten of many illegal moves were accepted. Such a library
// does not test its moves at all, which is one bug and not one for each rule.
func (e *examination) acceptsAlmostAnything() bool {
	return e.illegal >= 100 && 10*e.refused <= e.illegal
}

// isMisread reports whether a list of moves is so wrong that the FEN was probably not understood: the line has no
// moves, and there are as many mismatches as legal moves.
func isMisread(t *trial) bool {
	var right []string
	line, err := contract.ChessMoves.Decode(t.input)
	isBareFEN := err == nil && len(line.Moves) == 0
	return isBareFEN && json.Unmarshal(t.expected, &right) == nil && len(t.Mismatches) >= max(2, len(right))
}

// tooNarrow returns a candidate that explains only part of a wider fault, or nil. The sign is that many failures
// with the same description stay unexplained. For example, a program with no en passant at all also refuses it along
// a pin, but the case about pins is not its bug.
func (e *examination) tooNarrow(clusters []*cluster, isNamed func(*candidate) bool) *candidate {
	for _, named := range slices.Backward(clusters) {
		if named.candidate == nil || isNamed(named.candidate) {
			continue
		}
		own := e.causeOf(named.trials[0], nil)
		for _, other := range clusters {
			if other.cause == own && 4*len(other.trials) > len(named.trials) {
				return named.candidate
			}
		}
	}
	return nil
}

// filter returns the items to keep, in a new list. That is nil if there are none.
func filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// sample returns up to so many trials, evenly spread.
func sample(trials []*trial, most int) (some []*trial) {
	for i := range min(most, len(trials)) {
		some = append(some, trials[i*len(trials)/min(most, len(trials))])
	}
	return some
}
