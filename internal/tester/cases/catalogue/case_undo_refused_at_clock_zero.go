package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(undoRefusedAtClockZeroCase) }

func undoRefusedAtClockZeroCase() Case {
	return Case{
		ID:       "undo-refused-at-clock-zero",
		Group:    "undo-history",
		Contract: contract.ChessUndo.Contract,
		Title:    "A capture or a pawn move cannot be taken back",

		Symptom:   `After 1. e4, undo does nothing. After 1. Nf3 it works.`,
		Cause:     `The halfmove clock is taken for the number of moves played, and 0 for an empty history.`,
		Repair:    `Ask the history whether it holds a move.`,
		DeadEnd:   `Asking the move number instead. It is still 1 after White's first move.`,
		Impact:    `About half of all moves cannot be taken back, and no error says so.`,
		Scope:     `Whether an undo is carried out. One that is carried out is right here.`,
		Reference: "https://github.com/d3xvn/flutter_chess_board/pull/32",

		Failure: plain.Chess{CanUndo: func(b *plain.Board) bool {
			return b.Clock > 0
		}},
		Attempt: plain.Chess{CanUndo: func(b *plain.Board) bool {
			return b.Number > 1
		}},

		Variants: undos(
			question{"a pawn move", "4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20", "a2a3", "1",
				"4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20"},
			question{"White's first move", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g1f3", "1",
				"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
			question{"a quiet move later on", "4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20", "b1c3", "1",
				"4k3/8/8/8/8/8/P7/1N2K3 w - - 7 20"},
		),
	}
}
