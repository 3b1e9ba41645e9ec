package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(lineWrapsRoundEdgeCase) }

func lineWrapsRoundEdgeCase() Case {
	return Case{
		ID:       "line-wraps-round-edge",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "A line wraps round the edge of the board",

		Symptom: `Two marks at the end of one row and two at the start of the next win a game of Connect Four.`,
		Cause: `The board is one array, and a line is a run of equal steps through it. Nothing marks where a row
			ends.`,
		Repair:  `Step by column and row, or keep each line of the board apart, so that a run stops at the edge.`,
		DeadEnd: `Stopping runs along a row at its end. Diagonal steps cross the edge too.`,
		Impact:  `A win appears from nowhere, in positions that look unrelated to each other.`,
		Scope:   `Boards kept row by row in one array. A board kept by columns wraps in other places.`,

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			start := p.Last.Row*p.Width + p.Last.Col
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					i := cell.Row*p.Width + cell.Col
					if i == start || i < 0 || i >= len(p.Cells) || p.Cells[i] != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},
		Attempt: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			start := p.Last.Row*p.Width + p.Last.Col
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					i := cell.Row*p.Width + cell.Col
					if d == plain.Across && p.At(cell) == '#' {
						break
					}
					if i == start || i < 0 || i >= len(p.Cells) || p.Cells[i] != p.Mark {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("along a row and into the next", "connect4", "7x6", "6 1 7 2 1 4 2", "playing"),
			game("along a diagonal and over the edge", "tictactoe", "3x3", "a1 b1 c1 a2 b2", "playing"),
			game("up to the edge", "connect4", "7x6", "4 4 5 5 6 6 7", "X"),
		),
	}
}
