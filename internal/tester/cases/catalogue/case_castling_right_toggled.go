package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingRightToggledCase) }

func castlingRightToggledCase() Case {
	return Case{
		ID:       "castling-right-toggled",
		Group:    "castling-rights",
		Contract: contract.ChessFEN.Contract,
		Title:    "A move out of a corner brings a castling right back",

		Symptom: `Black may castle only on the kingside, a bishop leaves a8, and the FEN says kq.`,
		Cause: `The right of a corner is cleared by flipping its bit. If the right was gone already, that sets
			it.`,
		Repair: `Clear the bit, whatever it was.`,
		DeadEnd: `Flipping it only when a rook leaves. A rook that has come back to its corner, and leaves again,
			has the right once more.`,
		Impact:    `The FEN claims a right with no rook, and other programs refuse it.`,
		Scope:     `A side that still has its other right.`,
		Reference: "https://github.com/jhlywa/chess.js/issues/32",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			home := b.Turn.HomeRank()
			inCorner := m.From == plain.SquareAt(0, home) || m.From == plain.SquareAt(7, home)
			if inCorner && rights.WithoutRank(home) != rights {
				rights ^= 1 << m.From
			} else {
				rights = rights.Without(m.From)
			}
			rights = rights.Without(m.To)
			return rights
		}},
		Attempt: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			home := b.Turn.HomeRank()
			inCorner := m.From == plain.SquareAt(0, home) || m.From == plain.SquareAt(7, home)
			if inCorner && rights.WithoutRank(home) != rights && b.Squares[m.From].Role() == plain.Rook {
				rights ^= 1 << m.From
			} else {
				rights = rights.Without(m.From)
			}
			rights = rights.Without(m.To)
			return rights
		}},

		Variants: fens(
			chessFixture{"a bishop leaves the corner", "b3k2r/8/8/8/8/8/8/4K3 b k - 2 28", "a8d5",
				"4k2r/8/8/3b4/8/8/8/4K3 w k - 3 29"},
			chessFixture{"a rook with no right leaves it", "r3k2r/8/8/8/8/8/8/4K3 b k - 2 28", "a8a5",
				"4k2r/8/8/r7/8/8/8/4K3 w k - 3 29"},
			chessFixture{"a rook with its right leaves it", "r3k2r/8/8/8/8/8/8/4K3 b kq - 2 28", "a8a5",
				"4k2r/8/8/r7/8/8/8/4K3 w k - 3 29"},
		),
	}
}
