package plain

import "github.com/referee/referee/chess"

// A Board is a chess position. It is a value, and equal boards are equal positions.
type Board struct {
	Squares [64]chess.Piece
	Turn    chess.Color
	// Rights holds the corners whose rooks may still castle.
	Rights chess.SquareSet
	// EnPassant holds the square that a pawn has just stepped over, whether or not it can be taken.
	EnPassant chess.SquareSet
	// Clock counts the plies since the last capture or pawn move.
	Clock int
	// Chess960 has castling written as the king's move onto its rook.
	Chess960 bool
}

// A Move is a move that its piece could make if kings did not matter.
type Move struct {
	From, To  chess.Square
	Promotion chess.Role
	// EnPassant is set when the move takes the pawn beside From.
	EnPassant bool
	// Castling is set when the move is one. To is then the king's target, or in Chess960 its rook.
	Castling *Castling
}

// Victim returns the square of whatever the move captures.
func (m Move) Victim() chess.Square {
	if m.EnPassant {
		return chess.SquareAt(m.To.File(), m.From.Rank())
	}
	return m.To
}

// HomeRank returns the squares of a side's back rank.
func HomeRank(side chess.Color) chess.SquareSet { return 0xff << (56 * uint(side)) }

func (b *Board) where(test func(chess.Piece) bool) (squares chess.SquareSet) {
	for square, piece := range b.Squares {
		if piece != chess.NoPiece && test(piece) {
			squares |= 1 << square
		}
	}
	return squares
}

// Occupied returns the squares of all pieces.
func (b *Board) Occupied() chess.SquareSet { return b.where(func(chess.Piece) bool { return true }) }

// Pieces returns the squares of one side's pieces.
func (b *Board) Pieces(side chess.Color) chess.SquareSet {
	return b.where(func(p chess.Piece) bool { return p.Color() == side })
}

// All returns the squares of both sides' pieces of one role.
func (b *Board) All(role chess.Role) chess.SquareSet {
	return b.where(func(p chess.Piece) bool { return p.Role() == role })
}

// Ours returns the squares of the mover's pieces of one role.
func (b *Board) Ours(role chess.Role) chess.SquareSet {
	ours := chess.PieceOf(b.Turn, role)
	return b.where(func(p chess.Piece) bool { return p == ours })
}

// King returns the square of the mover's king.
func (b *Board) King() chess.Square { return b.Ours(chess.King).First() }

// Attackers returns the enemy pieces that attack a square.
func (b *Board) Attackers(square chess.Square) (attackers chess.SquareSet) {
	occupied := b.Occupied()
	for from := range occupied.All() {
		if piece := b.Squares[from]; piece.Color() != b.Turn && chess.Attacks(piece, from, occupied).Has(square) {
			attackers |= from.Set()
		}
	}
	return attackers
}

// Attacked reports whether the enemy attacks a square.
func (b *Board) Attacked(square chess.Square) bool { return b.Attackers(square) != 0 }

// Checkers returns the pieces that attack the mover's king.
func (b *Board) Checkers() chess.SquareSet { return b.Attackers(b.King()) }

// Pinners returns the pieces that would newly give check if a square were emptied.
func (b *Board) Pinners(square chess.Square) chess.SquareSet {
	without := *b
	without.Squares[square] = chess.NoPiece
	return without.Checkers() &^ b.Checkers()
}

// WithPieceMoved returns the board with one piece moved and nothing else changed.
func (b *Board) WithPieceMoved(from, to chess.Square) *Board {
	after := *b
	after.Squares[from], after.Squares[to] = chess.NoPiece, b.Squares[from]
	return &after
}

// Safe reports whether a move leaves the mover's king out of check.
func (b *Board) Safe(m Move) bool {
	after := b.WithPieceMoved(m.From, m.To)
	if m.EnPassant {
		after.Squares[m.Victim()] = chess.NoPiece
	}
	return after.Checkers() == 0
}

// Irreversible reports whether a move is a capture or a pawn's.
func (b *Board) Irreversible(m Move) bool {
	return b.Squares[m.From].Role() == chess.Pawn || b.Captures(m)
}

// Captures reports whether a move takes a piece.
func (b *Board) Captures(m Move) bool {
	return m.Castling == nil && b.Squares[m.Victim()] != chess.NoPiece
}

// Moves returns a side's moves, with no castling and no thought for its king.
// A pawn that reaches the last rank is not yet promoted.
func (b *Board) Moves(side chess.Color) []Move { return b.moves(b.Pieces(side), (*Board).PawnTargets) }

func (b *Board) moves(movers chess.SquareSet, pawnTargets func(*Board, chess.Square) chess.SquareSet) (moves []Move) {
	occupied, own := b.Occupied(), b.Pieces(b.Squares[movers.First()].Color())
	for from := range movers.All() {
		piece := b.Squares[from]
		targets := chess.Attacks(piece, from, occupied) &^ own
		if piece.Role() == chess.Pawn {
			if piece.Color() == b.Turn && targets&b.EnPassant != 0 {
				moves = append(moves, Move{From: from, To: b.EnPassant.First(), EnPassant: true})
			}
			targets = pawnTargets(b, from)
		}
		for to := range targets.All() {
			moves = append(moves, Move{From: from, To: to})
		}
	}
	return moves
}

// PawnTargets returns where a pawn can go, but for en passant.
func (b *Board) PawnTargets(from chess.Square) chess.SquareSet {
	return b.PawnCaptures(from) | b.Pushes(from, b.Occupied())
}

// PawnCaptures returns the enemy pieces that a pawn attacks.
func (b *Board) PawnCaptures(from chess.Square) chess.SquareSet {
	pawn := b.Squares[from]
	return chess.Attacks(pawn, from, 0) & b.Pieces(pawn.Color().Other())
}

// Pushes returns a pawn's steps forward, if these squares are occupied.
func (b *Board) Pushes(from chess.Square, occupied chess.SquareSet) chess.SquareSet {
	forward, home := 1, 1
	if b.Squares[from].Color() == chess.Black {
		forward, home = -1, 6
	}
	one := chess.SquareAt(from.File(), from.Rank()+forward).Set() &^ occupied
	if one == 0 || from.Rank() != home {
		return one
	}
	return one | chess.SquareAt(from.File(), home+2*forward).Set()&^occupied
}

// EnPassants returns the captures en passant, legal or not.
func (b *Board) EnPassants() (captures []Move) {
	if b.EnPassant == 0 {
		return nil
	}
	for _, m := range b.Moves(b.Turn) {
		if m.EnPassant {
			captures = append(captures, m)
		}
	}
	return captures
}

// Identity returns what makes two positions the same for repetition.
func (b *Board) Identity() Board {
	identity := Board{Squares: b.Squares, Turn: b.Turn, Rights: b.Rights}
	for _, capture := range b.EnPassants() {
		if b.Safe(capture) {
			identity.EnPassant = b.EnPassant
		}
	}
	return identity
}

// ClockAfter returns the halfmove clock after a move.
func (b *Board) ClockAfter(m Move) int {
	if b.Irreversible(m) {
		return 0
	}
	return b.Clock + 1
}
