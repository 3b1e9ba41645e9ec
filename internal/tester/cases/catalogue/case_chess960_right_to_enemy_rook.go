package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960RightToEnemyRookCase) }

func chess960RightToEnemyRookCase() Case {
	return Case{
		ID:       "chess960-right-to-enemy-rook",
		Group:    "chess960-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A FEN's castling right goes to an enemy rook",

		Symptom:   `The FEN says Q, an enemy rook stands in the corner, and White cannot castle with its own.`,
		Cause:     `The reader walks in from the corner to the first rook, and does not look at its colour.`,
		Repair:    `K and Q name the outermost rook of that side on the wing.`,
		DeadEnd:   `Walking out from the king instead. Of two rooks on one wing, that finds the inner.`,
		Impact:    `The position plays differently when it is loaded than when it is reached.`,
		Scope:     `Chess960, with rights given as KQkq.`,
		Reference: "https://github.com/official-stockfish/Stockfish/issues/356",

		Failure: plain.Chess{WingRook: func(b *plain.Board, side plain.Color, corner plain.Square) plain.Square {
			for _, square := range plain.Span(corner, b.King(side)) {
				if b.Squares[square].Role() == plain.Rook {
					return square
				}
			}
			return plain.NoSquare
		}},
		Attempt: plain.Chess{WingRook: func(b *plain.Board, side plain.Color, corner plain.Square) plain.Square {
			for _, square := range plain.Span(b.King(side), corner) {
				if b.Squares[square].Role() == plain.Rook {
					return square
				}
			}
			return plain.NoSquare
		}},

		Variants: legalMoves(
			chessFixture{"an enemy rook is in the corner", "chess960 4k3/8/8/8/8/8/2P5/rNR1K3 w Q - 0 1", "",
				"b1a3 b1c3 b1d2 c1d1 c2c3 c2c4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"two rooks are on the wing", "chess960 4k3/8/8/8/8/8/PP6/RR2K3 w Q - 0 1", "",
				"a2a3 a2a4 b1c1 b1d1 b2b3 b2b4 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"one rook is on the wing", "chess960 4k3/8/8/8/8/8/1P6/1R2K3 w Q - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}
}
