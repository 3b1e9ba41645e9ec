package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(promotionKeepsClockCase) }

func promotionKeepsClockCase() Case {
	return Case{
		ID:       "promotion-keeps-clock",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A promotion does not reset the halfmove clock",

		Symptom: `The clock is 9 before d2d1r, and 9 after it.`,
		Cause:   `A promotion is made by a branch of its own, which returns before the clock is set.`,
		Repair:  `Set the clock to 0 after a capture or a pawn's move, and otherwise add one.`,
		DeadEnd: `Sending it through the usual test, by the piece that lands. That is no longer a pawn, so the
			clock runs on.`,
		Impact:    `A draw by fifty moves comes early in the endings that follow a promotion.`,
		Scope:     `The clock after a promotion. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if m.Promotion != 0 {
				return b.Clock
			}
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) {
				return 0
			}
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn && m.Promotion == 0 || b.Captures(m) {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: fens(
			chessFixture{"a pawn promotes", "8/8/8/8/8/K7/3p4/k7 b - - 9 6", "d2d1r", "8/8/8/8/8/K7/8/k2r4 w - - 0 7"},
			chessFixture{"it promotes by a capture", "8/8/8/8/8/K7/3p4/k3N3 b - - 9 6", "d2e1r",
				"8/8/8/8/8/K7/8/k3r3 w - - 0 7"},
			chessFixture{"it stops a rank short", "8/8/8/8/8/K2p4/8/k7 b - - 9 6", "d3d2",
				"8/8/8/8/8/K7/3p4/k7 w - - 0 7"},
		),
	}
}
