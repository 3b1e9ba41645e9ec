package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fullBoardNeverDrawnCase) }

func fullBoardNeverDrawnCase() Case {
	return Case{
		ID:       "full-board-never-drawn",
		Group:    "game-over",
		Contract: contract.GridGame.Contract,
		Title:    "A full board is not a draw",

		Symptom: `The last cell is filled with no line, and the game waits for another move.`,
		Cause: `The only ending that is looked for is a line. On a large board a draw is too rare to be met in
			testing.`,
		Repair: `Call a draw when no cell is empty and the last move did not win.`,
		DeadEnd: `Looking at the top row alone, as one can in Connect Four. Without gravity that row can be filled
			first.`,
		Impact:    `The game hangs, or a bot is asked for a move when it has none.`,
		Scope:     `A board that is full. A draw that is certain earlier is not judged.`,
		Reference: "https://github.com/yyjhao/HTML5-Gomoku/issues/2",

		Failure: plain.Grid{Result: func(p *plain.Position, before string, won, fouled bool) string {
			switch {
			case before != plain.Playing:
				return plain.Illegal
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
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			case !slices.Contains(p.Cells[len(p.Cells)-p.Width:], '.'):
				return plain.Draw
			}
			return plain.Playing
		}},

		Variants: oneVariant(
			game("a full board", "tictactoe", "3x3", "a3 b3 c3 b2 a2 c2 b1 a1 c1", "draw"),
			game("a full top row", "tictactoe", "3x3", "a3 b3 c3", "playing"),
			game("a win on the last cell", "tictactoe", "3x3", "a1 a2 b1 b2 c2 a3 b3 c3 c1", "X"),
		),
	}
}
