package nearby

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/contract"
)

// changeRows writes one cell of a tic-tac-toe board.
func changeRows(rows *[]string, rng *rand.Rand) {
	row, col := rng.IntN(3), rng.IntN(3)
	(*rows)[row] = (*rows)[row][:col] + pick(rng, "X", "O", ".") + (*rows)[row][col+1:]
}

// changeGrid takes a play whose moves are parted by spaces. With gravity, only the columns count.
func changeGrid(in *contract.GridPlay, rng *rand.Rand) {
	rules, _ := grid.ParseRules(in.Game, in.Rules) // the input is legal
	var cells []grid.Cell
	for move := range strings.FieldsSeq(in.Play) {
		cells = append(cells, cellOf(move))
	}
	anywhere := func() grid.Cell { return grid.Cell{Col: rng.IntN(rules.Width()), Row: rng.IntN(rules.Height())} }
	switch at := rng.IntN(len(cells) + 1); {
	case at == len(cells) || rng.IntN(8) == 0:
		cells = append(cells, anywhere())
	case rng.IntN(8) == 0:
		cells = cells[:len(cells)-1]
	case rng.IntN(6) == 0:
		cells = append([]grid.Cell{anywhere(), anywhere()}, cells...)
	case rng.IntN(4) == 0:
		moveAll(cells, rules, rng)
	case at >= 2 && rng.IntN(2) == 0:
		cells[at-2], cells[at] = cells[at], cells[at-2]
	default:
		cells[at] = anywhere()
	}
	var moves []string
	for _, cell := range cells {
		if rules.Gravity() {
			moves = append(moves, strconv.Itoa(cell.Col+1))
		} else {
			moves = append(moves, string(rune('a'+cell.Col))+strconv.Itoa(cell.Row+1))
		}
	}
	in.Play = strings.Join(moves, " ")
}

func cellOf(move string) grid.Cell {
	if column, err := strconv.Atoi(move); err == nil {
		return grid.Cell{Col: column - 1}
	}
	row, _ := strconv.Atoi(move[1:])
	return grid.Cell{Col: int(move[0] - 'a'), Row: row - 1}
}

// moveAll reflects or shifts the whole game. What leaves the board comes back on the other side.
func moveAll(cells []grid.Cell, rules grid.Rules, rng *rand.Rand) {
	along := func(size int) func(int) int {
		sign, shift := pick(rng, 1, -1), rng.IntN(size)
		return func(i int) int { return (2*size + sign*i + shift) % size }
	}
	col, row := along(rules.Width()), along(rules.Height())
	for i, cell := range cells {
		cells[i] = grid.Cell{Col: col(cell.Col), Row: row(cell.Row)}
	}
}
