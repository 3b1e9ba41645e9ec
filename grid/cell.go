package grid

import (
	"fmt"
	"math"
	"strconv"

	"github.com/referee/referee/ruling"
)

// A Mark is what a cell holds.
type Mark uint8

// The marks.
const (
	Empty Mark = iota
	X
	O
)

// ParseMark reads X or O in either letter case, or a blank: ".", "-", "_", "b" or a space.
func ParseMark(c rune) (m Mark, ok bool) {
	switch c {
	case 'X', 'x':
		return X, true
	case 'O', 'o':
		return O, true
	case '.', '-', '_', 'b', 'B', ' ':
		return Empty, true
	}
	return Empty, false
}

// Side returns the side that plays the mark, and "" for Empty.
func (m Mark) Side() ruling.Side {
	switch m {
	case X:
		return ruling.X
	case O:
		return ruling.O
	}
	return ""
}

// String returns "X", "O" or ".".
func (m Mark) String() string {
	if m == X || m == O {
		return string(m.Side())
	}
	return "."
}

func (m Mark) other() Mark { return X + O - m }

// A Cell is a place on a board, counted from 0 at the bottom left, which is a1.
type Cell struct{ Col, Row int }

// Pass is the move that places no stone, written "pass". It is on no board.
var Pass = Cell{math.MinInt8, math.MinInt8}

const passText = "pass"

// String names the cell, such as "h8". No letter is skipped.
func (c Cell) String() string {
	if c == Pass {
		return passText
	}
	if c.Col < 0 || c.Col >= MaxSize || c.Row < 0 {
		return fmt.Sprintf("(column %d, row %d)", c.Col+1, c.Row+1)
	}
	return string(rune('a'+c.Col)) + strconv.Itoa(c.Row+1)
}
