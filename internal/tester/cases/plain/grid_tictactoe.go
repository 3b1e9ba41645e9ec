package plain

import "strings"

// Outcome returns how a game stands, given its nine cells row by row.
func Outcome(cells string) string {
	lines := [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}
	for _, line := range lines {
		if mark := cells[line[0]]; mark != '.' && mark == cells[line[1]] && mark == cells[line[2]] {
			return string(rune(mark))
		}
	}
	if !strings.Contains(cells, ".") {
		return Draw
	}
	return Playing
}

func (steps *TicTacToe) answerTicTacToe(rows []string) (string, error) {
	return steps.Outcome(strings.Join(rows, "")), nil
}
