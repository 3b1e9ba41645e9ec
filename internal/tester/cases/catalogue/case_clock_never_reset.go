package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(clockNeverResetCase) }

func clockNeverResetCase() Case {
	return Case{
		ID:       "clock-never-reset",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "The halfmove clock is never reset",

		Symptom: `After 1. d4 the FEN gives a clock of 1.`,
		Cause: `The field is taken for a count of plies. Nothing else in a program that does not rule on fifty moves
			would notice.`,
		Repair:    `Set the clock to 0 after a capture or a pawn's move, and otherwise add one.`,
		DeadEnd:   `Resetting it after a pawn's move, which is what the first report shows. Captures reset it too.`,
		Impact:    `Any engine or judge that is given the FEN sees a draw from move 50 on.`,
		Scope:     `The clock. The move number is right here.`,
		Reference: "https://github.com/mlang/chessIO/issues/2",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, _ plain.Move) int {
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: fens(
			chessFixture{"a pawn moves", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "d2d4",
				"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1"},
			chessFixture{"a knight captures", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g1f3 e7e5 f3e5",
				"rnbqkbnr/pppp1ppp/8/4N3/8/8/PPPPPPPP/RNBQKB1R b KQkq - 0 2"},
			chessFixture{"a knight moves", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g1f3",
				"rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"},
		),
	}
}
