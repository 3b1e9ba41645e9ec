package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fiftyCountsPliesCase) }

func fiftyCountsPliesCase() Case {
	return Case{
		ID:       "fifty-counts-plies",
		Group:    "fifty-moves",
		Contract: contract.ChessStatus.Contract,
		Title:    "A draw comes after 50 plies, not 50 moves",

		Symptom:   `A draw is reported after each side has made 25 moves with no capture or pawn move.`,
		Cause:     `The clock counts plies, and is compared with 50. A move in this rule is one by each side.`,
		Repair:    `Allow the claim once the clock has reached 100.`,
		DeadEnd:   `Asking for more than 100. The claim is good on the hundredth ply itself.`,
		Impact:    `Bishop and knight can need 33 moves to mate, so won endings are drawn.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/shiro-nya/2025-chess-bot-tournament/issues/21",

		Failure: plain.Chess{Fifty: func(b *plain.Board, mated bool) bool {
			return b.Clock >= 50 && !mated
		}},
		Attempt: plain.Chess{Fifty: func(b *plain.Board, mated bool) bool {
			return b.Clock > 100 && !mated
		}},

		Variants: statuses(
			chessFixture{"the fiftieth ply", "7k/8/8/8/8/8/8/R3K3 w - - 49 80", "a1a2", ""},
			chessFixture{"the ninety-ninth ply", "7k/8/8/8/8/8/8/R3K3 w - - 98 80", "a1a2", ""},
			chessFixture{"the hundredth ply", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2", "fifty"},
		),
	}
}
