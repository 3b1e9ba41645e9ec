package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(materialTwoKnightsCase) }

func materialTwoKnightsCase() Case {
	return Case{
		ID:       "material-two-knights",
		Group:    "insufficient-material",
		Contract: contract.ChessStatus.Contract,
		Title:    "Two knights against a lone king is a draw",

		Symptom: `The game is ended as a draw as soon as a king and two knights face a lone king.`,
		Cause: `Material that cannot force mate is taken for material that cannot mate. The defender can walk into
			one.`,
		Repair: `The material is insufficient with one knight or none and nothing else, or with any number of
			bishops that all stand on one colour.`,
		DeadEnd: `Making an exception for a mate that is on the board. The game is still ended in the position
			before it.`,
		Impact:    `A mate in one is scored as a draw.`,
		Scope:     `The FIDE Laws. The reference describes a site that draws this ending by a rule of its own.`,
		Reference: "https://github.com/miguel-ambrona/D3-Chess/issues/23",

		Failure: plain.Chess{Insufficient: func(b *plain.Board) bool {
			knights, bishops, others := b.Material()
			if others > 0 {
				return false
			}
			if bishops == 0 && knights.Count() == 2 && b.Pieces(plain.White).Count() != 2 {
				return true
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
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
			if bishops == 0 && knights.Count() == 2 && b.Pieces(plain.White).Count() != 2 {
				return b.Checkers() == 0
			}
			if knights != 0 {
				return (knights | bishops).Count() == 1
			}
			var byColor [2]int
			for _, square := range bishops.List() {
				byColor[(square.File()+square.Rank())%2]++
			}
			return byColor[0] == 0 || byColor[1] == 0
		}},

		Variants: statuses(
			chessFixture{"a mate in one", "7k/8/5NK1/4N3/8/8/8/8 w - - 0 1", "", ""},
			chessFixture{"the mate", "7k/8/5NK1/4N3/8/8/8/8 w - - 0 1", "e5f7", "check checkmate"},
			chessFixture{"one knight", "7k/8/6K1/4N3/8/8/8/8 w - - 0 1", "", "insufficient"},
		),
	}
}
