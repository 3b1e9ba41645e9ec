package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(gapDoesNotResetCountCase) }

func gapDoesNotResetCountCase() Case {
	return Case{
		ID:       "gap-does-not-reset-count",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "A gap does not reset the count",

		Symptom:   `XX.XX wins a game of Connect Four.`,
		Cause:     `The count along a line starts again at an opponent's mark, and runs on over an empty cell.`,
		Repair:    `Count only an unbroken run: anything that is not the mover's mark ends it.`,
		DeadEnd:   `Starting again at an empty cell in place of an opponent's mark. Now XXOXX wins.`,
		Impact:    `The game ends a move before the threat is carried out, when it could still have been blocked.`,
		Scope:     `How a run is counted. Its length and the edges of the board are judged rightly here.`,
		Reference: "https://github.com/sergiocruz/react-connect4/pull/2",

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == '.' {
						continue
					}
					if p.At(cell) != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) == plain.Opponent(p.Mark) {
						continue
					}
					if p.At(cell) != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("an empty cell between", "connect4", "7x6", "1 1 2 2 4 4 5", "playing"),
			game("an opponent's mark between", "connect4", "7x6", "1 3 2 1 4 1 5", "playing"),
			game("nothing between", "connect4", "7x6", "1 1 2 2 4 4 3", "X"),
		),
	}
}
