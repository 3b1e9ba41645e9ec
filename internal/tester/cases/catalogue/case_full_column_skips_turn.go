package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fullColumnSkipsTurnCase) }

func fullColumnSkipsTurnCase() Case {
	return Case{
		ID:       "full-column-skips-turn",
		Group:    "refused-moves",
		Contract: contract.GridGame.Contract,
		Title:    "A disc for a full column costs the turn",

		Symptom: `A player names a full column, no disc is placed, and the other player moves.`,
		Cause:   `The turn passes whether or not the search for an empty cell found one.`,
		Repair:  `Refuse the move, and change nothing.`,
		DeadEnd: `Keeping the turn and saying nothing. The board is now right, but the caller cannot tell that the
			move was not played.`,
		Impact:    `One side gets two moves in a row, and the record no longer says whose discs are whose.`,
		Scope:     `Games with gravity.`,
		Reference: "https://github.com/wmginsberg/cli-arcade/issues/4",

		Failure: plain.Grid{Drop: func(p *plain.Position, col int) bool {
			if col < 0 || col >= p.Width {
				return false
			}
			for row := range p.Height {
				if p.Cells[row*p.Width+col] == '.' {
					p.Put(plain.Cell{Col: col, Row: row})
					return true
				}
			}
			p.Turn = plain.Opponent(p.Turn)
			return true
		}},
		Attempt: plain.Grid{Drop: func(p *plain.Position, col int) bool {
			if col < 0 || col >= p.Width {
				return false
			}
			for row := range p.Height {
				if p.Cells[row*p.Width+col] == '.' {
					p.Put(plain.Cell{Col: col, Row: row})
					return true
				}
			}
			return true
		}},

		Variants: oneVariant(
			game("a seventh disc", "connect4", "7x6", "1 1 1 1 1 1 1", "illegal"),
			game("a seventh disc, and then a line", "connect4", "7x6", "1 1 1 1 1 1 2 3 2 3 2 3 1 2", "illegal"),
			game("the sixth disc", "connect4", "7x6", "1 1 1 1 1 1", "playing"),
		),
	}
}
