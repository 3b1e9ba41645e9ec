package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(enPassantAgainstCheckerCase) }

func enPassantAgainstCheckerCase() Case {
	return Case{
		ID:       "en-passant-against-checker",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant against the checking pawn is refused",

		Symptom: `A pawn gives check with its double step, and may not be taken en passant.`,
		Cause: `A move out of check must land on the checking piece or in its way. En passant is the one capture
			that does not land on its victim.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Adding the passed square to the squares that answer the check. Now a knight or a rook may go there
			too, and takes nothing.`,
		Impact:    `Where the capture is the only way out, the game is wrongly ended as mate.`,
		Scope:     `En passant while in check from the pawn that has just moved.`,
		Reference: "https://github.com/douglasbagnall/p4wn/issues/2",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			pawns := b.Checkers() & b.All(plain.Pawn)
			if pawns != 0 && m.From != b.King(b.Turn) && !pawns.Has(m.To) {
				return false
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			pawns := b.Checkers() & b.All(plain.Pawn)
			if pawns != 0 && m.From != b.King(b.Turn) && !pawns.Has(m.To) {
				return m.To == b.EnPassant && b.Pinners(m.From) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the pawn checks", "k7/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
			chessFixture{"a knight can reach the passed square", "k7/3p4/8/1N2P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
			chessFixture{"no check", "k7/3p4/8/4P3/8/4K3/8/8 b - - 0 1", "d7d5",
				"e3d2 e3d3 e3d4 e3e2 e3f2 e3f3 e3f4 e5d6 e5e6"},
		),
	}
}
