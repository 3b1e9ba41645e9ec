package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingThroughCheckCase) }

func castlingThroughCheckCase() Case {
	return Case{
		ID:       "castling-through-check",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king castles through an attacked square",

		Symptom: `With an enemy rook on the open f-file, e1g1 is listed as legal.`,
		Cause: `Castling is tested like any other move: is the king in check before it, or after it? The square in
			between is never looked at.`,
		Repair: `Test all three of the king's squares for attack. A pawn attacks its two diagonals even when they
			are empty.`,
		DeadEnd: `Asking whether any enemy move lands on the path. A pawn has no move to an empty diagonal, so the
			king still walks past a pawn on e2.`,
		Impact: `The illegal move escapes an attack that should have succeeded, and any other program will refuse
			the game from there on.`,
		Scope:     `Standard chess. It says nothing of the rights to castle, or of Chess960.`,
		Reference: "https://github.com/x4nth055/pythoncode-tutorials/issues/143",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Attacked(c.King) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Attacked(c.King) || slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Reached) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"a rook attacks the crossed square", "4kr2/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"a pawn attacks the crossed square", "4k3/8/8/8/8/8/4p2P/4K2R w K - 0 1", "",
				"e1d2 e1e2 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"only the rook is attacked", "4k2r/8/8/8/8/8/8/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h1h2 h1h3 h1h4 h1h5 h1h6 h1h7 h1h8"},
		),
	}
}
