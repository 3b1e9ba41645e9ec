package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingOutOfPawnCheckCase) }

func castlingOutOfPawnCheckCase() Case {
	return Case{
		ID:       "castling-out-of-pawn-check",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king castles out of a pawn's check",

		Symptom: `A king in check from a pawn on d2 may still castle. Checks from other pieces are respected.`,
		Cause: `The program castles first, then asks whether the enemy could move to the square that the king left.
			That square is now empty, and a pawn cannot capture on an empty square.`,
		Repair: `Test for check before the king moves, by attacks and not by moves.`,
		DeadEnd: `Adding a look at the two squares diagonally above the king. That is where a black pawn checks
			from; the black king is checked from below.`,
		Impact: `It survives casual testing, since a pawn seldom reaches the seventh rank while the king may still
			castle.`,
		Scope:     `Check on the king's own square. The crossed square and the target are judged rightly here.`,
		Reference: "https://github.com/thomasahle/sunfish/issues/66",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Emptied(c.King).Reached(c.King) {
				return false
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			for _, above := range []plain.Square{c.King + 7, c.King + 9} {
				if above < 64 && b.Squares[above] == plain.PieceOf(b.Turn.Other(), plain.Pawn) {
					return false
				}
			}
			if b.Emptied(c.King).Reached(c.King) {
				return false
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"a pawn checks one side", "4k3/8/8/8/8/8/3p4/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"a pawn checks the other side", "r3k3/5P2/8/8/8/8/8/4K3 b q - 0 1", "",
				"e8d7 e8d8 e8e7 e8f7 e8f8"},
			chessFixture{"a knight checks", "4k3/8/8/8/8/3n4/8/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1"},
		),
	}
}
