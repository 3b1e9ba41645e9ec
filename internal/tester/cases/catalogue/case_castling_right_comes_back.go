package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingRightComesBackCase) }

func castlingRightComesBackCase() Case {
	return Case{
		ID:       "castling-right-comes-back",
		Group:    "castling-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A castling right comes back with the piece",

		Symptom: `The king steps to e2 and back, and may castle again.`,
		Cause: `The rights are worked out from where the king and rooks stand. The board does not show that they
			have moved.`,
		Repair: `Keep the rights as state that moves can only take away.`,
		DeadEnd: `Remembering that the king has moved, and still judging the rook by where it stands. A rook that
			goes and returns has its right again.`,
		Impact: `Two positions that look alike are confused, which spoils the legal moves, repetition and any table
			keyed by position.`,
		Scope:     `Rights after moves. The rights of the starting FEN are read as given.`,
		Reference: "https://github.com/pychess/pychess/issues/23",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			after := *b
			after.Shift(m.From, m.To)
			var rights plain.SquareSet
			for _, side := range []plain.Color{plain.White, plain.Black} {
				atHome := after.King(side) == plain.SquareAt(4, side.HomeRank())
				for _, file := range []int{0, 7} {
					corner := plain.SquareAt(file, side.HomeRank())
					if atHome && after.Squares[corner] == plain.PieceOf(side, plain.Rook) {
						rights = rights.With(corner)
					}
				}
			}
			return rights
		}},
		Attempt: plain.Chess{
			RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
				rights := b.Rights
				if b.Squares[m.From].Role() == plain.King {
					rights = rights.WithoutRank(b.Turn.HomeRank())
				}
				return rights
			},
			CastlingRooks: func(b *plain.Board) plain.SquareSet {
				return b.Rights & b.All(plain.Rook) & b.Pieces(b.Turn)
			},
		},

		Variants: legalMoves(
			chessFixture{"the king returns", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "e1e2 e8d8 e2e1 d8e8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"the rook returns", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "h1g1 e8d8 g1h1 d8e8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"neither has moved", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "h2h3 e8d8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h1h2 h3h4"},
		),
	}
}
