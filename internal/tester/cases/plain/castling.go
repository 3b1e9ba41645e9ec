package plain

import "github.com/referee/referee/chess"

// A Castling is the squares of one way to castle.
type Castling struct {
	// The king goes from King to Target, and the rook from Rook to RookTarget.
	King, Target, Rook, RookTarget chess.Square
}

// Span returns the squares from one to another on a rank, both included.
func Span(a, b chess.Square) chess.SquareSet {
	return max(a, b).Set()<<1 - min(a, b).Set()
}

// Crossed returns the squares that the king passes over.
func (c Castling) Crossed() chess.SquareSet {
	return Span(c.King, c.Target) &^ c.King.Set() &^ c.Target.Set()
}

// Path returns the squares that must be empty.
func (c Castling) Path() chess.SquareSet {
	return (Span(c.King, c.Target) | Span(c.Rook, c.RookTarget)) &^ c.King.Set() &^ c.Rook.Set()
}

// Castlings returns the ways in which the mover has the right to castle.
func (b *Board) Castlings() (castlings []Castling) {
	for rook := range (b.Rights & HomeRank(b.Turn)).All() {
		king, rank := b.King(), rook.Rank()
		if rook > king {
			castlings = append(castlings, Castling{king, chess.SquareAt(6, rank), rook, chess.SquareAt(5, rank)})
		} else {
			castlings = append(castlings, Castling{king, chess.SquareAt(2, rank), rook, chess.SquareAt(3, rank)})
		}
	}
	return castlings
}

// Unblocked reports whether nothing is in the way of the king or the rook.
func (b *Board) Unblocked(c Castling) bool { return b.Occupied()&c.Path() == 0 }

// AnyAttacked reports whether the enemy attacks one of the squares.
func (b *Board) AnyAttacked(squares chess.SquareSet) bool {
	for square := range squares.All() {
		if b.Attacked(square) {
			return true
		}
	}
	return false
}

// Castled returns the board with king and rook moved, and nothing else changed.
func (b *Board) Castled(c Castling) *Board {
	after := *b
	after.Squares[c.King], after.Squares[c.Rook] = chess.NoPiece, chess.NoPiece
	after.Squares[c.Target], after.Squares[c.RookTarget] = b.Squares[c.King], b.Squares[c.Rook]
	return &after
}

// SafeAfter reports whether the king is out of check once it has castled.
func (b *Board) SafeAfter(c Castling) bool { return b.Castled(c).Checkers() == 0 }

// SafeToCastle reports whether the king is safe where it starts, on its way, and where it ends.
func (b *Board) SafeToCastle(c Castling) bool {
	return !b.AnyAttacked(c.King.Set()|c.Crossed()) && b.SafeAfter(c)
}

// RightsLostBy returns the rights that end when the piece on a square moves or is taken.
func (b *Board) RightsLostBy(square chess.Square) chess.SquareSet {
	if piece := b.Squares[square]; piece.Role() == chess.King {
		return HomeRank(piece.Color())
	}
	return square.Set()
}

// RightsAfter returns the castling rights that are left after a move.
func (b *Board) RightsAfter(m Move) chess.SquareSet {
	return b.Rights &^ b.RightsLostBy(m.From) &^ b.RightsLostBy(m.To)
}
