package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960InnerRookAsKCase) }

func chess960InnerRookAsKCase() Case {
	return Case{
		ID:       "chess960-inner-rook-as-k",
		Group:    "chess960-rights",
		Contract: contract.ChessFEN.Contract,
		Title:    "An inner rook's right is written as K",

		Symptom:   `The right belongs to the rook on g1, another has come to h1, and the FEN says K.`,
		Cause:     `Rights are written by their wing alone. In X-FEN, K and Q name the outermost rook.`,
		Repair:    `Write the rook's file when another rook stands further out on its wing.`,
		DeadEnd:   `Writing the file as a capital for both sides. Black's right is then read as White's.`,
		Impact:    `Whoever reads the FEN gives the right to the other rook.`,
		Scope:     `Chess960. Shredder-FEN, which always writes files, has no such fault.`,
		Reference: "https://github.com/lichess-org/scalachess/issues/495",

		Failure: plain.Chess{WriteRight: func(b *plain.Board, side plain.Color, rook plain.Square) plain.Piece {
			wing := plain.Queen
			if rook > b.King(side) {
				wing = plain.King
			}
			return plain.PieceOf(side, wing)
		}},
		Attempt: plain.Chess{WriteRight: func(b *plain.Board, side plain.Color, rook plain.Square) plain.Piece {
			wing, corner := plain.Queen, plain.SquareAt(0, rook.Rank())
			if rook > b.King(side) {
				wing, corner = plain.King, plain.SquareAt(7, rook.Rank())
			}
			for _, square := range plain.Span(rook, corner)[1:] {
				if b.Squares[square] == plain.PieceOf(side, plain.Rook) {
					return plain.Piece('A' + rook.File())
				}
			}
			return plain.PieceOf(side, wing)
		}},

		Variants: fens(
			chessFixture{"White's inner rook", "chess960 k7/8/8/8/8/7R/8/4K1R1 w K - 0 1", "h3h1",
				"k7/8/8/8/8/8/8/4K1RR b G - 1 1"},
			chessFixture{"Black's inner rook", "chess960 4k1r1/8/7r/8/8/8/8/K7 b k - 0 1", "h6h8",
				"4k1rr/8/8/8/8/8/8/K7 w g - 1 2"},
			chessFixture{"the outer rook", "chess960 k7/8/8/8/8/6R1/8/4K2R w K - 0 1", "g3g1",
				"k7/8/8/8/8/8/8/4K1RR b K - 1 1"},
		),
	}
}
