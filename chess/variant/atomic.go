package variant

import (
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In atomic a capture explodes the capturing piece, and every piece other than a pawn on the squares around it.
// Exploding the other king wins, even when in check. Nobody may explode their own king, so while the kings touch
// neither can be in check.
type atomic struct{ orthodox }

// validate allows one king to be gone.
func (atomic) validate(p *Position) *ruling.Fault {
	leastBlack := 1 - p.Pieces(chess.White, chess.King).Count()
	return cmp.Or(p.needKings(chess.White, 0, 1), p.needKings(chess.Black, leastBlack, 1), p.needNoPawnOn(backRanks))
}

func (a atomic) kingAttackers(
	p *Position, square chess.Square, side chess.Color, occupied chess.SquareSet,
) chess.SquareSet {
	if enemy := p.Pieces(side.Other(), chess.King); enemy == 0 || enemy&neighbours(square) != 0 {
		return 0
	}
	return a.orthodox.kingAttackers(p, square, side, occupied)
}

func (atomic) finishMove(p *Position, m Move, captured chess.Piece) {
	if captured == chess.NoPiece {
		return
	}
	for square := range (m.To().Set() | neighbours(m.To())&p.Occupied()&^p.byRole[chess.Pawn]).All() {
		p.remove(square)
	}
}

func (a atomic) allows(before, after *Position, m Move) bool {
	return after.Pieces(before.turn, chess.King) != 0 && a.orthodox.allows(before, after, m)
}

func (atomic) explain(before, after *Position, m Move) *ruling.Fault {
	us := before.turn
	king, checkers := before.Pieces(us, chess.King), after.checkers(us)
	switch {
	case m.IsCastling():
		return before.explainCastling(after, m)
	case after.Pieces(us, chess.King) == 0 && king.Has(m.From()):
		return refusal(ExplodesOwnKing, "%s cannot capture on %s: it would explode", before.name(king), m.To())
	case after.Pieces(us, chess.King) == 0:
		return refusal(ExplodesOwnKing, "a capture on %s would explode %s's own king on %s", m.To(), players[us],
			king.First())
	case checkers&^before.checkers(us) == 0:
		return refusal(chess.InCheck, "%s is in check from %s, and the move leaves it so", before.name(king),
			before.name(checkers))
	case king.Has(m.From()):
		return refusal(chess.IntoCheck, "%s would be in check on %s from %s", before.name(king), m.To(),
			before.name(checkers))
	case before.isCapture(m):
		return refusal(chess.IntoCheck, "the explosion on %s would open %s to %s", m.To(), before.name(king),
			before.name(checkers))
	default:
		return refusal(chess.Pinned, "%s is pinned to its king by %s", before.name(m.From().Set()),
			before.name(checkers&^before.checkers(us)))
	}
}

func (atomic) ending(p *Position) (ruling.Side, ruling.Reason) {
	if kings := p.byRole[chess.King]; kings.Count() == 1 {
		return p.PieceAt(kings.First()).Color().Side(), KingExploded
	}
	return "", ""
}

func (atomic) cannotWin(p *Position, side chess.Color) bool {
	kings, bishops := p.byRole[chess.King], p.byRole[chess.Bishop]
	ours, theirs := p.byColor[side]&^kings, p.byColor[side.Other()]&^kings
	switch {
	case p.Pieces(side.Other(), chess.King) == 0:
		return false
	case ours == 0:
		return true
	case theirs != 0:
		// Any piece that can be captured may stand beside its king. Bishops on opposite colours never capture
		// each other, but two of them can shut their own king in, to be mated by a bishop.
		dark := bishops & darkSquares
		return ours|theirs == bishops && (ours == dark || theirs == dark) && theirs.Count() == 1
	case ours&^p.byRole[chess.Knight] == 0:
		return ours.Count() <= 2
	default:
		return ours.Count() == 1 && ours&(bishops|p.byRole[chess.Rook]) != 0
	}
}
