package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(lineWrapsRoundEdgeCase) }

func lineWrapsRoundEdgeCase() Case {
	return Case{
		ID:       "line-wraps-round-edge",
		Group:    "board-edges",
		Contract: contract.GridGame.Contract,
		Title:    "A line wraps round the edge of the board",

		Symptom: `Two marks at the end of one row and two at the start of the next win a game of Connect Four.`,
		Cause: `The board is one array, and a line is a run of equal steps through it. Nothing marks where a row
			ends.`,
		Repair:  `Step by column and row, or keep each line of the board apart, so that a run stops at the edge.`,
		DeadEnd: `Stopping runs along a row at its end. Diagonal steps cross the edge too.`,
		Impact:  `A win appears from nowhere, in positions that look unrelated to each other.`,
		Scope:   `Boards kept row by row in one array. A board kept by columns wraps in other places.`,

		Failure: plain.Grid{Wins: stepsThroughTheArray}.Implementation(),
		Attempt: plain.Grid{Wins: rowsGuarded}.Implementation(),
		Rules:   []string{"grid.Board.completes", "grid.stones.adjacent", "grid.Cell.line"},
		Variants: oneVariant(
			game("along a row and into the next", "connect4", "7x6", "6 1 7 2 1 4 2", "playing"),
			game("along a diagonal and over the edge", "tictactoe", "3x3", "a1 b1 c1 a2 b2", "playing"),
			game("up to the edge", "connect4", "7x6", "4 4 5 5 6 6 7", "X"),
		),
	}
}

// stepsThroughTheArray treats all four ways alike.
func stepsThroughTheArray(p *plain.Position) bool {
	return slices.ContainsFunc(plain.Directions, func(direction plain.Direction) bool { return p.LongEnough(runInTheArray(p, direction)) })
}

// rowsGuarded mends the one way that was reported.
func rowsGuarded(p *plain.Position) bool {
	return p.LongEnough(p.Run(plain.Across)) || p.LongEnough(p.Run(plain.Upward)) ||
		p.LongEnough(runInTheArray(p, plain.Rising)) || p.LongEnough(runInTheArray(p, plain.Falling))
}

// runInTheArray stops only at the two ends of the array.
func runInTheArray(p *plain.Position, direction plain.Direction) int {
	last, stride, run := p.Last.Row*p.Width+p.Last.Col, direction.Rows*p.Width+direction.Cols, 1
	for _, step := range []int{stride, -stride} {
		for i := last + step; i != last && 0 <= i && i < len(p.Cells) && p.Cells[i] == p.Mark; i += step {
			run++
		}
	}
	return run
}
