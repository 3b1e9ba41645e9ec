package grid

import (
	"slices"

	"github.com/referee/referee/ruling"
)

// maxStackStates bounds the search for an order of play, at a bit for each state.
// It covers every board of up to 8 columns and 7 rows.
const maxStackStates = 1 << 24

// checkStackOrder makes sure that the discs can be removed in turn, starting with one
// of the candidates for the last move.
func (b *Board) checkStackOrder(mover Mark, lines []run, candidates []Cell) *ruling.Fault {
	candidates = slices.DeleteFunc(candidates, func(c Cell) bool { return c.Row != b.height(c.Col)-1 })
	switch {
	case len(candidates) > 0:
	case len(lines) > 0:
		fault := unreachable("every disc that could have completed %s's line %s has another on top of it",
			mover, lines[0])
		return withCells(fault, lines[0].cells()...)
	default:
		return unreachable("%s moved last, but has no disc on top of a column", mover)
	}
	candidates = slices.DeleteFunc(candidates, func(c Cell) bool { return !b.inPlayWithout(mover, c) })
	if len(candidates) == 0 {
		return noLastMove(mover, lines)
	}
	search, fits := newStackSearch(b)
	if !fits || slices.ContainsFunc(candidates, func(c Cell) bool { return search.remove(mover, c.Col) }) {
		return nil
	}
	return unreachable("no order of moves, with X and O taking turns, stacks the discs like this")
}

// A stackSearch looks for an order of play by taking discs off the board. Its state is the heights of the columns,
// packed into one number.
type stackSearch struct {
	board   *Board
	heights [MaxSize]int
	weights [MaxSize]int
	state   int
	seen    []uint64
}

func newStackSearch(b *Board) (s *stackSearch, fits bool) {
	s = &stackSearch{board: b}
	states := 1
	for col := range b.rules.width {
		s.heights[col], s.weights[col] = b.height(col), states
		states *= s.heights[col] + 1
		if states > maxStackStates {
			return nil, false
		}
	}
	s.state, s.seen = states-1, make([]uint64, states/64+1)
	return s, true
}

// remove reports whether the board can be emptied by removing m's disc from a column first.
func (s *stackSearch) remove(m Mark, col int) bool {
	if s.heights[col] == 0 || !s.board.of(m).has(Cell{col, s.heights[col] - 1}) {
		return false
	}
	next := s.state - s.weights[col]
	if next == 0 {
		return true
	}
	if s.seen[next/64]>>(next%64)&1 != 0 {
		return false
	}
	s.seen[next/64] |= 1 << (next % 64)
	s.heights[col], s.state = s.heights[col]-1, next
	emptied := false
	for other := 0; other < s.board.rules.width && !emptied; other++ {
		emptied = s.remove(m.other(), other)
	}
	s.heights[col], s.state = s.heights[col]+1, next+s.weights[col]
	return emptied
}
