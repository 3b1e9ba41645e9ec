package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tryPawnCheckOnHomeRankCase) }

func tryPawnCheckOnHomeRankCase() Case {
	return Case{
		ID:       "try-pawn-check-on-home-rank",
		Group:    "king-safety",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn gives no check on the back rank",

		Symptom: `With a black pawn on e2, the white king may step to d1.`,
		Cause: `Check is found by asking whether a piece could legally take the king. A pawn that reaches the
			last rank must name a new piece, and the question names none.`,
		Repair:    `Find attacks from the pieces' geometry alone.`,
		DeadEnd:   `Mending the test for the king's own steps. Any other move may still ignore such a check.`,
		Impact:    `A promoting pawn takes the king, or a mate is not seen.`,
		Scope:     `Attacks by a pawn on the king's own back rank.`,
		Reference: "https://github.com/SerenityOS/serenity/pull/3874",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			checkers := after.Checkers()
			if after.King(b.Turn).Rank() == b.Turn.HomeRank() {
				checkers &^= after.All(plain.Pawn)
			}
			return checkers == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			checkers := after.Checkers()
			if after.King(b.Turn).Rank() == b.Turn.HomeRank() && m.From != b.King(b.Turn) {
				checkers &^= after.All(plain.Pawn)
			}
			return checkers == 0
		}},

		Variants: tries(
			question{"the king steps into the attack", "7k/8/8/8/8/8/P3p3/2K5 w - - 0 1", "", "c1d1", "illegal"},
			question{"another move ignores the check", "7k/8/8/8/8/8/P3p3/3K4 w - - 0 1", "", "a2a3", "illegal"},
			question{"the same attack a rank higher", "7k/8/8/8/8/4p3/P7/2K5 w - - 0 1", "", "c1d2", "illegal"},
		),
	}
}
