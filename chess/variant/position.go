package variant

import (
	"github.com/referee/referee/chess"
)

// A Position is the board and all else that a FEN holds. Copy it freely. The
// zero Position is not a position: get one from [Rules.Start] or [Rules.ParseFEN].
type Position struct {
	byRole  [8]chess.SquareSet
	byColor [2]chess.SquareSet
	// castling holds the rooks that may still castle.
	castling, promoted chess.SquareSet
	board              [64]chess.Piece
	// pockets counts each side's pieces by role, and checks those that it has given.
	pockets [2][8]uint8
	checks  [2]uint8
	turn    chess.Color
	// passed is the square that a pawn has just stepped over, or notPassed.
	passed chess.Square
	// halfmoves is the fifty-move clock; ply is 0 before White's first move.
	halfmoves, ply int32
	rules          Rules
}

const notPassed = chess.A1

// Rules returns the variant being played.
func (p *Position) Rules() Rules { return p.rules }

func (p *Position) laws() laws { return table[p.rules].laws }

// Turn returns the side to move.
func (p *Position) Turn() chess.Color { return p.turn }

// PieceAt returns the piece on a square, or NoPiece.
func (p *Position) PieceAt(square chess.Square) chess.Piece { return p.board[square&63] }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() chess.SquareSet { return p.byColor[chess.White] | p.byColor[chess.Black] }

// Pieces returns the squares of one side's pieces of one role.
func (p *Position) Pieces(side chess.Color, role chess.Role) chess.SquareSet {
	return p.byColor[side&1] & p.byRole[role&7]
}

// HalfmoveClock counts the plies since the last capture or pawn move. A drop is neither.
func (p *Position) HalfmoveClock() int { return int(p.halfmoves) }

// MoveNumber is the number of the move to be played, counting from 1.
func (p *Position) MoveNumber() int { return int(p.ply/2 + 1) }

// IsCheck reports whether the side to move is in check, as the variant understands it.
func (p *Position) IsCheck() bool { return p.checkers(p.turn) != 0 }

// checkers returns the pieces that check a side's king, if it has one.
func (p *Position) checkers(side chess.Color) chess.SquareSet {
	king := p.Pieces(side, chess.King)
	if king == 0 {
		return 0
	}
	return p.laws().kingAttackers(p, king.First(), side, p.Occupied())
}

// put places a piece on an empty square.
func (p *Position) put(square chess.Square, piece chess.Piece) {
	p.board[square&63] = piece
	p.byRole[piece.Role()] |= square.Set()
	p.byColor[piece.Color()] |= square.Set()
}

// remove empties a square, and returns what stood there.
func (p *Position) remove(square chess.Square) chess.Piece {
	piece := p.board[square&63]
	p.board[square&63] = chess.NoPiece
	p.byRole[piece.Role()] &^= square.Set()
	p.byColor[piece.Color()] &^= square.Set()
	p.loseCastling(square, piece)
	return piece
}

// loseCastling takes the rights of a king or rook that leaves a square.
func (p *Position) loseCastling(square chess.Square, piece chess.Piece) {
	p.castling &^= square.Set()
	if piece.Role() == chess.King {
		p.castling &^= rankFor(piece.Color(), 1)
	}
}
