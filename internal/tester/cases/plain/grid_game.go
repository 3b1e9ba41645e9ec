package plain

import (
	"bytes"
	"slices"
	"strings"
)

// The results of a game of k in a row, beside the winner's mark.
const (
	Playing = "playing"
	Draw    = "draw"
)

// GridPlay is a game of k in a row.
type GridPlay struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Play  string `json:"play"`
}

// A Cell is a place on a grid. Its column and row are counted from 0, from the bottom left.
type Cell struct{ Col, Row int }

// A Direction is one step along a line.
type Direction struct{ Cols, Rows int }

// The directions in which a line can run.
var (
	Across  = Direction{1, 0}
	Upward  = Direction{0, 1}
	Rising  = Direction{1, 1}
	Falling = Direction{1, -1}
)

// A Position is the board of a game of k in a row.
type Position struct {
	Game             string
	Width, Height, K int
	// Cells holds 'X', 'O' and '.', row by row from the bottom left.
	Cells []byte
	// Turn is the mark that goes down next.
	Turn byte
	// Mark is the mark that went down last, on the cell Last.
	Mark byte
	Last Cell
}

func newPosition(in GridPlay) *Position {
	size, k, _ := strings.Cut(in.Rules, "k")
	width, height, _ := strings.Cut(size, "x")
	p := &Position{Game: in.Game, Width: Number(width), Height: Number(height), K: 5, Turn: 'X'}
	switch {
	case k != "":
		p.K = Number(k)
	case in.Game == "tictactoe":
		p.K = 3
	case in.Game == "connect4":
		p.K = 4
	}
	p.Cells = bytes.Repeat([]byte("."), p.Width*p.Height)
	return p
}

// At returns what a cell holds, and '#' off the board.
func (p *Position) At(cell Cell) byte {
	if cell.Col < 0 || cell.Col >= p.Width || cell.Row < 0 || cell.Row >= p.Height {
		return '#'
	}
	return p.Cells[cell.Row*p.Width+cell.Col]
}

// Along returns the cell that lies a number of steps from the last move.
func (p *Position) Along(d Direction, count int) Cell {
	return Cell{p.Last.Col + count*d.Cols, p.Last.Row + count*d.Rows}
}

// Line returns what the cells within reach of the last move hold. The last move is in the middle.
func (p *Position) Line(d Direction, reach int) (cells []byte) {
	for count := -reach; count <= reach; count++ {
		cells = append(cells, p.At(p.Along(d, count)))
	}
	return cells
}

// Opponent returns the other mark.
func Opponent(mark byte) byte { return 'X' + 'O' - mark }

// Put writes the next mark on a cell, and passes the turn.
func (p *Position) Put(cell Cell) {
	p.Cells[cell.Row*p.Width+cell.Col] = p.Turn
	p.Mark = p.Turn
	p.Last = cell
	p.Turn = Opponent(p.Turn)
}

// Place plays a move on a cell, and reports whether the move was accepted.
func Place(p *Position, cell Cell) bool {
	if p.At(cell) != '.' {
		return false
	}
	p.Put(cell)
	return true
}

// Drop plays a disc into a column, counted from 0, and reports whether the move was accepted.
func Drop(p *Position, col int) bool {
	if col < 0 || col >= p.Width {
		return false
	}
	for row := range p.Height {
		if p.Cells[row*p.Width+col] == '.' {
			p.Put(Cell{Col: col, Row: row})
			return true
		}
	}
	return false
}

// Directions returns the directions in which the last move is searched for a line.
func Directions(_ *Position) []Direction {
	return []Direction{Across, Upward, Rising, Falling}
}

// Run returns the length of the last move's line in a direction.
func Run(p *Position, d Direction) int {
	length := 1
	for _, sign := range []int{-1, 1} {
		for count := sign; ; count += sign {
			cell := p.Along(d, count)
			if p.At(cell) != p.Mark {
				break
			}
			length++
		}
	}
	return length
}

// LongEnough reports whether a line of this length wins for the side that has just moved.
func LongEnough(p *Position, length int) bool {
	if p.Game == "gomoku-standard" || p.Game == "renju" && p.Mark == 'X' {
		return length == p.K
	}
	return length >= p.K
}

// Result returns how the game stands after a move, given how it stood before, and whether the move made a
// winning line or a foul.
func Result(p *Position, before string, won, fouled bool) string {
	switch {
	case before != Playing:
		return Illegal
	case won:
		return string(rune(p.Mark))
	case fouled:
		return "O"
	case !slices.Contains(p.Cells, '.'):
		return Draw
	}
	return Playing
}

func (steps *Grid) accepts(p *Position, move string) bool {
	if p.Game == "connect4" {
		return steps.Drop(p, Number(move)-1)
	}
	return steps.Place(p, Cell{Col: int(move[0] - 'a'), Row: Number(move[1:]) - 1})
}

func (steps *Grid) answerGridGame(in GridPlay) (string, error) {
	p, result := newPosition(in), Playing
	for _, move := range strings.Fields(in.Play) {
		if !steps.accepts(p, move) {
			return Illegal, nil
		}
		wins := func(d Direction) bool { return steps.LongEnough(p, steps.Run(p, d)) }
		won := slices.ContainsFunc(steps.Directions(p), wins)
		result = steps.Result(p, result, won, steps.forbidden(p))
		if result == Illegal {
			break
		}
	}
	return result, nil
}
