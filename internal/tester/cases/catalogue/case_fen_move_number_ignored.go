package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fenMoveNumberIgnoredCase) }

func fenMoveNumberIgnoredCase() Case {
	return Case{
		ID:       "fen-move-number-ignored",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A FEN's move number is ignored",

		Symptom:   `A game starts from a FEN at move 12, and the next FEN says move 1.`,
		Cause:     `The number is worked out from the length of the game's history, and the sixth field is never read.`,
		Repair:    `Start from the FEN's number, and add one after each move of Black's.`,
		DeadEnd:   `Correcting the count for a game that Black begins. The field is still not read.`,
		Impact:    `A game that is continued from a position is numbered from 1, and no longer fits its source.`,
		Scope:     `The last field of the FEN. Games from the usual start are right here.`,
		Reference: "https://github.com/cutechess/cutechess/pull/393",

		Failure: plain.Chess{
			ReadNumber: func(_ string) int {
				return 1
			},
			NumberAfter: func(b *plain.Board, _ plain.Move) int {
				return 1 + (b.Plies+1)/2
			},
		},
		Attempt: plain.Chess{ReadNumber: func(_ string) int {
			return 1
		}},

		Variants: fens(
			chessFixture{"Black begins at move 1", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
			chessFixture{"White begins at move 12", "7k/8/8/8/8/8/8/R3K3 w - - 0 12", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 1 12"},
			chessFixture{"the usual start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4 e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
		),
	}
}
