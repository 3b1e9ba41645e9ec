package plain

import (
	"math/bits"
	"unicode"
)

// A Color is one side in chess.
type Color int

// The colours.
const (
	White Color = iota
	Black
)

// Other returns the opposing colour.
func (c Color) Other() Color { return 1 - c }

// HomeRank returns the rank on which the colour's king starts, counted from 0.
func (c Color) HomeRank() int { return 7 * int(c) }

// Forward returns what a pawn's step adds to its rank.
func (c Color) Forward() int { return 1 - 2*int(c) }

// A Role is a kind of piece, as its upper-case letter.
type Role rune

// The roles.
const (
	Pawn   Role = 'P'
	Knight Role = 'N'
	Bishop Role = 'B'
	Rook   Role = 'R'
	Queen  Role = 'Q'
	King   Role = 'K'
)

// A Piece is its letter in a FEN: upper case for White, and lower case for Black.
type Piece byte

// Empty stands on a square that has no piece.
const Empty Piece = '.'

// PieceOf returns a side's piece of a role.
func PieceOf(side Color, role Role) Piece {
	if side == Black {
		return Piece(unicode.ToLower(rune(role)))
	}
	return Piece(role)
}

// Role returns the kind of the piece.
func (p Piece) Role() Role { return Role(unicode.ToUpper(rune(p))) }

// Color returns the owner of a piece, which must not be Empty.
func (p Piece) Color() Color {
	if p >= 'a' {
		return Black
	}
	return White
}

// Is reports whether a side owns the piece.
func (p Piece) Is(side Color) bool { return p != Empty && p.Color() == side }

// A Square is a number from 0 for a1 and 1 for b1 up to 63 for h8.
type Square int

// NoSquare stands where there is no square.
const NoSquare Square = -1

// SquareAt returns the square of a file and a rank, both counted from 0, or NoSquare off the board.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return NoSquare
	}
	return Square(8*rank + file)
}

// ParseSquare reads a name such as "e4". It returns NoSquare for any other text.
func ParseSquare(name string) Square {
	if len(name) != 2 {
		return NoSquare
	}
	return SquareAt(int(name[0])-'a', int(name[1])-'1')
}

// File returns the square's file, counted from 0.
func (s Square) File() int { return int(s) % 8 }

// Rank returns the square's rank, counted from 0.
func (s Square) Rank() int { return int(s) / 8 }

// Name returns a name such as "e4".
func (s Square) Name() string { return string([]byte{byte('a' + s.File()), byte('1' + s.Rank())}) }

// Distance returns how many files and how many ranks apart two squares are.
func Distance(a, b Square) (files, ranks int) {
	return max(a.File()-b.File(), b.File()-a.File()), max(a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

// Span returns the squares of a rank in order from first to last, both included.
func Span(first, last Square) (squares []Square) {
	step := Square(1)
	if last < first {
		step = -1
	}
	for square := first; square != last; square += step {
		squares = append(squares, square)
	}
	return append(squares, last)
}

// A SquareSet has one bit for each square.
type SquareSet uint64

// Has reports whether a square is in the set.
func (s SquareSet) Has(square Square) bool { return s&(1<<uint(square)) != 0 }

// With returns the set with a square added.
func (s SquareSet) With(square Square) SquareSet { return s | 1<<uint(square) }

// Without returns the set with a square taken out.
func (s SquareSet) Without(square Square) SquareSet { return s &^ (1 << uint(square)) }

// Count returns the number of squares in the set.
func (s SquareSet) Count() int { return bits.OnesCount64(uint64(s)) }

// List returns the squares in rising order.
func (s SquareSet) List() (squares []Square) {
	for ; s != 0; s &= s - 1 {
		squares = append(squares, Square(bits.TrailingZeros64(uint64(s))))
	}
	return squares
}

// A Board is a position in chess.
type Board struct {
	Squares [64]Piece
	Turn    Color
	// Rights holds the squares of the rooks that have the right to castle.
	Rights SquareSet
	// EnPassant is the square that a pawn has just stepped over, or NoSquare.
	EnPassant Square
	// Clock and Number are the last two fields of a FEN.
	Clock, Number int
	// Plies counts the moves that have been played since the FEN was read.
	Plies    int
	Chess960 bool
}

// Pieces returns the squares of a side's pieces.
func (b *Board) Pieces(side Color) (squares SquareSet) {
	for square := range Square(64) {
		if b.Squares[square].Is(side) {
			squares = squares.With(square)
		}
	}
	return squares
}

// All returns the squares of both sides' pieces of a role.
func (b *Board) All(role Role) (squares SquareSet) {
	for square := range Square(64) {
		if b.Squares[square].Role() == role {
			squares = squares.With(square)
		}
	}
	return squares
}

// King returns the square of a side's king, or NoSquare.
func (b *Board) King(side Color) Square {
	king := PieceOf(side, King)
	for square := range Square(64) {
		if b.Squares[square] == king {
			return square
		}
	}
	return NoSquare
}

// Shift moves a piece, and changes nothing else.
func (b *Board) Shift(from, to Square) {
	piece := b.Squares[from]
	b.Squares[from] = Empty
	b.Squares[to] = piece
}

// Attacks reports whether the piece on one square attacks another square.
func (b *Board) Attacks(from, to Square) bool {
	files, ranks := Distance(from, to)
	straight, diagonal := (files == 0) != (ranks == 0), files == ranks && files > 0
	switch piece := b.Squares[from]; piece.Role() {
	case Pawn:
		return files == 1 && to.Rank() == from.Rank()+piece.Color().Forward()
	case Knight:
		return files*ranks == 2
	case Bishop:
		return diagonal && b.clearBetween(from, to)
	case Rook:
		return straight && b.clearBetween(from, to)
	case Queen:
		return (straight || diagonal) && b.clearBetween(from, to)
	case King:
		return max(files, ranks) == 1
	}
	return false
}

// clearBetween reports whether no piece stands between two squares of a rank, a file or a diagonal.
func (b *Board) clearBetween(from, to Square) bool {
	files, ranks := Distance(from, to)
	step := (to - from) / Square(max(files, ranks))
	for square := from + step; square != to; square += step {
		if b.Squares[square] != Empty {
			return false
		}
	}
	return true
}

// Attackers returns the pieces of the side not to move that attack a square.
func (b *Board) Attackers(square Square) (attackers SquareSet) {
	for from := range Square(64) {
		if b.Squares[from].Is(b.Turn.Other()) && b.Attacks(from, square) {
			attackers = attackers.With(from)
		}
	}
	return attackers
}

// Attacked reports whether the side not to move attacks a square.
func (b *Board) Attacked(square Square) bool { return b.Attackers(square) != 0 }

// Checkers returns the pieces that attack the king of the side to move.
func (b *Board) Checkers() SquareSet { return b.Attackers(b.King(b.Turn)) }

// Pinners returns the pieces that would newly give check if a square were emptied.
func (b *Board) Pinners(square Square) SquareSet { return b.Emptied(square).Checkers() &^ b.Checkers() }

// Emptied returns a copy of the board with nothing on a square.
func (b *Board) Emptied(square Square) *Board {
	emptied := *b
	emptied.Squares[square] = Empty
	return &emptied
}
