package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(lastCellWinIsDrawCase) }

func lastCellWinIsDrawCase() Case {
	return Case{
		ID:       "last-cell-win-is-draw",
		Group:    "game-over",
		Contract: contract.GridGame.Contract,
		Title:    "A win on the last cell is a draw",

		Symptom: `The move that fills the board also makes a line, and the result is a draw.`,
		Cause:   `The game is called drawn as soon as no move is left.`,
		Repair:  `Test the move for a line first. Only a full board with no line is a draw.`,
		DeadEnd: `Testing a full board for a line of the first player, who makes the last move of tic-tac-toe. On a
			board with an even number of cells, such as that of Connect Four, the second player does.`,
		Impact: `Close games are the ones that fill the board, and a program that learns from its results learns not
			to win them.`,
		Scope:     `A board that is full. A draw that is certain earlier is not judged.`,
		Reference: "https://github.com/werner-duvaud/muzero-general/issues/37",

		Failure: plain.Grid{Result: func(p *plain.Position, before string, won, fouled bool) string {
			switch {
			case before != plain.Playing:
				return plain.Illegal
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			}
			return plain.Playing
		}},
		Attempt: plain.Grid{Result: func(p *plain.Position, before string, won, fouled bool) string {
			switch {
			case before != plain.Playing:
				return plain.Illegal
			case won && p.Mark == 'X':
				return "X"
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			}
			return plain.Playing
		}},

		Variants: oneVariant(
			game("X wins with the ninth mark", "tictactoe", "3x3", "a3 a2 b3 b2 c2 a1 b1 c1 c3", "X"),
			game("O wins with the last mark", "mnk", "4x2k3", "a1 b1 c1 b2 d1 c2 a2 d2", "O"),
			game("a real draw", "tictactoe", "3x3", "a3 b3 c3 b2 a2 c2 b1 a1 c1", "draw"),
		),
	}
}
