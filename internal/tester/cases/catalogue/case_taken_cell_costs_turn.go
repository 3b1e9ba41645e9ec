package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(takenCellCostsTurnCase) }

func takenCellCostsTurnCase() Case {
	return Case{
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
	}
}
