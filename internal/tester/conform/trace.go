package conform

import (
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// traceSample is how many failures of a cluster are traced back.
const traceSample = 12

// mergeConsequences merges clusters that are only the later effects of another. For example, once a score is wrong,
// the server is soon wrong too. A cluster is merged if every failure in a sample of it began with another cause.
func (e *examination) mergeConsequences(clusters []*cluster, candidates []*candidate) (merged []*cluster) {
	for _, c := range clusters {
		if c.candidate == nil && e.mayDiagnose(c.trials[0]) {
			earlier, origin := e.earlierCause(c, candidates)
			c = &cluster{earlier, c.trials, []*trial{origin}}
		}
		merged = join(merged, c)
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

// origin returns the trial at which a failure began. It takes back moves or rallies in growing steps for as long as
// the input still fails, and then in shrinking steps.
func (e *examination) origin(t *trial) *trial {
	key := byImportance(t.Mismatches)[0].Key
	leadsTo := func(m contract.Mismatch) bool { return m.Key == key || isBasic(m) }
	for steps, longer := 1, true; steps > 0; {
		var earlier *trial
		if input := e.space.Earlier(t.input, steps); input != nil {
			earlier = e.askInPassing(input)
		}
		stillFails := earlier != nil && earlier.failed() &&
			!earlier.trouble.isBreakdown() && !e.isOfRefusedTopic(earlier) &&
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

// causeElsewhere returns the cause that a cluster has in a more basic chess contract. It reports false
// unless every one of a sample of the cluster has such a cause.
func (d *diagnosis) causeElsewhere(e *examination, c *cluster) (found cause, ok bool) {
	if !e.contract.TakesLine() {
		return cause{}, false
	}
	for _, t := range sample(c.trials, traceSample) {
		found, ok = d.causeInMoves(e, t)
		if !ok {
			found, ok = d.causeInFEN(e, t)
		}
		if !ok {
			return cause{}, false
		}
	}
	return found, true
}

// causeInMoves looks for a failure of chess-moves that explains a trial. A missing move makes a false mate,
// and an error when it is played. A FEN that is misread spoils every answer.
func (d *diagnosis) causeInMoves(e *examination, t *trial) (cause, bool) {
	moves := d.failed[contract.ChessMoves.Contract]
	if moves == nil || moves == e {
		return cause{}, false
	}
	listed := moves.askInPassing(contract.JSON(contract.LineIn(t.input)))
	if listed == nil || !listed.failed() {
		return cause{}, false
	}
	first := moves.origin(listed)
	if !isMisread(first) && !dependsOnList(e.contract, t, listed) {
		return cause{}, false
	}
	return moves.causeOf(first, d.fit), true
}

// dependsOnList reports whether a trial's mistake follows from those in the list of moves of its position.
func dependsOnList(c *contract.Contract, t, listed *trial) bool {
	var about []string
	switch {
	case c == contract.ChessTry.Contract && t.trouble == "":
		in, _ := contract.ChessTry.Decode(t.input)
		about = []string{in.Try}
	case c == contract.ChessReadSAN.Contract && t.trouble == "":
		about = []string{contract.Plain(t.expected), contract.Plain(t.answer)}
	default:
		key := t.Mismatches[0].Key
		return key == "" || key == "checkmate" || key == "stalemate"
	}
	isAboutIt := func(m contract.Mismatch) bool { return slices.Contains(about, m.Value) }
	return slices.ContainsFunc(listed.Mismatches, isAboutIt)
}

// causeInFEN looks for the same wrong FEN in chess-fen, where no move is tried or taken back.
// It also finds an error that comes from playing the line, before the question is reached.
func (d *diagnosis) causeInFEN(e *examination, t *trial) (cause, bool) {
	fens := d.failed[contract.ChessFEN.Contract]
	line, hasFEN := e.contract.LineOfFEN(t.input)
	if t.trouble == Refusal && (!hasFEN || e.contract == contract.ChessUndo.Contract) {
		line, hasFEN = contract.LineIn(t.input), true
	}
	if fens == nil || fens == e || !hasFEN {
		return cause{}, false
	}
	written := fens.askInPassing(contract.JSON(line))
	if written == nil || !written.failed() || !slices.Equal(written.Mismatches, t.Mismatches) {
		return cause{}, false
	}
	if direct := fens.causeOf(written, d.fit); t.trouble == Refusal && d.findingOf(fens, direct) != nil {
		return direct, true
	}
	return fens.causeOf(fens.origin(written), d.fit), true
}
