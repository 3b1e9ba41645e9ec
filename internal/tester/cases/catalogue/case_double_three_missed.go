package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(doubleThreeMissedCase) }

func doubleThreeMissedCase() Case {
	return Case{
		ID:       "double-three-missed",
		Group:    "renju-threes",
		Contract: contract.GridGame.Contract,
		Title:    "A real double three is missed",

		Symptom: `In renju the first player makes two open threes at once, one of them with a gap, and the game goes
			on.`,
		Cause: `Threes are found by their look: three stones side by side with room at both ends. X.XX is a three as
			well.`,
		Repair: `Go by the definition. A three is a row to which one stone can be added to make a straight four, by
			a move that is itself allowed and does not make five.`,
		DeadEnd: `Adding the shapes with a gap. A shape is no three if its four would be hemmed in by an overline,
			or if the stone that makes it is forbidden or makes five, so legal moves lose.`,
		Impact: `Renju is fair only through its fouls. A double three that is let through usually wins by force.`,
		Scope:  `Double threes of the first player. The other fouls are judged rightly here.`,

		Failure: plain.Grid{DoubleThree: func(p *plain.Position, _ func(*plain.Position) bool) bool {
			shapes := []string{"..XXX.", ".XXX.."}
			threes := 0
			for _, d := range plain.FourWays {
				line := string(p.Line(d, 4))
				if slices.ContainsFunc(shapes, func(shape string) bool { return strings.Contains(line, shape) }) {
					threes++
				}
			}
			return threes >= 2
		}},
		Attempt: plain.Grid{DoubleThree: func(p *plain.Position, _ func(*plain.Position) bool) bool {
			shapes := []string{"..XXX.", ".XXX..", ".X.XX.", ".XX.X."}
			threes := 0
			for _, d := range plain.FourWays {
				line := string(p.Line(d, 4))
				if slices.ContainsFunc(shapes, func(shape string) bool { return strings.Contains(line, shape) }) {
					threes++
				}
			}
			return threes >= 2
		}},

		Variants: oneVariant(
			game("two solid threes", "renju", "15x15", "g8 a1 i8 a3 h7 a5 h9 a7 h8", "O"),
			game("one three has a gap", "renju", "15x15", "e8 a1 g8 a3 h7 a5 h9 a7 h8", "O"),
			game("one three's four would also make five", "renju", "15x15",
				"g4 a1 g5 a3 g6 a5 g7 a7 f8 a9 i8 a11 h9 a13 h10 c1 h8", "playing"),
			game("one three could only become an overline", "renju", "15x15",
				"c8 a1 k8 a3 f8 a5 g8 a7 h7 a9 h9 a11 h8", "playing"),
		),
	}
}
