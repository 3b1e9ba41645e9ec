package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(enPassantAlongPinCase) }

func enPassantAlongPinCase() Case {
	return Case{
		ID:       "en-passant-along-pin",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant along a pin is refused",

		Symptom: `A pawn that a bishop pins may not capture en passant towards that bishop, though it would stay on
			the diagonal.`,
		Cause: `Captures en passant are generated only for pawns that are not pinned at all.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Allowing the capture to any pawn that is pinned on a diagonal. A pawn has two diagonals, and the
			other one leaves the pin.`,
		Impact: `It is one missing move in a rare position, so a perft total is wrong by a handful and gives no hint
			of where.`,
		Scope:     `A capturing pawn that is pinned. Its ordinary captures are judged rightly here.`,
		Reference: "https://github.com/nkarve/surge/issues/6",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Pinners(m.From) != 0 {
				return false
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Pinners(m.From) != 0 {
				files, ranks := plain.Distance(m.From, b.Pinners(m.From).List()[0])
				return files == ranks
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the capture stays on the diagonal", "4k1b1/4p3/8/3P4/8/8/K7/8 b - - 0 1", "e7e5",
				"a2a1 a2a3 a2b1 a2b2 a2b3 d5e6"},
			chessFixture{"the capture leaves the diagonal", "4k1b1/2p5/8/3P4/8/8/K7/8 b - - 0 1", "c7c5",
				"a2a1 a2a3 a2b1 a2b2 a2b3"},
			chessFixture{"the pin is along the file", "3rk3/4p3/8/3P4/8/8/8/3K4 b - - 0 1", "e7e5",
				"d1c1 d1c2 d1d2 d1e1 d1e2 d5d6"},
		),
	}
}
