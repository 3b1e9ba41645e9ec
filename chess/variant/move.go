package variant

import (
	"github.com/referee/referee/chess"
)

// A Move is the same type in the whole chess family.
type Move = chess.Move

func isDrop(m Move) bool { return m.Dropped() != chess.NoRole }

func letter(side chess.Color, role chess.Role) byte { return chess.PieceOf(side, role).Letter() }

func (p *Position) isCapture(m Move) bool {
	return m.IsEnPassant() || p.byColor[p.turn.Other()].Has(m.To())
}

// After returns the position after a move of this position.
func (p Position) After(m Move) Position {
	p.Apply(m)
	return p
}

// Apply plays a move of this position in place. It trusts the move: one of another position leaves nonsense.
func (p *Position) Apply(m Move) {
	var mover, captured chess.Piece
	if m == chess.MoveOf(m.From(), m.To(), chess.NoRole) {
		mover, captured = p.shift(m.From(), m.To())
	} else {
		mover, captured = p.moveSpecially(m)
	}
	p.endTurn()
	if mover.Role() == chess.Pawn && !isDrop(m) || captured != chess.NoPiece {
		p.halfmoves = 0
	}
	// A double step from the first rank, which Horde has, cannot be taken en passant.
	if mover.Role() == chess.Pawn && m.From()^m.To() == 16 && !backRanks.Has(m.From()) {
		p.passed = (m.From() + m.To()) / 2
	}
	p.laws().finishMove(p, m, captured)
}

// shift moves a piece from one square to another in one step. It is the fast path for ordinary moves.
func (p *Position) shift(from, to chess.Square) (mover, captured chess.Piece) {
	mover, captured = p.board[from&63], p.board[to&63]
	p.board[from&63], p.board[to&63] = chess.NoPiece, mover
	p.byRole[captured.Role()] &^= to.Set()
	p.byColor[p.turn&1^1] &^= to.Set()
	p.byRole[mover.Role()] ^= from.Set() | to.Set()
	p.byColor[p.turn&1] ^= from.Set() | to.Set()
	if p.castling != 0 {
		p.loseCastling(from, mover)
		p.loseCastling(to, captured)
	}
	return mover, captured
}

func (p *Position) moveSpecially(m Move) (mover, captured chess.Piece) {
	switch {
	case isDrop(m):
		mover = chess.PieceOf(p.turn, m.Dropped())
		p.put(m.To(), mover)
	case m.IsCastling():
		rookFrom, rookTo := m.CastlingRook()
		mover = p.remove(m.From())
		rook := p.remove(rookFrom)
		p.put(m.To(), mover)
		p.put(rookTo, rook)
	case m.IsEnPassant():
		mover, captured = p.remove(m.From()), p.remove(chess.SquareAt(m.To().File(), m.From().Rank()))
		p.put(m.To(), mover)
	default:
		mover, captured = p.remove(m.From()), p.remove(m.To())
		p.put(m.To(), chess.PieceOf(p.turn, m.Promotion()))
	}
	return mover, captured
}

func (p *Position) endTurn() {
	p.turn, p.passed = p.turn.Other(), notPassed
	p.halfmoves++
	p.ply++
}

// Pass returns the position after a null move, as analysis uses it. A side in check cannot pass.
func (p Position) Pass() (Position, bool) {
	if p.IsCheck() {
		return p, false
	}
	p.endTurn()
	return p, true
}
