package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(risingDiagonalMissingCase) }

func risingDiagonalMissingCase() Case {
	return Case{
		ID:       "rising-diagonal-missing",
		Group:    "directions",
		Contract: contract.GridGame.Contract,
		Title:    "One of the diagonals never wins",

		Symptom: `In tic-tac-toe, three marks from the bottom left to the top right do not win.`,
		Cause:   `The lines are listed as rows, columns and the diagonal. There are two diagonals.`,
		Repair:  `Find lines in all four directions by one routine.`,
		DeadEnd: `Adding the line through the corner. A board that is larger than a line has other diagonals beside
			it.`,
		Impact:    `One line of tic-tac-toe's eight is missed, and the game is drawn or lost.`,
		Scope:     `The rising diagonal. The other directions are right here.`,
		Reference: "https://github.com/babashka/scittle/issues/135",

		Failure: plain.Grid{Directions: func(_ *plain.Position) []plain.Direction {
			return []plain.Direction{plain.Across, plain.Upward, plain.Falling}
		}},
		Attempt: plain.Grid{Directions: func(p *plain.Position) []plain.Direction {
			if p.Last.Col != p.Last.Row {
				return []plain.Direction{plain.Across, plain.Upward, plain.Falling}
			}
			return []plain.Direction{plain.Across, plain.Upward, plain.Rising, plain.Falling}
		}},

		Variants: oneVariant(
			game("from corner to corner", "tictactoe", "3x3", "a1 a2 b2 a3 c3", "X"),
			game("away from the corner", "connect4", "7x6", "2 3 3 4 5 4 4 5 1 5 5", "X"),
			game("the falling diagonal", "tictactoe", "3x3", "a3 a2 b2 a1 c1", "X"),
		),
	}
}
