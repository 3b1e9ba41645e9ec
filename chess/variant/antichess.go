package variant

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In antichess a side wins by having no piece or no move, and must capture if it can.
// The king is a piece like any other: there is no check or castling, and a pawn may become one.
type antichess struct{ orthodox }

func (a antichess) features() features {
	f := a.orthodox.features()
	f.castling, f.highestPromotion = false, chess.King
	return f
}

func (antichess) validate(p *Position) *ruling.Fault {
	if p.byColor[p.turn.Other()] == 0 {
		return ruling.Errorf(ruling.BadPosition, "it is %s's turn, but %s has no piece that could have moved",
			players[p.turn], players[p.turn.Other()])
	}
	return p.needNoPawnOn(backRanks)
}

func (antichess) kingAttackers(*Position, chess.Square, chess.Color, chess.SquareSet) chess.SquareSet {
	return 0
}

func (antichess) allows(before, _ *Position, m Move) bool {
	return before.isCapture(m) || !before.canCapture()
}

func (p *Position) canCapture() bool {
	enemies := p.byColor[p.turn.Other()]
	for from := range p.byColor[p.turn].All() {
		piece := p.PieceAt(from)
		if emptyBoardAttacks(p.turn, piece.Role(), from)&enemies != 0 &&
			chess.Attacks(piece, from, p.Occupied())&enemies != 0 {
			return true
		}
	}
	return p.enPassantCapturers() != 0
}

func (antichess) explain(before, _ *Position, _ Move) *ruling.Fault {
	return refusal(MustCapture, "a capture is compulsory: %s", before.spell(before.LegalMoves()))
}

func (antichess) ending(p *Position) (ruling.Side, ruling.Reason) {
	if p.byColor[p.turn] == 0 {
		return p.turn.Side(), NoPiecesLeft
	}
	return "", ""
}

func (antichess) outOfMoves(p *Position) ruling.Outcome {
	return ruling.WonBy(p.turn.Side(), chess.Stalemate)
}

func (antichess) cannotWin(p *Position, side chess.Color) bool {
	ours, theirs := p.byColor[side], p.byColor[side.Other()]
	switch {
	case ours == 0 || theirs == 0:
		return theirs == 0
	case p.Occupied() == p.byRole[chess.Bishop]:
		// A bishop can never be captured if all the other side's bishops are on the other colour.
		return ours&darkSquares != 0 && theirs&darkSquares == 0 || ours&^darkSquares != 0 && theirs&^darkSquares == 0
	case p.Occupied() == p.byRole[chess.Knight] && p.Occupied().Count() == 2:
		// With one knight each, the colours of their squares and the turn settle which of them can ever capture the
		// other.
		oppositeColours := (p.Occupied() & darkSquares).Count() == 1
		return oppositeColours == (side == p.turn)
	default:
		return false
	}
}
