package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(heightUsedAsWidthCase) }

func heightUsedAsWidthCase() Case {
	return Case{
		ID:       "height-used-as-width",
		Group:    "run-counting",
		Contract: contract.GridGame.Contract,
		Title:    "Height used as width misses diagonals",

		Symptom: `In Connect Four, a diagonal that touches the seventh column does not win.`,
		Cause: `The search for diagonals bounds its columns by the number of rows. On a square board the two are
			equal.`,
		Repair: `Find lines in all four directions by one routine, which knows both edges.`,
		DeadEnd: `Correcting the loop for the rising diagonal. The loop for the falling one is a copy with the same
			bound.`,
		Impact:    `Six of the 69 winning lines of Connect Four are lost, and tests on a square board cannot show it.`,
		Scope:     `Boards that are wider than they are high.`,
		Reference: "https://github.com/phenom4n4n/phen-cogs/pull/109",

		Failure: plain.Grid{Run: func(p *plain.Position, d plain.Direction) int {
			diagonal := d == plain.Rising || d == plain.Falling
			length := 1
			for _, sign := range []int{-1, 1} {
				for count := sign; ; count += sign {
					cell := p.Along(d, count)
					if p.At(cell) != p.Mark || diagonal && max(cell.Col, p.Last.Col) >= p.Height {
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
					if p.At(cell) != p.Mark || d == plain.Falling && max(cell.Col, p.Last.Col) >= p.Height {
						break
					}
					length++
				}
			}
			return length
		}},

		Variants: oneVariant(
			game("rising into the last column", "connect4", "7x6", "4 5 5 6 7 6 6 7 1 7 7", "X"),
			game("falling into the last column", "connect4", "7x6", "7 6 6 5 4 5 5 4 1 4 4", "X"),
			game("rising from the first column", "connect4", "7x6", "1 2 2 3 4 3 3 4 7 4 4", "X"),
		),
	}
}
