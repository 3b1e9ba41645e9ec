package conform

import (
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// traceSample is how many failures of a cluster are traced back.
const traceSample = 12

// mergeConsequences joins each unexplained cluster to the one that it follows from, if all
// of a sample of it went wrong earlier for another cause. A score that is wrong stays wrong.
func (e *examination) mergeConsequences(clusters []*cluster, candidates []*candidate) (merged []*cluster) {
	for _, c := range clusters {
		to := c.cause
		if c.candidate == nil && e.mayDiagnose(c.trials[0]) {
			var origin *trial
			to, origin = e.earlierCause(c, candidates)
			c.origins = append(c.origins, origin)
		}
		merged = join(merged, to, c.trials...)
		joined := merged[slices.IndexFunc(merged, func(m *cluster) bool { return m.cause == to })]
		joined.origins = append(joined.origins, c.origins...)
	}
	return merged
}

// earlierCause returns the cause of a cluster where it first goes wrong, and a trial that shows it.
func (e *examination) earlierCause(c *cluster, candidates []*candidate) (earlier cause, origin *trial) {
	for _, t := range sample(c.trials, traceSample) {
		origin = e.origin(t)
		earlier = e.causeOf(origin, candidates)
		if earlier == c.cause {
			break
		}
	}
	return earlier, origin
}

// origin takes moves or rallies back from a failure, in longer and then shorter steps, to where it began.
func (e *examination) origin(t *trial) *trial {
	key := byImportance(t.Mismatches)[0].Key
	leadsTo := func(m contract.Mismatch) bool { return m.Key == key || isBasic(m) }
	for steps, longer := 1, true; steps > 0; {
		var earlier *trial
		if input := e.space.Earlier(t.input, steps); input != nil {
			earlier = e.askInPassing(input)
		}
		stillFails := earlier != nil && earlier.failed() && !earlier.trouble.isBreakdown() && !e.isOfRefusedTopic(earlier) &&
			(t.trouble != "" || slices.ContainsFunc(earlier.Mismatches, leadsTo))
		if stillFails {
			t = earlier
		}
		longer = longer && stillFails
		if longer {
			steps *= 2
		} else if !stillFails {
			steps /= 2
		}
	}
	return t
}

// causeInMoves returns the cause in chess-moves of a cluster of another chess contract, if every one of a sample
// has one: a move that is missing makes a false mate and an error when it is played, and a FEN that is misread spoils everything.
func (e *examination) causeInMoves(c *cluster, moves *examination, candidates []*candidate) (found cause, ok bool) {
	if moves == nil || moves == e || e.contract.Family != moves.contract.Family || e.contract == contract.UCIMove.Contract {
		return found, false
	}
	for _, t := range sample(c.trials, traceSample) {
		listed := moves.askInPassing(t.input)
		if listed == nil || !listed.failed() {
			return found, false
		}
		listed = moves.origin(listed)
		isAboutMoves := func(m contract.Mismatch) bool { return m.Key == "" || m.Key == "checkmate" || m.Key == "stalemate" }
		if !isMisread(listed) && !isAboutMoves(t.Mismatches[0]) {
			return found, false
		}
		found = moves.causeOf(listed, candidates)
	}
	return found, true
}
