package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func gridMoveCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
		ID:       "taken-cell-costs-turn",
		Group:    "refused-moves",
		Contract: contract.GridGame.Contract,
		Title:    "A move on a taken cell costs the turn",

		Symptom: `A player names a cell that has a mark, nothing is placed, and the other player moves.`,
		Cause:   `Only the writing of the mark is guarded. The turn passes either way.`,
		Repair:  `Refuse the move, and change nothing.`,
		DeadEnd: `Keeping the turn and saying nothing. The board is now right, but the caller cannot tell that the
			move was not played.`,
		Impact:    `A slip of the finger gives the other side two moves in a row.`,
		Scope:     `Games without gravity. The reference is of Ultimate tic-tac-toe.`,
		Reference: "https://github.com/jjst/ultimate-tictactoe/issues/15",

		Failure: plain.Grid{Place: func(p *plain.Position, cell plain.Cell) bool {
			if p.At(cell) == '#' {
				return false
			}
			if p.At(cell) != '.' {
				p.Turn = plain.Opponent(p.Turn)
				return true
			}
			p.Put(cell)
			return true
		}},
		Attempt: plain.Grid{Place: func(p *plain.Position, cell plain.Cell) bool {
			if p.At(cell) == '#' {
				return false
			}
			if p.At(cell) != '.' {
				return true
			}
			p.Put(cell)
			return true
		}},

		Variants: oneVariant(
			game("a taken cell", "tictactoe", "3x3", "b2 b2", "illegal"),
			game("a taken cell, and then a line", "tictactoe", "3x3", "a1 a2 b1 b2 a1 c2", "illegal"),
			game("a cell off the board", "tictactoe", "3x3", "b2 d1", "illegal"),
		),
	}}
}
