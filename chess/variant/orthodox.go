package variant

import (
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// orthodox holds the laws that a variant has unless it states its own.
type orthodox struct{}

func (orthodox) features() features {
	return features{castling: true, fiftyMoves: true, highestPromotion: chess.Queen}
}

func (orthodox) validate(p *Position) *ruling.Fault {
	return cmp.Or(p.needKings(chess.White, 1, 1), p.needKings(chess.Black, 1, 1), p.needNoPawnOn(backRanks))
}

func (orthodox) kingAttackers(
	p *Position, square chess.Square, side chess.Color, occupied chess.SquareSet,
) chess.SquareSet {
	enemies, queens := p.byColor[side&1^1], p.byRole[chess.Queen]
	attackers := enemies & (emptyBoardAttacks(side, chess.Pawn, square)&p.byRole[chess.Pawn] |
		emptyBoardAttacks(side, chess.Knight, square)&p.byRole[chess.Knight] |
		emptyBoardAttacks(side, chess.King, square)&p.byRole[chess.King])
	sliders := enemies & (emptyBoardAttacks(side, chess.Bishop, square)&(p.byRole[chess.Bishop]|queens) |
		emptyBoardAttacks(side, chess.Rook, square)&(p.byRole[chess.Rook]|queens))
	if sliders != 0 {
		attackers |= sliders & chess.Attacks(chess.PieceOf(side, chess.Queen), square, occupied)
	}
	return attackers
}

func (orthodox) finishMove(*Position, Move, chess.Piece) {}

func (orthodox) allows(before, after *Position, _ Move) bool { return after.checkers(before.turn) == 0 }

func (orthodox) explain(_, _ *Position, _ Move) *ruling.Fault { return nil }

func (orthodox) ending(*Position) (ruling.Side, ruling.Reason) { return "", "" }

func (orthodox) outOfMoves(p *Position) ruling.Outcome {
	if p.IsCheck() {
		return ruling.WonBy(p.turn.Other().Side(), chess.Checkmate)
	}
	return ruling.Drawn(chess.Stalemate)
}

// cannotWin is always false by default, which suits the variants in which a bare king can win. The others override
// it.
func (orthodox) cannotWin(*Position, chess.Color) bool { return false }

func (p *Position) needKings(side chess.Color, least, most int) *ruling.Fault {
	switch kings := p.Pieces(side, chess.King); {
	case kings.Count() < least:
		return refusal(ruling.BadPosition, "%s has no king", players[side])
	case kings.Count() > most:
		return refusal(ruling.BadPosition, "%s has a king too many for %s, on %s", players[side], p.rules.Title(),
			kings.First())
	default:
		return nil
	}
}

func (p *Position) needNoPawnOn(squares chess.SquareSet) *ruling.Fault {
	if pawns := p.byRole[chess.Pawn] & squares; pawns != 0 {
		return refusal(ruling.BadPosition, "a %s stands on %s, where %s has none", p.board[pawns.First()],
			pawns.First(), p.rules.Title())
	}
	return nil
}
