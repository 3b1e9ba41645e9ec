package arbiter

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
)

func (c *Config) gridRules() grid.Rules {
	rules, _ := grid.ParseRules(c.Game, c.Rules) // they were checked when the match was opened
	return rules
}

func (c *Config) boardSize() int { return c.gridRules().Width() }

func (c *Config) cellsOf(play string) (cells []string) {
	for _, cell := range c.gridRules().Moves(play) {
		cells = append(cells, strings.ToLower(cell))
	}
	return cells
}

// maxGridBook bounds a book of gomoku or renju, which is read whole.
const maxGridBook = 64 << 20

var (
	offset      = lazy.Regexp(`-?\d{1,3} *, *-?\d{1,3}`)
	offsetsLine = lazy.Regexp(`(?m)^[-\d, \t]+$`)
)

// withOffsetsAsCells turns the lines of Gomocup's books, such as "0,0, 1,-1", into cells, such as
// "h8, i9". Each offset is from the centre, rightwards and downwards.
func withOffsetsAsCells(open func() (io.ReadCloser, error), size int) func() (io.ReadCloser, error) {
	cell := func(written []byte) []byte {
		right, down, _ := strings.Cut(strings.ReplaceAll(string(written), " ", ""), ",")
		x, _ := strconv.Atoi(right) // the pattern admits only numbers
		y, _ := strconv.Atoi(down)
		x, y = x+size/2, y+size/2
		if min(x, y) < 0 || max(x, y) >= size {
			return written
		}
		return []byte(grid.Cell{Col: x, Row: size - 1 - y}.String())
	}
	return func() (io.ReadCloser, error) {
		file, err := open()
		if err != nil {
			return nil, err
		}
		defer file.Close()
		book, err := io.ReadAll(io.LimitReader(text.Clean(charset.NewReader(file, nil)), maxGridBook+1))
		if len(book) > maxGridBook {
			return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxGridBook>>20)
		}
		book = offsetsLine().ReplaceAllFunc(book, func(line []byte) []byte { return offset().ReplaceAllFunc(line, cell) })
		return io.NopCloser(bytes.NewReader(book)), err
	}
}
