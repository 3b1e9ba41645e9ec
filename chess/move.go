package chess

// A Move is a legal move of the position that it came from, and means nothing
// in another. Moves can be compared. The zero Move is no move.
// The variants have moves of this type too.
type Move struct {
	// When castling, to is the rook's square, which tells it from a king's step in Chess960.
	// A drop has from equal to to, and its piece in promotion.
	from, to  Square
	promotion Role
	kind      moveKind
}

type moveKind uint8

const (
	ordinary moveKind = iota
	promoting
	enPassant
	castling
	dropping
)

// MoveOf returns a move or a promotion, for rules that generate their own moves, as the variants do.
// It checks nothing. To get a legal move, use [Position.ParseMove] or [Position.LegalMoves].
func MoveOf(from, to Square, promotion Role) Move {
	if promotion != NoRole {
		return Move{from: from, to: to, promotion: promotion, kind: promoting}
	}
	return Move{from: from, to: to}
}

// EnPassantOf returns a pawn's capture en passant. See [MoveOf].
func EnPassantOf(from, to Square) Move { return Move{from: from, to: to, kind: enPassant} }

// CastlingOf returns the castling of the king and the rook that start on these squares. See [MoveOf].
func CastlingOf(king, rook Square) Move { return Move{from: king, to: rook, kind: castling} }

// DropOf returns the drop of a piece from the pocket in Crazyhouse. See [MoveOf].
func DropOf(role Role, to Square) Move {
	return Move{from: to, to: to, promotion: role, kind: dropping}
}

// From returns the square that the piece leaves; when castling, the king's. For a drop it equals To.
func (m Move) From() Square { return m.from }

// To returns the square that the piece arrives on; when castling, the king's.
func (m Move) To() Square {
	if m.kind == castling {
		king, _ := castlingTargets(m.from, m.to)
		return king
	}
	return m.to
}

// Promotion returns what a pawn becomes, or NoRole.
func (m Move) Promotion() Role {
	if m.kind == dropping {
		return NoRole
	}
	return m.promotion
}

// Dropped returns the piece that a drop puts on the board, or NoRole for any other move.
func (m Move) Dropped() Role {
	if m.kind != dropping {
		return NoRole
	}
	return m.promotion
}

// CastlingRook returns the squares on which the rook of a castling move starts and ends.
func (m Move) CastlingRook() (from, to Square) {
	_, to = castlingTargets(m.from, m.to)
	return m.to, to
}

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m.kind == castling }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m.kind == enPassant }

// String gives the move in UCI that [Position.ParseUCI] reads back. Castling from
// the squares of standard chess is e1g1, and from any others it is the king onto
// its rook. An engine that plays Chess960 wants the latter always: use [Position.UCI].
// A drop is "N@f3", and the zero Move is "0000".
func (m Move) String() string {
	switch {
	case m == Move{}:
		return "0000"
	case m.kind == dropping:
		return string(PieceOf(White, m.promotion).Letter()) + "@" + m.to.String()
	case standardCastlingRooks(m.from).Has(m.to):
		return string(appendUCI(nil, m, m.To()))
	default:
		return string(appendUCI(nil, m, m.to))
	}
}

// IsLegal reports whether a move of any position is also a move of this one, so that Apply can be given it.
// A castling or a capture en passant that was decoded from text is not: give that to [Game.PlayMove].
func (p *Position) IsLegal(m Move) bool {
	a := p.trySquares(m.from, m.to, m.promotion)
	return a.succeeds() && a.move == m
}

// victim returns the square of the piece that the move would capture.
func (m Move) victim() Square {
	if m.kind == enPassant {
		return SquareAt(m.to.File(), m.from.Rank())
	}
	return m.to
}

// IsCapture reports whether a move of this position captures.
func (p *Position) IsCapture(m Move) bool { return p.ByColor(p.turn.Other()).Has(m.victim()) }

// After returns the position after a move of this position. Like Apply, it trusts the move.
func (p Position) After(m Move) Position {
	p.Apply(m)
	return p
}

