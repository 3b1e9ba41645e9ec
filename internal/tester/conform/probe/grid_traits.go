package probe

import (
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/contract"
)

func traitsOfGridPlay(in contract.GridPlay, _ Sample) (t traits) {
	board, _ := in.Board() // at most the last move is illegal
	rules := board.Rules()
	t.addBoard(board)
	t.either(len(strings.Fields(in.Play))%2 == 1, "X makes the last move", "O makes the last move")
	if moves := board.Moves(); len(moves) > 0 {
		last := moves[len(moves)-1]
		t.addEdges("the last stone is on", rules, []grid.Cell{last})
		for _, line := range board.Lines() {
			isAtEnd := last == line[0] || last == line[len(line)-1]
			t.either(isAtEnd, "the last stone is at an end of the line", "the last stone fills a gap in the line")
		}
	}
	t.add(rules.Width() != rules.Height(), "the board is not square")
	t.add(rules.Width() > rules.Height(), "the board is wider than it is high")
	t.add(rules.Width() < rules.Height(), "the board is higher than it is wide")
	t.add(true, "the game is "+in.Game)
	t.add(true, "the board is "+in.Rules)
	return t
}

func traitsOfTicTacToe(rows []string, _ Sample) (t traits) {
	cells := strings.Join(rows, "")
	t.add(!strings.Contains(cells, "."), "the board is full")
	for _, mark := range []string{"X", "O"} {
		holds := func(a, b, c int) bool { return string([]byte{cells[a], cells[b], cells[c]}) == mark+mark+mark }
		before := len(t)
		t.add(holds(0, 1, 2) || holds(3, 4, 5) || holds(6, 7, 8), "the line is a row")
		t.add(holds(0, 3, 6) || holds(1, 4, 7) || holds(2, 5, 8), "the line is a column")
		t.add(holds(0, 4, 8) || holds(2, 4, 6), "the line is a diagonal")
		t.add(holds(2, 4, 6), "the line rises to the right")
		t.add(holds(0, 4, 8), "the line falls to the right")
		t.add(len(t) > before, mark+" has the line")
	}
	return t
}

func (t *traits) addBoard(board *grid.Board) {
	rules := board.Rules()
	t.add(board.Played() == rules.Width()*rules.Height(), "the board is full")
	for _, line := range board.Lines() {
		across, up := line[1%len(line)].Col-line[0].Col, line[1%len(line)].Row-line[0].Row
		t.add(up == 0, "the line is a row")
		t.add(across == 0, "the line is a column")
		t.add(across*up != 0, "the line is a diagonal")
		t.add(across*up > 0, "the line rises to the right")
		t.add(across*up < 0, "the line falls to the right")
		t.add(len(line) > rules.K(), "the line is longer than is needed")
		t.addEdges("the line touches", rules, line)
	}
}

// addEdges says which edges of the board some cells are on.
func (t *traits) addEdges(subject string, rules grid.Rules, cells []grid.Cell) {
	var edges traits
	for _, cell := range cells {
		edges.add(cell.Col == 0, subject+" the left edge")
		edges.add(cell.Col == rules.Width()-1, subject+" the right edge")
		edges.add(cell.Row == 0, subject+" the bottom edge")
		edges.add(cell.Row == rules.Height()-1, subject+" the top edge")
	}
	t.add(edges != nil, subject+" an edge")
	*t = slices.Concat(*t, edges)
}
