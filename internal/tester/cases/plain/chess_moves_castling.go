package plain

import "slices"

// A Castling is one way to castle. The king goes from King to Target, and the rook from Rook to RookTarget.
type Castling struct{ King, Target, Rook, RookTarget Square }

// CastlingRooks returns the squares of the rooks that are considered for castling.
func CastlingRooks(b *Board) SquareSet {
	return b.Rights
}

// Castlings returns the ways in which the side to move would castle with rooks on these squares.
func (b *Board) Castlings(rooks SquareSet) (castlings []Castling) {
	king, rank := b.King(b.Turn), b.Turn.HomeRank()
	for _, rook := range rooks.List() {
		switch {
		case rook.Rank() != rank || king.Rank() != rank:
		case rook > king:
			castlings = append(castlings, Castling{king, SquareAt(6, rank), rook, SquareAt(5, rank)})
		default:
			castlings = append(castlings, Castling{king, SquareAt(2, rank), rook, SquareAt(3, rank)})
		}
	}
	return castlings
}

func (b *Board) castlingMove(c Castling) Move {
	if b.Chess960 {
		return Move{From: c.King, To: c.Rook, Castling: &c}
	}
	return Move{From: c.King, To: c.Target, Castling: &c}
}

// Unblocked reports whether there is room to castle.
func Unblocked(b *Board, c Castling) bool {
	for _, square := range append(Span(c.King, c.Target), Span(c.Rook, c.RookTarget)...) {
		if square != c.King && square != c.Rook && b.Squares[square] != Empty {
			return false
		}
	}
	return true
}

// MayCastle judges a castling for which the side has the right and the room.
func MayCastle(b *Board, c Castling) bool {
	if slices.ContainsFunc(Span(c.King, c.Target), b.Attacked) {
		return false
	}
	return !b.Emptied(c.Rook).Attacked(c.Target)
}

// Castled returns the board after the king and the rook have moved. The turn has not passed.
func Castled(b Board, c Castling) *Board {
	b.Squares[c.King] = Empty
	b.Squares[c.Rook] = Empty
	b.Squares[c.RookTarget] = PieceOf(b.Turn, Rook)
	b.Squares[c.Target] = PieceOf(b.Turn, King)
	return &b
}

// WithoutRank returns the set with the squares of a rank taken out.
func (s SquareSet) WithoutRank(rank int) SquareSet { return s &^ (0xff << (8 * rank)) }

// RightsAfter returns the castling rights that stand after a move.
func RightsAfter(b *Board, m Move) SquareSet {
	rights := b.Rights
	if b.Squares[m.From].Role() == King {
		rights = rights.WithoutRank(b.Turn.HomeRank())
	}
	rights = rights.Without(m.From)
	rights = rights.Without(m.To)
	return rights
}
