package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingRightOutlivesRookCase) }

func castlingRightOutlivesRookCase() Case {
	return Case{
		ID:       "castling-right-outlives-rook",
		Group:    "castling-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A castling right outlives the rook's capture",

		Symptom: `After a bishop takes the rook on h1, e1g1 is still listed.`,
		Cause: `Rights are cleared by the square that a move leaves. A rook that is captured never leaves its
			square.`,
		Repair: `Clear the right of a corner when a move leaves it or lands on it.`,
		DeadEnd: `Requiring a rook in the corner when castling. The other rook can recapture there, and inherits the
			right.`,
		Impact: `The move conjures a rook or carries off an enemy piece, and the stale right is written into every
			FEN.`,
		Scope:     `Rights lost in play. It says nothing of a FEN that claims a right with no rook.`,
		Reference: "https://github.com/notnil/chess/pull/26",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			rights = rights.Without(m.From)
			return rights
		}},
		Attempt: plain.Chess{
			RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
				rights := b.Rights
				if b.Squares[m.From].Role() == plain.King {
					rights = rights.WithoutRank(b.Turn.HomeRank())
				}
				rights = rights.Without(m.From)
				return rights
			},
			CastlingRooks: func(b *plain.Board) plain.SquareSet {
				return b.Rights & b.All(plain.Rook) & b.Pieces(b.Turn)
			},
		},

		Variants: legalMoves(
			chessFixture{"the rook is taken", "4k3/8/8/3b4/8/8/8/4K2R b K - 0 1", "d5h1",
				"e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"the other rook takes back", "4k3/8/8/3b4/8/7R/8/4K2R b K - 0 1", "d5h1 h3h1 e8d8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h1h2 h1h3 h1h4 h1h5 h1h6 h1h7 h1h8"},
			chessFixture{"the other wing keeps its right", "4k3/8/8/3b4/8/8/P7/R3K2R b Q - 0 1", "d5h1",
				"a1b1 a1c1 a1d1 a2a3 a2a4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}
}
