package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/ruling"
)

// The inks of the squares. Pieces are black on them, and told apart by their figurines.
const (
	lightSquare  Ink = "38;5;16;48;5;223"
	darkSquare   Ink = "38;5;16;48;5;179"
	markedSquare Ink = "38;5;16;48;5;210"
)

// Figurines turns the letters of FEN into pieces, and an empty square into a space.
var Figurines = strings.NewReplacer(
	"K", "♔", "Q", "♕", "R", "♖", "B", "♗", "N", "♘", "P", "♙",
	"k", "♚", "q", "♛", "r", "♜", "b", "♝", "n", "♞", "p", "♟\ufe0e", ".", " ",
)

// chessboard draws a fault's position from White's side, with brackets around its squares.
func chessboard(rules anychess.Rules, f *ruling.Fault, style Style) string {
	position, _, err := rules.Start(f.State)
	if err != nil {
		return ""
	}
	var board strings.Builder
	for rank := 7; rank >= 0; rank-- {
		row := style.Paint(Faint, string(rune('1'+rank))) + " "
		for file := range 8 {
			square := chess.SquareAt(file, rank)
			piece := string(position.PieceAt(square).Letter())
			if style.Color {
				piece = Figurines.Replace(piece)
			}
			if slices.Contains(f.Squares, square.String()) {
				row += style.Paint(markedSquare, "["+piece+"]")
			} else {
				row += style.Paint([2]Ink{darkSquare, lightSquare}[(file+rank)%2], " "+piece+" ")
			}
		}
		if rank == 0 || rank == 7 {
			row += "   " + sideNote(position, chess.Color(rank/7), style)
		}
		board.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	board.WriteString(style.Paint(Faint, "   a  b  c  d  e  f  g  h    "+position.Turn().String()+" to move") + "\n")
	return board.String()
}

// sideNote gives what a side has off the board: its pocket, or its count of checks.
func sideNote(position anychess.Position, side chess.Color, style Style) string {
	switch _, p := position.Unwrap(); position.Rules().Variant {
	case variant.Crazyhouse:
		pocket := strings.Join(strings.Split(p.Pocket(side), ""), " ")
		return style.Paint(Faint, side.String()+"'s pocket: ") + cmp.Or(pocket, "empty")
	case variant.ThreeCheck:
		return style.Paint(Faint, side.String()+"'s checks: ") + fmt.Sprint(p.ChecksGiven(side), " of 3")
	default:
		return ""
	}
}
