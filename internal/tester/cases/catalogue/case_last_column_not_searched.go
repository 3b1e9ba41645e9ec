package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(lastColumnNotSearchedCase) }

func lastColumnNotSearchedCase() Case {
	return Case{
		ID:       "last-column-not-searched",
		Group:    "directions",
		Contract: contract.GridGame.Contract,
		Title:    "A line up the last column is missed",

		Symptom: `In Connect Four, four discs in the seventh column do not win.`,
		Cause:   `The search for upright lines stops a column short.`,
		Repair:  `Find lines in all four directions by one routine, which knows both edges.`,
		DeadEnd: `Bounding that loop by the number of rows, as the loop beside it is. That is right only on a board
			that is no wider than it is high.`,
		Impact:    `The game goes on, and the other side may win it.`,
		Scope:     `Upright lines. The other directions are right here.`,
		Reference: "https://github.com/jacklul/inlinegamesbot/issues/12",

		Failure: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col >= p.Width-1 {
				return []plain.Direction{plain.Across, plain.Rising, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},
		Attempt: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col >= p.Height {
				return []plain.Direction{plain.Across, plain.Rising, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},

		Variants: oneVariant(
			game("the last column of a wide board", "connect4", "7x6", "7 1 7 1 7 1 7", "X"),
			game("the last column of a square board", "tictactoe", "3x3", "c1 a1 c2 a2 c3", "X"),
			game("the column before it", "connect4", "7x6", "6 1 6 1 6 1 6", "X"),
		),
	}
}