// Apply plays a move of this position in place. For speed it trusts the move:
// one that IsLegal would refuse leaves nonsense on the board.
func (p *Position) Apply(m Move) {
	if m.kind == ordinary {
		mover, captured := p.moveOrdinary(m.from, m.to)
		p.endTurn(m.from, m.to, mover, captured)
		return
	}
	mover, displaced := p.remove(m.from), p.remove(m.to)
	captured := p.putSpecial(m, mover, displaced)
	p.endTurn(m.from, m.to, mover, captured)
}

// moveOrdinary moves a piece in the ordinary way. The turn is still to be ended.
func (p *Position) moveOrdinary(from, to Square) (mover, captured Piece) {
	mover, captured = p.board[from&63], p.board[to&63]
	p.board[from&63], p.board[to&63] = NoPiece, mover
	p.byRole[captured.Role()] &^= to.Set()
	p.byColor[p.turn&1^1] &^= to.Set()
	p.byRole[mover.Role()] ^= from.Set() | to.Set()
	p.byColor[p.turn&1] ^= from.Set() | to.Set()
	return mover, captured
}

// endTurn updates all but the board. Each condition compiles to a conditional move.
func (p *Position) endTurn(from, to Square, mover, captured Piece) {
	if p.castling != 0 {
		left := from.Set()
		if mover.Role() == King {
			left = p.turn.backRank()
		}
		p.castling &^= left | to.Set()
	}
	halfmoves, passed := p.halfmoves+1, uint(notPassed)
	if mover.Role() == Pawn {
		halfmoves = 0
	}
	if captured != NoPiece {
		halfmoves = 0
	}
	if (from^to^16)|Square(mover.Role()^Pawn) == 0 {
		passed = uint(from+to) / 2
	}
	p.halfmoves, p.passed, p.turn = halfmoves, Square(passed), p.turn.Other()
	p.ply++
}

// putSpecial puts down the removed pieces of a move that is not ordinary, and returns what it captures.
func (p *Position) putSpecial(m Move, mover, displaced Piece) (captured Piece) {
	switch m.kind {
	case castling:
		king, rook := castlingTargets(m.from, m.to)
		p.put(king, mover)
		p.put(rook, displaced)
		return NoPiece
	case enPassant:
		p.put(m.to, mover)
		return p.remove(m.victim())
	default:
		p.put(m.to, PieceOf(mover.Color(), m.promotion))
		return displaced
	}
}

// Pass returns the position after a null move, as analysis uses it. A side in check cannot pass.
func (p *Position) Pass() (Position, bool) {
	next := *p
	next.turn, next.passed = p.turn.Other(), notPassed
	next.halfmoves++
	next.ply++
	if p.IsCheck() {
		return *p, false
	}
	return next, true
}

// A step is a move together with what is needed to take it back.
type step struct {
	occupied, castling SquareSet
	move               Move
	halfmoves          int32
	displaced          Piece
	passed             Square
}

// record notes a move that is about to be played.
func (s *step) record(p *Position, m Move) {
	s.occupied, s.castling, s.move = p.Occupied(), p.castling, m
	s.halfmoves, s.displaced, s.passed = p.halfmoves, p.PieceAt(m.to), p.passed
}

// retract takes back the last step.
func (p *Position) retract(s *step) {
	p.turn = p.turn.Other()
	p.ply--
	p.castling, p.halfmoves, p.passed = s.castling, s.halfmoves, s.passed

	mover := p.remove(s.move.To())
	switch s.move.kind {
	case castling:
		_, rook := castlingTargets(s.move.from, s.move.to)
		p.remove(rook)
	case enPassant:
		p.put(s.move.victim(), PieceOf(p.turn.Other(), Pawn))
	case promoting:
		mover = PieceOf(p.turn, Pawn)
	}
	p.put(s.move.from, mover)
	if s.displaced != NoPiece {
		p.put(s.move.to, s.displaced)
	}
}
