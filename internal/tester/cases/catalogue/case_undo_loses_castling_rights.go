package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(undoLosesCastlingRightsCase) }

func undoLosesCastlingRightsCase() Case {
	return Case{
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
	}
}
