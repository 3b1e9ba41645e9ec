package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(kingRetreatsAlongCheckCase) }

func kingRetreatsAlongCheckCase() Case {
	return Case{
		ID:       "king-retreats-along-check",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king steps back along the line of a check",

		Symptom: `A king on e4, in check from a rook on e8, may go to e3.`,
		Cause: `Attacked squares are worked out with the king still on the board, so it shields the square behind
			itself.`,
		Repair:  `Lift the king from the board before testing where it may go.`,
		DeadEnd: `Lifting the king when a rook gives the check. Bishops and queens look through it too.`,
		Impact:  `Many mates along the back rank are not seen as mate.`,
		Scope:   `The king's own steps. Pins and castling are judged rightly here.`,

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.From == b.King(b.Turn) {
				return !b.Attacked(m.To)
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.From == b.King(b.Turn) && b.Checkers()&b.All(plain.Rook) == 0 {
				return !b.Attacked(m.To)
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"a rook checks", "k3r3/8/8/8/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4d5 e4f3 e4f4 e4f5"},
			chessFixture{"a bishop checks", "k7/7b/8/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d4 e4d5 e4e3 e4e5 e4f3 e4f4"},
			chessFixture{"a knight checks", "k7/8/5n2/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4e5 e4f3 e4f4 e4f5"},
		),
	}
}
