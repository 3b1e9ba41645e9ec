package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(undoKeepsClockCase) }

func undoKeepsClockCase() Case {
	return Case{
		ID:       "undo-keeps-clock",
		Group:    "undo-clock",
		Contract: contract.ChessUndo.Contract,
		Title:    "An undo does not restore the halfmove clock",

		Symptom:   `A knight moves and the move is taken back, and the clock is one higher than before.`,
		Cause:     `Making a move changes the clock, and undo does not touch it.`,
		Repair:    `Note the clock before every move, and restore it.`,
		DeadEnd:   `Taking one off the clock. A capture or a pawn move has set it to 0, and the old value is gone.`,
		Impact:    `The same position has two FENs, and a search meets a draw by fifty moves that is not there.`,
		Scope:     `The clock. The move number comes back rightly here.`,
		Reference: "https://github.com/SebLague/Chess-Challenge/issues/390",

		Failure: plain.Chess{ClockBefore: func(b *plain.Board, _ plain.Undo) int {
			return b.Clock
		}},
		Attempt: plain.Chess{ClockBefore: func(b *plain.Board, _ plain.Undo) int {
			return max(b.Clock-1, 0)
		}},

		Variants: undos(
			question{"a quiet move", "4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20", "b1c3", "1",
				"4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20"},
			question{"a pawn move", "4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20", "a2a3", "1",
				"4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20"},
			question{"a pawn move at a clock of 0", "4k3/8/8/8/8/8/P7/1N2K3 w - - 0 20", "a2a3", "1",
				"4k3/8/8/8/8/8/P7/1N2K3 w - - 0 20"},
		),
	}
}
