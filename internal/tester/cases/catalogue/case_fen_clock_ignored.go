package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fenClockIgnoredCase) }

func fenClockIgnoredCase() Case {
	return Case{
		ID:       "fen-clock-ignored",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A FEN's halfmove clock is ignored",

		Symptom:   `A game starts from a FEN with a clock of 99, and after one quiet move the clock reads 1.`,
		Cause:     `The clock is counted from the game's own moves, and the fifth field is never read.`,
		Repair:    `Start the clock from the field.`,
		DeadEnd:   `Reading one character, as for the side to move. A clock of 99 is read as 9.`,
		Impact:    `An adjourned game or a test position is played on past its draw.`,
		Scope:     `The clock of the starting FEN. It is counted rightly from there.`,
		Reference: "https://github.com/lichess-org/lila/pull/9304",

		Failure: plain.Chess{ReadClock: func(_ string) int {
			return 0
		}},
		Attempt: plain.Chess{ReadClock: func(field string) int {
			return plain.Number(field[:1])
		}},

		Variants: fens(
			chessFixture{"a clock of one digit", "7k/8/8/8/8/8/8/R3K3 w - - 7 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 8 80"},
			chessFixture{"a clock of two digits", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 100 80"},
			chessFixture{"a clock of zero", "7k/8/8/8/8/8/8/R3K3 w - - 0 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 1 80"},
		),
	}
}
