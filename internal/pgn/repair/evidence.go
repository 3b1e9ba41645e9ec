package repair

import (
	"iter"

	"github.com/referee/referee/chess"
)

// What each piece of evidence against an edit costs.
const (
	// A mark of capture, check or mate that the board contradicts, or that is missing.
	wrongMark cost = 40
	// The same on the move that the edit replaces, which is miswritten anyway.
	wrongMarkOnSlip cost = 12
	// An origin given for a piece that has no rival.
	needlessHint cost = 20
	// Each pawn's worth of material that a player could have won for nothing, and left.
	overlookedPawn cost = 4
	// A jump in the move numbers that the edit does not account for.
	openJump cost = 160
	// An edit that adds or removes moves where the numbers show no need.
	renumbered cost = 10
	// A lost pair that was not a whole numbered move.
	lostAcrossNumber cost = 20
)

// A step is a move of the game as an edit would leave it.
type step struct {
	before *chess.Position
	move   chess.Move
	// written is nil for a move that was not written anywhere.
	written *entry
}

// steps yields the moves of the edited game from the entry at first, which must not be after the edit.
func (s *sheet) steps(e *edit, first int) iter.Seq[step] {
	return func(yield func(step) bool) {
		for i := first; i < e.at; i++ {
			if !yield(step{&s.before[i], s.played[i], &s.entries[i]}) {
				return
			}
		}
		p := s.before[e.at]
		for i, move := range e.inserted {
			var written *entry
			if e.order != nil {
				written = &s.entries[e.at+e.order[i]]
			}
			if !yield(step{&p, move, written}) {
				return
			}
			p.Apply(move)
		}
		for i := e.at + e.removed; i < min(e.stop, s.fault()+lookBack); i++ {
			move, _ := p.Match(s.sans[i])
			if !yield(step{&p, move, &s.entries[i]}) {
				return
			}
			p.Apply(move)
		}
	}
}

// evidenceAgainst prices what speaks against the moves that an edit would leave, from the entry at first.
// Edits are weighed from the same entry, so that a wrong mark which one of them explains counts against the others.
func (s *sheet) evidenceAgainst(e *edit, first int) (total cost) {
	for step := range s.steps(e, first) {
		total += missedCaptureCost(step.before, step.move)
		if step.written == nil && e.removed == 1 {
			total += wrongMarkOnSlip * s.wrongMarks(&s.entries[e.at], step)
		}
		if step.written != nil {
			total += wrongMark * s.wrongMarks(step.written, step)
		}
		if s.hasNeedlessHint(step) {
			total += needlessHint
		}
	}
	return total
}

// wrongMarks counts the marks of an entry that do not fit a move.
func (s *sheet) wrongMarks(e *entry, step step) (count cost) {
	next := step.before.After(step.move)
	if s.marksCaptures && e.captures != step.before.IsCapture(step.move) {
		count++
	}
	if s.marksChecks && e.checks != next.IsCheck() || e.mates && !next.IsCheckmate() {
		count++
	}
	return count
}

// hasNeedlessHint reports whether a move was written with its origin, though no other piece could make it.
func (s *sheet) hasNeedlessHint(step step) bool {
	p, move := step.before, step.move
	piece := p.PieceAt(move.From())
	if step.written == nil || !step.written.hinted || s.inUCI || piece.Role() == chess.Pawn || move.IsCastling() {
		return false
	}
	able := chess.Attacks(piece, move.To(), p.Occupied()) & p.Pieces(piece.Color(), piece.Role())
	return able.Count() == 1
}

var worth = [...]cost{
	chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 20,
}

// missedCaptureCost prices the best plain capture that a move passes up. A piece put on
// the wrong square tends to hang there, move after move, with neither player noticing.
func missedCaptureCost(p *chess.Position, move chess.Move) cost {
	if p.IsCapture(move) || p.IsCheck() {
		return 0
	}
	us, them := p.Turn(), p.Turn().Other()
	var defended chess.SquareSet
	for from := range p.ByColor(them).All() {
		defended |= chess.Attacks(p.PieceAt(from), from, p.Occupied())
	}
	var best cost
	for from := range p.ByColor(us).All() {
		for to := range (chess.Attacks(p.PieceAt(from), from, p.Occupied()) & p.ByColor(them)).All() {
			gain := worth[p.PieceAt(to).Role()]
			if defended.Has(to) {
				gain -= worth[p.PieceAt(from).Role()]
			}
			best = max(best, gain)
		}
	}
	return overlookedPawn * best
}
