package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(undoKeepsTurnCase) }

func undoKeepsTurnCase() Case {
	return Case{
		ID:       "undo-keeps-turn",
		Group:    "undo-turn",
		Contract: contract.ChessUndo.Contract,
		Title:    "An undo does not give the turn back",

		Symptom: `After 1. e4 c5 and an undo, White is still to move.`,
		Cause:   `Making a move passes the turn, and undo reverses only what it did to the pieces.`,
		Repair:  `Pass the turn back with every undo.`,
		DeadEnd: `Working out the turn from the number of moves that are left. That is right only if White moved
			first.`,
		Impact:    `One side gets two moves in a row.`,
		Scope:     `The side to move. Taking back two moves at once hides the fault.`,
		Reference: "https://github.com/brozeph/node-chess/issues/71",

		Failure: plain.Chess{TurnBefore: func(b *plain.Board) plain.Color {
			return b.Turn
		}},
		Attempt: plain.Chess{TurnBefore: func(b *plain.Board) plain.Color {
			return plain.Color((b.Plies - 1) % 2)
		}},

		Variants: undos(
			question{"one move is taken back", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
				"e2e4 c7c5", "1", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
			question{"Black moved first", "4k3/8/8/8/8/8/8/R3K3 b - - 3 20", "e8d8 a1a2", "2",
				"4k3/8/8/8/8/8/8/R3K3 b - - 3 20"},
			question{"a move by each side", "4k3/8/8/8/8/8/8/R3K3 w - - 3 20", "a1a2 e8d8", "2",
				"4k3/8/8/8/8/8/8/R3K3 w - - 3 20"},
		),
	}
}
