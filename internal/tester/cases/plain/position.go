package plain

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/ruling"
)

// A Position is the board of a game of k in a row, just after a move.
type Position struct {
	Game             string
	Width, Height, K int
	// Cells holds 'X', 'O' and '.', row by row from a1.
	Cells []byte
	// Mark has just been put on Last.
	Mark byte
	Last grid.Cell

	rules grid.Rules
}

// A Direction is a step along a line.
type Direction struct{ Cols, Rows int }

// The four directions in which a line can run.
var (
	Across     = Direction{1, 0}
	Upward     = Direction{0, 1}
	Rising     = Direction{1, 1}
	Falling    = Direction{1, -1}
	Directions = []Direction{Across, Upward, Rising, Falling}
)

// At returns what a cell holds, and '#' off the board.
func (p *Position) At(col, row int) byte {
	if col < 0 || col >= p.Width || row < 0 || row >= p.Height {
		return '#'
	}
	return p.Cells[row*p.Width+col]
}

// Along returns what lies so many steps from the last move.
func (p *Position) Along(direction Direction, steps int) byte {
	return p.At(p.Last.Col+steps*direction.Cols, p.Last.Row+steps*direction.Rows)
}

// Line returns the cells within reach of the last move, which is in the middle.
func (p *Position) Line(direction Direction, reach int) (cells []byte) {
	for steps := -reach; steps <= reach; steps++ {
		cells = append(cells, p.Along(direction, steps))
	}
	return cells
}

// Run returns the length of the unbroken line through the last move.
func (p *Position) Run(direction Direction) int {
	before, after := 0, 0
	for p.Along(direction, -before-1) == p.Mark {
		before++
	}
	for p.Along(direction, after+1) == p.Mark {
		after++
	}
	return before + 1 + after
}

// Full reports whether no cell is empty.
func (p *Position) Full() bool { return !slices.Contains(p.Cells, '.') }

// LongEnough reports whether a run of this length wins for the mover.
func (p *Position) LongEnough(run int) bool {
	exactly := p.Game == "gomoku-standard" || p.Game == "renju" && p.Mark == 'X'
	return run == p.K || run > p.K && !exactly
}

// Wins reports whether the last move made a winning line.
func (p *Position) Wins() bool {
	return slices.ContainsFunc(Directions, func(direction Direction) bool { return p.LongEnough(p.Run(direction)) })
}

// with returns the position after another stone of the same mark, so many steps from the last.
func (p *Position) with(direction Direction, steps int) *Position {
	next := *p
	next.Last = grid.Cell{Col: p.Last.Col + steps*direction.Cols, Row: p.Last.Row + steps*direction.Rows}
	next.Cells = slices.Clone(p.Cells)
	next.Cells[next.Last.Row*p.Width+next.Last.Col] = p.Mark
	return &next
}

var straightFour = regexp.MustCompile(`^[^X]\.XXXX\.[^X]$`)

// StraightFours returns the positions in which one more stone of X's has made the last move part
// of four in a row, which a stone at either end would turn into exactly five.
func (p *Position) StraightFours(direction Direction) (fours []*Position) {
	for steps := -3; steps <= 3; steps++ {
		if p.Along(direction, steps) != '.' {
			continue
		}
		// Seven cells each way from the last move hold any four through it, its ends, and what lies beyond them.
		line := p.Line(direction, 7)
		line[7+steps] = 'X'
		first := bytes.LastIndexFunc(line[:7], func(cell rune) bool { return cell != 'X' }) + 1
		joined := first <= 7+steps && 7+steps < first+4
		if joined && first >= 2 && straightFour.Match(line[first-2:first+6]) {
			fours = append(fours, p.with(direction, steps))
		}
	}
	return fours
}

// Foul returns what renju forbids about the last move, or "". That is left to package grid.
func (p *Position) Foul() ruling.Code {
	if p.Game != "renju" || p.Mark != 'X' {
		return ""
	}
	before := slices.Clone(p.Cells)
	before[p.Last.Row*p.Width+p.Last.Col] = '.'
	rows := slices.Collect(slices.Chunk(before, p.Width))
	slices.Reverse(rows)
	if board, err := grid.ComposeBoard(p.rules, string(bytes.Join(rows, []byte("/"))), grid.X); err == nil {
		if foul := board.Forbidden(p.Last); foul != nil {
			return foul.Code
		}
	}
	return ""
}
