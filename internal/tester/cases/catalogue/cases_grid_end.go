package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func gridEndCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
		ID:       "play-after-win",
		Group:    "game-over",
		Contract: contract.GridGame.Contract,
		Title:    "Play goes on after a win",

		Symptom: `X has three in a row, O moves anyway, and the record is accepted. O may even be named the winner.`,
		Cause:   `A move is checked against the board, and never against the result so far.`,
		Repair:  `Refuse every move once the game is over.`,
		DeadEnd: `Refusing a move that would make a second line. The wrong winner is gone, but any other move still
			reopens the game.`,
		Impact:    `A late request can overturn a finished game on a server, and impossible boards get into data sets.`,
		Scope:     `A game given as its moves. Whether a diagram can be reached is not judged.`,
		Reference: "https://github.com/exercism/julia/pull/1125",

		Failure: plain.Grid{Result: func(p *plain.Position, _ string, won, fouled bool) string {
			switch {
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			}
			return plain.Playing
		}},
		Attempt: plain.Grid{Result: func(p *plain.Position, before string, won, fouled bool) string {
			switch {
			case before != plain.Playing && won:
				return plain.Illegal
			case won:
				return string(rune(p.Mark))
			case fouled:
				return "O"
			case !slices.Contains(p.Cells, '.'):
				return plain.Draw
			}
			return plain.Playing
		}},

		Variants: oneVariant(
			game("the winning move", "tictactoe", "3x3", "a1 a2 b1 b2 c1", "X"),
			game("a reply that makes a line", "tictactoe", "3x3", "a1 a2 b1 b2 c1 c2", "illegal"),
			game("a reply that makes none", "connect4", "7x6", "1 2 1 2 1 2 1 3", "illegal"),
		),
	}, {
		ID:       "tictactoe-draw-before-lines",
		Group:    "game-over",
		Contract: contract.TicTacToe.Contract,
		Title:    "A full tic-tac-toe board is a draw before its lines are looked at",

		Symptom: `X completes a row with the ninth mark, and the game is called a draw.`,
		Cause:   `The test for a full board comes first, and returns.`,
		Repair:  `Look at all eight lines first. Only a full board with no line is a draw.`,
		DeadEnd: `Putting a test of the rows first. The reported board is now right, and wins in a column or on a
			diagonal are lost.`,
		Impact: `Of the 209,088 games of tic-tac-toe that have a winner, 81,792 are won with the last mark.`,
		Scope: `Who holds a line on a 3x3 board. Turn order is not judged, and a board with a line for each mark is
			outside the contract.`,
		Reference: "https://github.com/witheve/eve-starter/issues/18",

		Failure: plain.TicTacToe{Outcome: func(cells string) string {
			if !strings.Contains(cells, ".") {
				return plain.Draw
			}
			lines := [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}
			for _, line := range lines {
				if mark := cells[line[0]]; mark != '.' && mark == cells[line[1]] && mark == cells[line[2]] {
					return string(rune(mark))
				}
			}
			return plain.Playing
		}},
		Attempt: plain.TicTacToe{Outcome: func(cells string) string {
			lines := [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
			for _, line := range lines {
				if mark := cells[line[0]]; mark != '.' && mark == cells[line[1]] && mark == cells[line[2]] {
					return string(rune(mark))
				}
			}
			if !strings.Contains(cells, ".") {
				return plain.Draw
			}
			return plain.Playing
		}},

		Variants: recorded("case_tictactoe_draw_before_lines.jsonl"),
	}}
}
