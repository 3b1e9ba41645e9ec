package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingBarredByAttackedRookCase) }

func castlingBarredByAttackedRookCase() Case {
	return Case{
		ID:       "castling-barred-by-attacked-rook",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "An attack on the rook bars castling",

		Symptom: `With an enemy rook on the open h-file, castling short is missing from the legal moves.`,
		Cause:   `The rook's square is tested for attack along with the king's. Only the king's squares matter.`,
		Repair:  `Test the king's square, those that it crosses, and its target.`,
		DeadEnd: `Testing where the rook ends in place of where it starts. In standard chess the king crosses that
			square anyway; in Chess960 it need not.`,
		Impact:    `A legal move is refused, and so is every recorded game that contains it.`,
		Scope:     `Standard chess and Chess960.`,
		Reference: "https://github.com/alexobviously/bishop/issues/11",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) || b.Attacked(c.Rook) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) || b.Attacked(c.RookTarget) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"the rook is attacked", "4k3/8/8/3b4/8/8/7P/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"the rook's target is attacked", "chess960 3rk3/8/8/8/8/8/P7/RK6 w A - 0 1", "",
				"a2a3 a2a4 b1a1 b1b2 b1c1 b1c2"},
			chessFixture{"the king's target is attacked", "chess960 2r1k3/8/8/8/8/8/P7/RK6 w A - 0 1", "",
				"a2a3 a2a4 b1b2"},
		),
	}
}
