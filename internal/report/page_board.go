package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// A board is a position to be drawn in SVG, in which a square is one unit and row 0 is the top.
type board struct {
	Width, Height int
	Chess         bool
	// Squares has only those with a piece or a mark.
	Squares []square
	// Files and Ranks label the columns and the rows.
	Files   []string
	Ranks   []int
	Caption string
}

type square struct {
	Col, Row      int
	Piece         string
	White, Marked bool
}

// figurines are all the filled ones, which the page colours.
var figurines = map[rune]string{'k': "♚", 'q': "♛", 'r': "♜", 'b': "♝", 'n': "♞", 'p': "♟\ufe0e"}

// blankSquares spells out a FEN's runs of empty squares, and drops its marks of promoted pieces.
var blankSquares = strings.NewReplacer("1", ".", "2", "..", "3", "...", "4", "....",
	"5", ".....", "6", "......", "7", ".......", "8", "........", "~", "")

// boardOf returns nil for a fault with no position, and for a racket sport.
func boardOf(game string, fault *ruling.Fault) *board {
	kind, _ := games.Named(game)
	if fault.State == "" || kind.Family != games.Chess && kind.Family != games.Grid {
		return nil
	}
	b, placement := &board{Chess: kind.Family == games.Chess}, fault.State
	if b.Chess {
		placement, _, _ = strings.Cut(placement, " ")
		placement, _, _ = strings.Cut(blankSquares.Replace(placement), "[")
		b.Caption = map[bool]string{true: "White to move", false: "Black to move"}[strings.Contains(fault.State, " w ")]
	}
	rows := strings.Split(placement, "/")
	b.Width, b.Height = len(rows[0]), len(rows)
	for col := range b.Width {
		name := string(rune('a' + col))
		if kind.Name == "connect4" { // its moves and messages name columns by number
			name = strconv.Itoa(col + 1)
		}
		b.Files = append(b.Files, name)
	}
	for row, letters := range rows {
		b.Ranks = append(b.Ranks, b.Height-row)
		for col, letter := range letters {
			cell := grid.Cell{Col: col, Row: b.Height - 1 - row}
			s := square{Col: col, Row: row, Marked: slices.Contains(fault.Squares, cell.String())}
			if b.Chess {
				s.Piece, s.White = figurines[letter|' '], letter < 'a'
			} else if letter != '.' {
				s.Piece, s.White = string(letter), letter == 'O'
			}
			if s.Piece != "" || s.Marked {
				b.Squares = append(b.Squares, s)
			}
		}
	}
	return b
}
