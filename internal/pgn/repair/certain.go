package repair

import (
	"slices"
)

// The search cannot try every way in which a record may have been damaged. So an edit is not certain
// just because the search finds no other. It must also be of a kind that other damage hardly ever imitates.
// The limits here were set by damaging real games, as docs/reference/repairs.md describes.
const (
	// leastConfirming is how many written moves must follow both the edit and the fault.
	leastConfirming = 4
	// An edit is ruled out if it costs margin more than the best, or wideMargin more if its slip is about as easy.
	margin     cost = 55
	wideMargin cost = 80
	// twoSlipMargin is the margin for two edits together.
	twoSlipMargin cost = 35
)

// Certain returns the repair of a game if no other slip explains the record as well.
func Certain(game Game) (repair Repair, ok bool) {
	s := readSheet(&game)
	if s.fault() == len(s.entries) || len(s.jumps) > 1 {
		return repair, false
	}
	f := newFinder(s)
	f.furthest = len(s.entries)
	f.trySmallEdits()
	if len(s.jumps) == 1 && s.jumps[0].plies == 2 {
		f.tryPairs(s.jumps[0].from, s.jumps[0].to)
	}
	ranked := f.rank()
	if len(ranked) == 0 || f.isSpent() {
		return repair, false
	}
	best := ranked[0]
	if s.openJumps(&best) > 0 || !s.fitsMarks(&best, 0) {
		return repair, false
	}
	if best.why == signalled {
		return s.describe(&best), s.signalsResult()
	}
	if !s.isConfirmed(&best) || f.hasRival(&best) {
		return repair, false
	}
	if s.hasRivalOfTwoSlips(&best) {
		return repair, false
	}
	if len(s.jumps) > 0 {
		return s.describe(&best), true
	}
	// The numbers may have been written afresh after a pair or a line was lost.
	f.edits = nil
	f.tryPairs(0, s.fault())
	return s.describe(&best), !f.isSpent() && !f.hasRival(&best) && !f.hasRivalLostLine()
}

// fitsMarks reports whether an edit leaves no wrong mark, from the entry at first on.
func (s *sheet) fitsMarks(e *edit, first int) bool {
	for step := range s.steps(e, first) {
		if step.written != nil && s.wrongMarks(step.written, step) > 0 {
			return false
		}
	}
	return true
}

// isConfirmed reports whether more speaks for an edit than that it makes the game legal.
func (s *sheet) isConfirmed(e *edit) bool {
	switch {
	case len(s.entries)-max(s.fault()+1, e.at+e.removed) < leastConfirming:
		return false
	case e.growth() != 0:
		// A piece can go away and make the same move again, but a pawn cannot.
		repeatsPawn := e.slip == writtenTwice && slices.ContainsFunc(s.entries[e.at:e.at+e.removed], isPawnAdvance)
		return repeatsPawn || slices.ContainsFunc(s.jumps, e.closes)
	case e.removed == 1 && s.changesCapture(e):
		return false
	case e.removed > 3:
		return false // two smaller slips can look like two pairs that have changed places
	case e.slip <= swappedMoves:
		return true
	default:
		// What was written is far from the mend, so it must be illegal itself, and have something in common with it.
		return e.at == s.fault() && e.kind != SwappedMoves && (e.kind != OtherMove || e.slip < anyOtherMove)
	}
}

// changesCapture reports whether an edit of one move denies a capture that was written, or adds one to a move
// that it also changes much. A lost line may have brought a piece to that square, or taken it away.
func (s *sheet) changesCapture(e *edit) bool {
	written, made := s.entries[e.at].captures, s.before[e.at].IsCapture(e.inserted[0])
	return written && !made || made && !written && s.marksCaptures && e.slip > otherCharacter
}

func isPawnAdvance(e entry) bool { return len(bare(e.text)) == len("e4") }
