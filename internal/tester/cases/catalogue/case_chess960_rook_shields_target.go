package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960RookShieldsTargetCase) }

func chess960RookShieldsTargetCase() Case {
	return Case{
		ID:       "chess960-rook-shields-target",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "Chess960 castling uncovers a check",

		Symptom: `With its rook on b1 and an enemy rook on a1, the king castles long, and stands in check on c1.`,
		Cause: `The king's squares are tested before anything moves. The castling rook shields the target until it
			leaves.`,
		Repair: `Test the king's target with the rook gone from its square.`,
		DeadEnd: `Refusing to castle when an enemy rook or queen is on the back rank. Another piece may shield the
			king from it.`,
		Impact:    `The next move can take the king.`,
		Scope:     `Chess960. A rook in the corner shields nothing.`,
		Reference: "https://github.com/yo35/kokopu/issues/29",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			return !slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) {
				return false
			}
			heavy := (b.All(plain.Rook) | b.All(plain.Queen)) & b.Pieces(b.Turn.Other())
			return !b.Chess960 || heavy.WithoutRank(b.Turn.HomeRank()) == heavy
		}},

		Variants: legalMoves(
			chessFixture{"the castling rook is the shield", "chess960 4k3/8/8/8/8/8/1P6/rR2K3 w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"a knight is the shield", "chess960 4k3/8/8/8/8/8/1P6/1R2K1Nr w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"nothing is behind the rook", "chess960 4k3/8/8/8/8/8/1P6/1R2K3 w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}
}
