package grid

import "math/bits"

// A direction is one of the four ways in which a line can lie.
type direction int

const (
	across direction = iota
	upward
	rising
	falling
	directions
)

var steps = [directions]Cell{across: {1, 0}, upward: {0, 1}, rising: {1, 1}, falling: {1, -1}}

func (c Cell) moved(d direction, n int) Cell {
	return Cell{c.Col + n*steps[d].Col, c.Row + n*steps[d].Row}
}

// line returns which row, column or diagonal holds the cell, and how far along.
func (c Cell) line(d direction) (line int, bit uint) {
	switch d {
	case across:
		return c.Row, uint(c.Col)
	case upward:
		return c.Col, uint(c.Row)
	case rising:
		return c.Col - c.Row + MaxSize - 1, uint(c.Col)
	}
	return c.Col + c.Row, uint(c.Col)
}

// stones holds one side's cells as bits, four times over: by rows, by columns and by both diagonals. The length of
// the run through a cell then takes only two bit counts.
type stones [directions][2*MaxSize - 1]uint32

func (s *stones) has(c Cell) bool { return s[across][c.Row]>>uint(c.Col)&1 != 0 }

// flip adds a stone, or takes it away.
func (s *stones) flip(c Cell) {
	col, row := uint32(1)<<(c.Col&31), uint32(1)<<(c.Row&31)
	s[across][c.Row] ^= col
	s[upward][c.Col] ^= row
	s[rising][c.Col-c.Row+MaxSize-1] ^= col
	s[falling][c.Col+c.Row] ^= col
}

// adjacent counts the unbroken stones on each side of a cell, whatever the cell holds.
func (s *stones) adjacent(c Cell, d direction) (before, after int) {
	line, bit := c.line(d)
	word := s[d][line]
	return bits.LeadingZeros32(^(word << 1 << (^bit & 31))), bits.TrailingZeros32(^(word >> 1 >> (bit & 31)))
}

// length returns the length of the run that a stone on the cell is, or would be, part of.
func (s *stones) length(c Cell, d direction) int {
	before, after := s.adjacent(c, d)
	return before + 1 + after
}

// A run is an unbroken line of one side's stones, as long as it goes.
type run struct {
	first     Cell
	direction direction
	length    int
}

func (s *stones) run(c Cell, d direction) run {
	before, after := s.adjacent(c, d)
	return run{c.moved(d, -before), d, before + 1 + after}
}

func (r run) last() Cell { return r.first.moved(r.direction, r.length-1) }

// ends returns the cells just beyond the run, which may be off the board.
func (r run) ends() [2]Cell {
	return [2]Cell{r.first.moved(r.direction, -1), r.first.moved(r.direction, r.length)}
}

func (r run) cells() []Cell {
	cells := make([]Cell, r.length)
	for i := range cells {
		cells[i] = r.first.moved(r.direction, i)
	}
	return cells
}

func (r run) String() string { return r.first.String() + "-" + r.last().String() }

// completes reports whether a mark on the cell is, or would be, in a winning line.
// Every win in this package is found here or in runs, by the one test Rules.wins.
func (b *Board) completes(m Mark, c Cell) bool {
	s, r := b.of(m), &b.rules
	return r.wins(m, s.length(c, across)) || r.wins(m, s.length(c, upward)) ||
		r.wins(m, s.length(c, rising)) || r.wins(m, s.length(c, falling))
}

// runs returns all of a mark's runs whose length passes the test, in reading order
// from a1. A lone stone counts as one run, not four.
func (b *Board) runs(m Mark, test func(length int) bool) []run {
	var found []run
	s := b.of(m)
	for c := range b.cellsOf(m) {
		for d := range directions {
			before, after := s.adjacent(c, d)
			if before == 0 && test(after+1) && (after > 0 || d == across) {
				found = append(found, run{c, d, after + 1})
			}
		}
	}
	return found
}

func (b *Board) winningRuns(m Mark) []run {
	return b.runs(m, func(length int) bool { return b.rules.wins(m, length) })
}

// Lines returns the cells of each winning line, from left to right or upwards.
// One move can complete several. There are none unless the game was won by a line.
func (b *Board) Lines() [][]Cell {
	if b.end != wonByLine {
		return nil
	}
	var lines [][]Cell
	for _, r := range b.winningRuns(b.turn.other()) {
		lines = append(lines, r.cells())
	}
	return lines
}
