package chess

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// A Color is White or Black.
type Color uint8

// The colours.
const (
	White Color = iota
	Black
)

// ColorOf returns the colour that plays a side. Any side but Black gives White.
func ColorOf(side ruling.Side) Color {
	if side == ruling.Black {
		return Black
	}
	return White
}

// Other returns the opponent.
func (c Color) Other() Color { return c ^ 1 }

// Side returns the colour as a verdict names it.
func (c Color) Side() ruling.Side { return [2]ruling.Side{ruling.White, ruling.Black}[c&1] }

// String returns "white" or "black".
func (c Color) String() string { return string(c.Side()) }

// player names the colour as the subject of a sentence.
func (c Color) player() string { return [2]string{"White", "Black"}[c&1] }

func (c Color) backRank() SquareSet { return rank1 << (56 * (c & 1)) }

// rank returns the nth rank from this colour's side, counting from 1.
func (c Color) rank(n int) SquareSet { return rankSet((n - 1) ^ 7*int(c&1)) }

// forward is what a pawn's step adds to its square.
func (c Color) forward() int { return 8 - 16*int(c&1) }

// A Role is a kind of piece, of either colour.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
	// unknownRole stands for a promotion to a letter that names no piece.
	unknownRole
)

const roleLetters = ".PNBRQK?"

// String returns the role's name, such as "knight".
func (r Role) String() string {
	return [8]string{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king", "unknown piece"}[r&7]
}

func (r Role) letter() byte { return roleLetters[r&7] }

// roleOf reads a piece letter in either case, and gives NoRole for anything else.
func roleOf(letter byte) Role {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	return Role(strings.IndexByte(roleLetters[Pawn:King+1], letter) + 1)
}

// A Piece is a role in a colour.
type Piece uint8

// NoPiece is what stands on an empty square.
const NoPiece Piece = 0

// PieceOf returns the piece of that colour and role.
func PieceOf(color Color, role Role) Piece { return Piece(color&1)<<3 | Piece(role&7) }

// Color returns the piece's colour.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Role returns the piece's role, which is NoRole for NoPiece.
func (p Piece) Role() Role { return Role(p & 7) }

// Letter returns the piece as FEN writes it, and '.' for NoPiece.
func (p Piece) Letter() byte { return (roleLetters + ".pnbrqk?")[p&15] }

// String returns the piece's name, such as "white knight".
func (p Piece) String() string {
	if p == NoPiece {
		return NoRole.String()
	}
	return p.Color().String() + " " + p.Role().String()
}

// pieceOf reads a FEN letter, and gives NoPiece for anything else.
func pieceOf(letter byte) Piece {
	switch role := roleOf(letter); {
	case role == NoRole:
		return NoPiece
	case letter >= 'a':
		return PieceOf(Black, role)
	default:
		return PieceOf(White, role)
	}
}
