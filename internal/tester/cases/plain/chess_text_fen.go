package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// readFEN returns the first position of a line.
func (steps *Chess) readFEN(line Line) *Board {
	fields := strings.Fields(line.FEN)
	b := &Board{Chess960: line.Game == "chess960"}
	placement := fields[0]
	for count := 1; count <= 8; count++ {
		placement = strings.ReplaceAll(placement, strconv.Itoa(count), strings.Repeat(".", count))
	}
	for i, row := range strings.Split(placement, "/") {
		for file, letter := range row {
			b.Squares[SquareAt(file, 7-i)] = Piece(letter)
		}
	}
	if fields[1] == "b" {
		b.Turn = Black
	}
	for _, letter := range strings.Trim(fields[2], "-") {
		b.Rights = b.Rights.With(steps.readRight(b, Piece(letter)))
	}
	b.EnPassant = steps.ReadEnPassant(fields[3])
	b.Clock = steps.ReadClock(fields[4])
	b.Number = steps.ReadNumber(fields[5])
	return b
}

// readRight returns the square of the rook that a letter of the castling field names.
func (steps *Chess) readRight(b *Board, letter Piece) Square {
	side := letter.Color()
	switch letter.Role() {
	case King:
		return steps.WingRook(b, side, SquareAt(7, side.HomeRank()))
	case Queen:
		return steps.WingRook(b, side, SquareAt(0, side.HomeRank()))
	}
	return SquareAt(int(letter.Role()-'A'), side.HomeRank())
}

// WingRook returns the square of the rook that K or Q names in a FEN, given the corner of that wing.
func WingRook(b *Board, side Color, corner Square) Square {
	for _, square := range Span(corner, b.King(side)) {
		if b.Squares[square] == PieceOf(side, Rook) {
			return square
		}
	}
	return NoSquare
}

// ReadEnPassant returns the en passant square of a new position, given the fourth field of its FEN.
func ReadEnPassant(field string) Square {
	return ParseSquare(field)
}

// ReadClock returns the halfmove clock of a new position, given the fifth field of its FEN.
func ReadClock(field string) int {
	return Number(field)
}

// ReadNumber returns the move number of a new position, given the sixth field of its FEN.
func ReadNumber(field string) int {
	return Number(field)
}

// WriteRight returns the letter in a FEN of a rook's right to castle.
func WriteRight(b *Board, side Color, rook Square) Piece {
	wing, corner := Queen, SquareAt(0, rook.Rank())
	if rook > b.King(side) {
		wing, corner = King, SquareAt(7, rook.Rank())
	}
	for _, square := range Span(rook, corner)[1:] {
		if b.Squares[square] == PieceOf(side, Rook) {
			return PieceOf(side, Role('A'+rook.File()))
		}
	}
	return PieceOf(side, wing)
}

func (steps *Chess) writeFEN(b *Board) string {
	rights := ""
	for _, side := range []Color{White, Black} {
		for _, rook := range Span(SquareAt(7, side.HomeRank()), SquareAt(0, side.HomeRank())) {
			if b.Rights.Has(rook) {
				rights += string(rune(steps.WriteRight(b, side, rook)))
			}
		}
	}
	enPassant := "-"
	if slices.ContainsFunc(b.EnPassants(), func(m Move) bool { return steps.Legal(b, m) }) {
		enPassant = b.EnPassant.Name()
	}
	turn := "wb"[b.Turn]
	return fmt.Sprintf("%s %c %s %s %d %d", b.placement(), turn, cmp.Or(rights, "-"), enPassant, b.Clock, b.Number)
}

// placement returns the first field of the FEN.
func (b *Board) placement() string {
	rows := make([]string, 8)
	for square := range Square(64) {
		rows[7-square.Rank()] += string(rune(b.Squares[square]))
	}
	placement := strings.Join(rows, "/")
	for count := 8; count > 0; count-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(".", count), strconv.Itoa(count))
	}
	return placement
}

func (steps *Chess) answerFEN(line Line) (string, error) {
	boards, err := steps.play(line)
	if err != nil {
		return "", err
	}
	return steps.writeFEN(last(boards)), nil
}
