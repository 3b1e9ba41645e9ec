package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialSameColorBishopsCase) }

func materialSameColorBishopsCase() Case {
	return Case{
		ID:       "material-same-color-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on one colour are not a draw",

		Symptom: `With a bishop each, both on dark squares, the game goes on.`,
		Cause: `The draws are a list of piece counts: bare kings, and one bishop or knight. Counts do not show the
			colour of a square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Adding a bishop each on one colour to the list. After a promotion there can be three, or two on
			one side.`,
		Impact:    `The game cannot be won, and yet a player can lose it on time.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/niklasf/python-chess/issues/634",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			return (knights | bishops).Count() <= 1
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights == 0 && bishops.Count() == 2 && b.Pieces(plain.White).Count() == 2 {
				files, ranks := plain.Distance(bishops.List()[0], bishops.List()[1])
				return (files+ranks)%2 == 0
			}
			return (knights | bishops).Count() <= 1
		}},

		Variants: statuses(
			chessFixture{"a bishop each on dark squares", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"three bishops on dark squares", "4kb2/8/8/8/8/4B3/8/2B1K3 w - - 0 1", "", "insufficient"},
			chessFixture{"a bishop on each colour", "4k3/8/8/8/8/8/8/2B1KB2 w - - 0 1", "", ""},
		),
	}
}
