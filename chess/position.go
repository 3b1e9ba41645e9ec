package chess

// A Variant says where the king and rooks may castle from.
type Variant uint8

// The variants.
const (
	Standard Variant = iota
	Chess960
)

// A Position is the board and all else that a FEN holds. Each side has one
// king, and the side that has just moved is not in check. Copy it freely.
// The zero Position is not a position: to place pieces one by one, use a [Setup].
type Position struct {
	byRole  [8]SquareSet
	byColor [2]SquareSet
	// castling holds the rooks that may still castle.
	castling SquareSet
	board    [64]Piece
	// halfmoves is the fifty-move clock; ply is 0 before White's first move.
	halfmoves, ply int32
	turn           Color
	// passed is the square that a pawn has just stepped over, or notPassed.
	passed  Square
	variant Variant
}

// notPassed means that there is no en passant square. It can be a1, since no pawn steps over that.
const notPassed = A1

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn & 1 }

// Variant returns the variant being played.
func (p *Position) Variant() Variant { return p.variant }

// PieceAt returns the piece on a square, or NoPiece.
func (p *Position) PieceAt(square Square) Piece { return p.board[square&63] }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() SquareSet { return p.byColor[White] | p.byColor[Black] }

// ByColor returns the squares of one side's pieces.
func (p *Position) ByColor(color Color) SquareSet { return p.byColor[color&1] }

// ByRole returns the squares of both sides' pieces of one role.
func (p *Position) ByRole(role Role) SquareSet { return p.byRole[role&7] }

// Pieces returns the squares of one side's pieces of one role.
func (p *Position) Pieces(color Color, role Role) SquareSet {
	return p.byColor[color&1] & p.byRole[role&7]
}

// King returns the square of a side's king.
func (p *Position) King(color Color) Square { return p.Pieces(color, King).First() }

// CastlingRooks returns the squares of the rooks that still have the right to castle.
func (p *Position) CastlingRooks() SquareSet { return p.castling }

// EnPassant returns the square on which a pawn can legally capture en passant.
func (p *Position) EnPassant() (Square, bool) {
	if p.enPassantCapturers() == 0 {
		return 0, false
	}
	return p.passed, true
}

// HalfmoveClock counts the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmoves) }

// MoveNumber is the number of the move to be played, counting from 1.
func (p *Position) MoveNumber() int { return int(p.ply/2 + 1) }

// Checkers returns the pieces that give check to the side to move.
func (p *Position) Checkers() SquareSet {
	return p.attackers(p.King(p.turn), p.turn.Other(), p.Occupied())
}

// IsCheck reports whether the side to move is in check.
func (p *Position) IsCheck() bool { return p.isAttacked(p.King(p.turn), p.Occupied()) }

// Attackers returns the pieces of one side that attack a square, whatever stands on it. Pinned pieces count.
func (p *Position) Attackers(square Square, by Color) SquareSet {
	return p.attackers(square, by, p.Occupied())
}

// Pinned returns a side's pieces that stand alone between their king and an enemy bishop, rook or queen.
func (p *Position) Pinned(color Color) SquareSet {
	_, pinned := p.checkersAndPinned(color)
	return pinned
}

// Pinner returns the enemy that pins the piece on a square to its king, if one does.
func (p *Position) Pinner(square Square) (Square, bool) {
	color := p.PieceAt(square).Color()
	king := p.King(color)
	for enemy := range p.attackersOnEmptyBoard(king, color).All() {
		if between(king, enemy)&p.Occupied() == square.Set() {
			return enemy, true
		}
	}
	return 0, false
}

// attackersOnEmptyBoard returns the enemies of a side that would attack a square if nothing stood between.
func (p *Position) attackersOnEmptyBoard(square Square, side Color) SquareSet {
	from := square.geometry()
	return p.byColor[side&1^1] & (from.pawn[side&1]&p.byRole[Pawn] |
		from.knight&p.byRole[Knight] | from.king&p.byRole[King] |
		from.diagonals&(p.byRole[Bishop]|p.byRole[Queen]) | from.straights&(p.byRole[Rook]|p.byRole[Queen]))
}

// isAttacked reports whether the side not to move would attack a square if only the given squares were occupied.
func (p *Position) isAttacked(square Square, occupied SquareSet) bool {
	return !areBlocked(p.attackersOnEmptyBoard(square, p.turn), square, occupied)
}

// areBlocked reports whether something stands between each of the pieces and a square.
func areBlocked(pieces SquareSet, square Square, occupied SquareSet) bool {
	for pieces != 0 && between(square, pieces.First())&occupied != 0 {
		pieces = pieces.withoutFirst()
	}
	return pieces == 0
}

// attackers returns the pieces of one side that would attack a square if only
// the given squares were occupied.
func (p *Position) attackers(square Square, by Color, occupied SquareSet) SquareSet {
	pieces := p.attackersOnEmptyBoard(square, by.Other())
	for piece := range pieces.All() {
		if between(square, piece)&occupied != 0 {
			pieces &^= piece.Set()
		}
	}
	return pieces
}

// put places a piece on an empty square.
func (p *Position) put(square Square, piece Piece) {
	p.board[square&63] = piece
	p.byRole[piece.Role()] |= square.Set()
	p.byColor[piece.Color()] |= square.Set()
}

// remove empties a square, and returns what stood there.
func (p *Position) remove(square Square) Piece {
	piece := p.board[square&63]
	p.board[square&63] = NoPiece
	p.byRole[piece.Role()] &^= square.Set()
	p.byColor[piece.Color()] &^= square.Set()
	return piece
}
