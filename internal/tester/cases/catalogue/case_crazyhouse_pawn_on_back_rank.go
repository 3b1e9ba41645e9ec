package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(crazyhousePawnOnBackRankCase) }

func crazyhousePawnOnBackRankCase() Case {
	return Case{
		ID:       "crazyhouse-pawn-on-back-rank",
		Group:    "drops",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn is dropped on a back rank",

		Symptom:   `In Crazyhouse, P@a1 is listed.`,
		Cause:     `Every piece in the pocket may be dropped on every empty square.`,
		Repair:    `Leave the first and the eighth rank out of a pawn's drops.`,
		DeadEnd:   `Barring the rank on which the pawn would promote. Its own back rank is barred too.`,
		Impact:    `The position that follows is one that no other program will load.`,
		Scope:     `Where a piece may be dropped.`,
		Reference: "https://github.com/alexobviously/bishop/issues/14",

		Failure: plain.Chess{
			Game: "crazyhouse",
			DropSquares: func(b *plain.Board, _ plain.Role) (squares []plain.Square) {
				for square := range plain.Square(64) {
					if b.Squares[square] == plain.Empty {
						squares = append(squares, square)
					}
				}
				return squares
			},
		},
		Attempt: plain.Chess{
			Game: "crazyhouse",
			DropSquares: func(b *plain.Board, role plain.Role) (squares []plain.Square) {
				for square := range plain.Square(64) {
					if role == plain.Pawn && square.Rank() == b.Turn.Other().HomeRank() {
						continue
					}
					if b.Squares[square] == plain.Empty {
						squares = append(squares, square)
					}
				}
				return squares
			},
		},

		Variants: legalMoves(
			chessFixture{"a pawn in the pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[P] w - - 0 1", "",
				`P@a2 P@a3 P@a4 P@a5 P@a6 P@a7 P@b2 P@b3 P@b4 P@b5 P@b6 P@b7 P@c2 P@c3 P@c4 P@c5 P@c6 P@c7 P@d2 P@d3 P@d4 P@d5
				P@d6 P@d7 P@e2 P@e3 P@e4 P@e5 P@e6 P@e7 P@f2 P@f3 P@f4 P@f5 P@f6 P@f7 P@g2 P@g3 P@g4 P@g5 P@g6 P@g7 P@h2 P@h3
				P@h4 P@h5 P@h6 P@h7 h1g1 h1g2 h1h2`},
			chessFixture{"an empty pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[p] w - - 0 1", "",
				"h1g1 h1g2 h1h2"},
		),
	}
}
