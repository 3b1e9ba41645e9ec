package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(columnPastTheEdgeCase) }

func columnPastTheEdgeCase() Case {
	return Case{
		ID:       "column-past-the-edge",
		Group:    "refused-moves",
		Contract: contract.GridGame.Contract,
		Title:    "A column past the edge is accepted",

		Symptom: `On a board seven wide, a disc for column 8 is taken, and play goes on.`,
		Cause: `Columns are counted from 1 by the player and from 0 by the board, and the test of the range is one
			too wide.`,
		Repair:    `Refuse a column that the board does not have, before anything is changed.`,
		DeadEnd:   `Bringing the column back onto the board. The disc lands in the last column, where nobody put it.`,
		Impact:    `A record that cannot have been played passes as a good one.`,
		Scope:     `Games with gravity. Here the disc runs on into the next row of the array, which is column 1.`,
		Reference: "https://github.com/ichabod801/t_games/issues/105",

		Failure: plain.Grid{Drop: func(p *plain.Position, col int) bool {
			if col < 0 || col > p.Width {
				return false
			}
			for row := range p.Height {
				if p.Cells[row*p.Width+col] == '.' {
					p.Put(plain.Cell{Col: col, Row: row})
					return true
				}
			}
			return false
		}},
		Attempt: plain.Grid{Drop: func(p *plain.Position, col int) bool {
			col = min(max(col, 0), p.Width-1)
			for row := range p.Height {
				if p.Cells[row*p.Width+col] == '.' {
					p.Put(plain.Cell{Col: col, Row: row})
					return true
				}
			}
			return false
		}},

		Variants: oneVariant(
			game("column 8, over three in the first", "connect4", "7x6", "1 2 1 2 1 2 8", "illegal"),
			game("column 8, over three in the last", "connect4", "7x6", "7 2 7 2 7 2 8", "illegal"),
			game("column 7", "connect4", "7x6", "7 2 7 2 7 2 7", "X"),
		),
	}
}
