package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialOppositeBishopsCase) }

func materialOppositeBishopsCase() Case {
	return Case{
		ID:       "material-opposite-bishops",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Bishops on opposite colours are a draw",

		Symptom: `With a bishop each, on opposite colours, the game is ended as a draw.`,
		Cause: `Bishop against bishop is taken for a draw whatever their squares. On opposite colours one bishop can
			wall in its own king while the other mates.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Taking a square's colour from whether its number is even. On a board eight wide that tells the
			file, not the colour.`,
		Impact:    `A game that can still be won is ended, and a win on time becomes a draw.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/chesskit-app/chesskit-swift/pull/27",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			if b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2 {
				return true
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},
		Attempt: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[square%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"opposite colours, on one rank", "4k3/8/8/8/8/8/8/2B1Kb2 w - - 0 1", "", ""},
			chessFixture{"opposite colours, on one file", "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "", ""},
			chessFixture{"one colour", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient"},
		),
	}
}
