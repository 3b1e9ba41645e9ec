package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialKnightAgainstKnightCase) }

func materialKnightAgainstKnightCase() Case {
	return Case{
		ID:       "material-knight-against-knight",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Knight against knight is a draw",

		Symptom: `With a knight each the game is ended as a draw, even on a board that shows mate.`,
		Cause: `Each side's material is judged alone, and a lone knight cannot mate a lone king. The other side's
			piece can take its own king's last square.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Making an exception for two knights. Knight against bishop can end in mate in the same way.`,
		Impact: `The laws ask whether mate is possible, not whether it can be forced. The result of a game lost on
			time depends on it.`,
		Scope:     `Material alone. A position that is dead because its pawns are locked is not judged.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/67",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if knights != 0 {
				return b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2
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
				return knights.Count() != 2 && b.Pieces(plain.White).Count() <= 2 && b.Pieces(plain.Black).Count() <= 2
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"a knight each", "1n2k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"a knight mates", "kn6/8/1K6/3N4/8/8/8/8 w - - 0 1", "d5c7", "check checkmate"},
			chessFixture{"knight against bishop", "2b1k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", ""},
			chessFixture{"one knight", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1", "", "insufficient"},
		),
	}
}
