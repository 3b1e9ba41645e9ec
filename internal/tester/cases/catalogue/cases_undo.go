package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func undoCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
		ID:       "undo-loses-castling-rights",
		Group:    "undo-rights",
		Contract: contract.ChessUndo.Contract,
		Title:    "Castling rights stay lost after an undo",

		Symptom: `White castles and takes the move back, and can no longer castle.`,
		Cause: `Undo puts the pieces back, and leaves the rights as the move left them. The board does not show
			what they were.`,
		Repair: `Note the rights before every move, and restore them after every undo.`,
		DeadEnd: `Restoring them when a king or a rook has moved. The capture of a rook in its corner ends a right
			too.`,
		Impact:    `A search that makes and unmakes moves loses the rights at its root, and never castles.`,
		Scope:     `The rights. The pieces come back rightly here.`,
		Reference: "https://github.com/hrushikeshrv/chessengine/pull/64",

		Failure: plain.Chess{RightsBefore: func(b *plain.Board, _ plain.Undo) plain.SquareSet {
			return b.Rights
		}},
		Attempt: plain.Chess{RightsBefore: func(b *plain.Board, u plain.Undo) plain.SquareSet {
			if role := u.Mover.Role(); role == plain.King || role == plain.Rook {
				return u.Rights
			}
			return b.Rights
		}},

		Variants: undos(
			question{"castling is taken back", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "1",
				"4k3/8/8/8/8/8/8/4K2R w K - 0 1"},
			question{"the capture of a rook is taken back", "4k2r/8/8/8/3B4/8/8/4K3 w k - 0 1", "d4h8", "1",
				"4k2r/8/8/8/3B4/8/8/4K3 w k - 0 1"},
			question{"a move that ends no right", "4k3/8/8/8/8/8/P7/4K2R w K - 0 1", "a2a3", "1",
				"4k3/8/8/8/8/8/P7/4K2R w K - 0 1"},
		),
	}, {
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
	}}
}
