package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tictactoeDrawBeforeLinesCase) }

func tictactoeDrawBeforeLinesCase() Case {
	return Case{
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
	}
}
