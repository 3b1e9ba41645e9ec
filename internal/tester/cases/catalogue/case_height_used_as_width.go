package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(heightUsedAsWidthCase) }

func heightUsedAsWidthCase() Case {
	return Case{
		ID:       "height-used-as-width",
		Group:    "board-edges",
		Contract: contract.GridGame.Contract,
		Title:    "Height used as width misses diagonals",

		Symptom: `In Connect Four, a diagonal that touches the seventh column does not win.`,
		Cause: `The search for diagonals bounds its columns by the number of rows. On a square board the two are
			equal.`,
		Repair: `Find lines in all four directions by one routine, which knows both edges.`,
		DeadEnd: `Correcting the loop for the rising diagonal. The loop for the falling one is a copy with the same
			bound.`,
		Impact:    `Six of the 69 winning lines of Connect Four are lost, and tests on a square board cannot show it.`,
		Scope:     `Boards that are wider than they are high. On a tall board the same slip reads past the edge.`,
		Reference: "https://github.com/phenom4n4n/phen-cogs/pull/109",

		Failure: plain.Grid{Wins: diagonalsWithinHeight}.Implementation(),
		Attempt: plain.Grid{Wins: fallingWithinHeight}.Implementation(),
		Rules:   []string{"grid.Board.completes", "grid.stones.adjacent", "grid.Cell.line"},
		Variants: oneVariant(
			game("rising into the last column", "connect4", "7x6", "4 5 5 6 7 6 6 7 1 7 7", "X"),
			game("falling into the last column", "connect4", "7x6", "7 6 6 5 4 5 5 4 1 4 4", "X"),
			game("rising from the first column", "connect4", "7x6", "1 2 2 3 4 3 3 4 7 4 4", "X"),
		),
	}
}

// diagonalsWithinHeight has the wrong bound twice.
func diagonalsWithinHeight(p *plain.Position) bool {
	return winsWithin(p, plain.Across, p.Width) || winsWithin(p, plain.Upward, p.Width) ||
		winsWithin(p, plain.Rising, p.Height) || winsWithin(p, plain.Falling, p.Height)
}

// fallingWithinHeight has it once.
func fallingWithinHeight(p *plain.Position) bool {
	return winsWithin(p, plain.Across, p.Width) || winsWithin(p, plain.Upward, p.Width) ||
		winsWithin(p, plain.Rising, p.Width) || winsWithin(p, plain.Falling, p.Height)
}

// winsWithin sees only the first columns of the board.
func winsWithin(p *plain.Position, direction plain.Direction, columns int) bool {
	held := func(steps int) bool {
		return p.Last.Col+steps*direction.Cols < columns && p.Along(direction, steps) == p.Mark
	}
	before, after := 0, 0
	for held(-before - 1) {
		before++
	}
	for held(after + 1) {
		after++
	}
	return held(0) && p.LongEnough(before+1+after)
}
