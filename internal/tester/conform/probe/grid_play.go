package probe

import (
	"slices"
	"strconv"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

func everyTicTacToePosition() (all []contract.GridPlay) {
	seen := map[string]bool{}
	var visit func(*grid.Board)
	visit = func(board *grid.Board) {
		if seen[board.String()] {
			return
		}
		seen[board.String()], all = true, append(all, contract.PlayOf(board))
		for _, cell := range board.LegalMoves() {
			_ = board.Play(cell) // it is legal
			visit(board)
			board.Undo()
		}
	}
	visit(grid.NewBoard(rulesOf("tictactoe 3x3")))
	slices.SortStableFunc(all, func(a, b contract.GridPlay) int { return len(a.Play) - len(b.Play) })
	return all
}

// fillBoard plays a game in which both sides avoid winning for as long as they can. It also returns some of the wins
// that they passed up.
func fillBoard(rng random, rules grid.Rules) (inputs []contract.GridPlay) {
	board := grid.NewBoard(rules)
	for !board.Outcome().Over() {
		cell := weighted(rng, board.LegalMoves(), func(cell grid.Cell) int {
			_ = board.Play(cell) // it is legal
			defer board.Undo()
			if board.Outcome().Status != ruling.Won {
				return 1000
			}
			if rng.percent(20) {
				inputs = append(inputs, contract.PlayOf(board))
			}
			return 1
		})
		_ = board.Play(cell)
		if rng.percent(10) {
			inputs = append(inputs, contract.PlayOf(board))
		}
	}
	inputs = append(inputs, contract.PlayOf(board), contract.PlayOf(board, anyMove(rng, rules)))
	inputs = append(inputs, loserCompletesALine(board)...)
	for range rng.between(1, board.Played()) {
		board.Undo()
	}
	return append(inputs, contract.PlayOf(board, anyMove(rng, rules)))
}

// loserCompletesALine plays on after a win, with a move that would have won for the other side.
func loserCompletesALine(won *grid.Board) []contract.GridPlay {
	board := *won
	if board.Outcome().Status != ruling.Won {
		return nil
	}
	board.Undo()
	board.Undo() // to the loser's last turn
	for _, cell := range board.LegalMoves() {
		next := board
		_ = next.Play(cell) // it is legal
		if next.Outcome().Winner == board.Turn().Side() {
			return []contract.GridPlay{contract.PlayOf(won, won.Rules().FormatMove(cell))}
		}
	}
	return nil
}

// anyMove may be on a cell that is taken, or just off the board.
func anyMove(rng random, rules grid.Rules) string {
	col, row := rng.IntN(rules.Width()), rng.IntN(rules.Height())
	switch rng.IntN(8) {
	case 0:
		col = rules.Width()
	case 1:
		row = rules.Height()
	case 2:
		row = -1
	}
	if rules.Gravity() && row < 0 {
		return "0"
	}
	if rules.Gravity() {
		return strconv.Itoa(col + 1)
	}
	return string(rune('a'+col)) + strconv.Itoa(row+1)
}

// buildShapes lays runs of one side's stones through one cell, and plays that cell last.
func buildShapes(rng random, rules grid.Rules) []contract.GridPlay {
	anywhere := func() grid.Cell { return grid.Cell{Col: rng.IntN(rules.Width()), Row: rng.IntN(rules.Height())} }
	focus, owner, lines := anywhere(), pick(rng, grid.X, grid.O), pick(rng, 1, 1, 2)
	lengths := []int{rules.K() - 1, rules.K(), rules.K(), rules.K() + 1, rules.K() + 2}
	if rules.Game() == "renju" && rng.percent(75) {
		focus = grid.Cell{Col: rng.between(3, rules.Width()-4), Row: rng.between(3, rules.Height()-4)}
		owner = pick(rng, grid.X, grid.X, grid.X, grid.X, grid.O)
		lines = pick(rng, 2, 2, 2, 3)
		lengths = []int{3, 3, 3, 3, 4}
	}
	var stones, blocks []grid.Cell
	for _, way := range rng.Perm(4)[:lines] {
		along := func(steps int) grid.Cell { return shifted(focus, way, steps) }
		steps := runWithGap(rng, pick(rng, lengths...))
		for _, step := range steps {
			stones = append(stones, along(step))
		}
		if rules.Game() == "renju" && rng.percent(20) {
			stones = append(stones, crossing(rng, along, way, steps)...)
		}
		for _, beyond := range []int{steps[0] - rng.between(1, 3), steps[len(steps)-1] + rng.between(1, 3)} {
			if rng.percent(25) {
				stones = append(stones, along(beyond))
			} else if rng.percent(25) {
				blocks = append(blocks, along(beyond))
			}
		}
	}
	rng.Shuffle(len(stones), func(i, j int) { stones[i], stones[j] = stones[j], stones[i] })

	board := grid.NewBoard(rules)
	for len(stones) > 0 || board.Turn() != owner {
		cell := anywhere()
		if board.Turn() == owner {
			cell, stones = stones[0], stones[1:]
		} else if len(blocks) > 0 {
			cell, blocks = blocks[0], blocks[1:]
		}
		if cell == focus {
			continue
		}
		_ = board.Play(cell) // a cell that is taken, or off the board, is left out
		if board.Outcome().Over() {
			board.Undo()
		}
	}
	refusal := board.Play(focus)
	if refusal == nil && rng.percent(10) {
		return []contract.GridPlay{contract.PlayOf(board), contract.PlayOf(board, anyMove(rng, rules))}
	}
	return []contract.GridPlay{contract.PlayOf(board)}
}

// shifted goes some steps from a cell, in one of the four ways that a line can run.
func shifted(cell grid.Cell, way, steps int) grid.Cell {
	return grid.Cell{Col: cell.Col + steps*[]int{1, 0, 1, 1}[way], Row: cell.Row + steps*[]int{0, 1, 1, -1}[way]}
}

// crossing returns the stones of a second run, which crosses a first at the cell that would lengthen it. In renju, a
// three counts only if that cell is not itself forbidden.
func crossing(rng random, along func(int) grid.Cell, way int, steps []int) (stones []grid.Cell) {
	free := steps[0]
	for slices.Contains(steps, free) {
		free++
	}
	across := (way + rng.between(1, 3)) % 4
	for _, step := range runWithGap(rng, pick(rng, 5, 5, 5, 6, 4)) {
		if step != 0 {
			stones = append(stones, shifted(along(free), across, step))
		}
	}
	return stones
}

// runWithGap returns the places of so many stones along a line, one of which is 0.
func runWithGap(rng random, length int) (steps []int) {
	gap := length
	if rng.percent(35) {
		gap = rng.between(1, length-1)
	}
	for i := range length {
		steps = append(steps, i+min(i/gap, 1))
	}
	origin := pick(rng, steps...)
	for i := range steps {
		steps[i] -= origin
	}
	return steps
}
