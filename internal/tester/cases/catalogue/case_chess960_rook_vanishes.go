package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960RookVanishesCase) }

func chess960RookVanishesCase() Case {
	return Case{
		ID:       "chess960-rook-vanishes",
		Group:    "castling-path",
		Contract: contract.ChessFEN.Contract,
		Title:    "The rook vanishes in Chess960 castling",

		Symptom: `With the rook already on f1, castling short leaves the king on g1 and no rook.`,
		Cause:   `The rook is put on its target, and then its origin is cleared. They can be the same square.`,
		Repair:  `Lift both pieces, and then put both down.`,
		DeadEnd: `Moving the rook only if it has to move, and then the king. The rook can land on the king's origin,
			which is cleared after it.`,
		Impact:    `A side is a rook down from then on.`,
		Scope:     `Chess960. The reference shows it on a board on the screen.`,
		Reference: "https://github.com/pychess/pychess/issues/996",

		Failure: plain.Chess{Castled: func(b plain.Board, c plain.Castling) *plain.Board {
			b.Squares[c.King] = plain.Empty
			b.Squares[c.RookTarget] = plain.PieceOf(b.Turn, plain.Rook)
			b.Squares[c.Rook] = plain.Empty
			b.Squares[c.Target] = plain.PieceOf(b.Turn, plain.King)
			return &b
		}},
		Attempt: plain.Chess{Castled: func(b plain.Board, c plain.Castling) *plain.Board {
			b.Shift(c.Rook, c.RookTarget)
			b.Squares[c.King] = plain.Empty
			b.Squares[c.Target] = plain.PieceOf(b.Turn, plain.King)
			return &b
		}},

		Variants: fens(
			chessFixture{"the rook stays", "chess960 k7/8/8/8/8/8/8/2K2R2 w F - 0 1", "c1f1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
			chessFixture{"the rook lands where the king stood", "chess960 k7/8/8/8/8/8/8/5K1R w H - 0 1", "f1h1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
			chessFixture{"all four squares differ", "chess960 k7/8/8/8/8/8/8/3K3R w H - 0 1", "d1h1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
		),
	}
}
