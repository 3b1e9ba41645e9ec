package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(moveNumberAfterWhiteCase) }

func moveNumberAfterWhiteCase() Case {
	return Case{
		ID:       "move-number-after-white",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "The move number advances after White's move",

		Symptom: `After 1. e4 the FEN ends in 2.`,
		Cause: `The number goes up when Black is to move, tested after the turn has passed. It should go up when
			Black has moved.`,
		Repair:    `Start from the FEN's number, and add one after each move of Black's.`,
		DeadEnd:   `Adding half of the plies played. That is right only if White moved first.`,
		Impact:    `Move numbers in a game that is continued from the FEN are one too high for Black.`,
		Scope:     `The last field of the FEN.`,
		Reference: "https://github.com/codedeliveryservice/Reckless/pull/1035",

		Failure: plain.Chess{NumberAfter: func(b *plain.Board, _ plain.Move) int {
			if b.Turn.Other() == plain.Black {
				return b.Number + 1
			}
			return b.Number
		}},
		Attempt: plain.Chess{NumberAfter: func(b *plain.Board, _ plain.Move) int {
			if b.Plies%2 == 1 {
				return b.Number + 1
			}
			return b.Number
		}},

		Variants: fens(
			chessFixture{"after White's move", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4",
				"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
			chessFixture{"Black moves first", "7k/8/8/8/8/8/8/R3K3 b - - 0 12", "h8h7",
				"8/7k/8/8/8/8/8/R3K3 w - - 1 13"},
			chessFixture{"after a move by each", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4 e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
		),
	}
}
