package chess

// An obstacle is what stops a move. The later it is in this list, the nearer
// the move came to being legal.
type obstacle uint8

const (
	emptyOrigin obstacle = iota + 1
	opponentsPiece
	wrongMovement
	nothingToCapture
	lapsedEnPassant
	blocked
	exposedKing
	missingPromotion
	needlessPromotion
	badPromotion
	noCastlingRight
	castlingBlocked
	castlingOutOfCheck
	castlingThroughCheck
	castlingIntoCheck

	noObstacle obstacle = 0
)

// isMalformed reports whether an obstacle from checkPromotion should be reported before any other. A missing
// promotion should not, since it matters only if the pawn could otherwise make the move.
func (o obstacle) isMalformed() bool { return o != noObstacle && o != missingPromotion }

// An attempt is the result of trying one move with one piece. It holds only facts, which are cheap to find. The
// method describe puts them into words if an error is needed.
type attempt struct {
	move     Move
	obstacle obstacle
	// at is the square where the obstacle lies.
	at Square
}

func (a attempt) stopped(by obstacle, at Square) attempt {
	a.obstacle, a.at = by, at
	return a
}

func (a attempt) succeeds() bool { return a.obstacle == noObstacle }

// trySquares attempts a move given by its squares, as UCI gives it.
func (p *Position) trySquares(from, to Square, promotion Role) attempt {
	a := attempt{move: Move{from: from, to: to, promotion: promotion}}
	piece := p.PieceAt(from)
	switch obstacle := checkPromotion(piece, to, promotion); {
	case obstacle.isMalformed():
		return a.stopped(obstacle, from)
	case piece.Color() != p.turn:
		return a.stopped(opponentsPiece, from)
	case p.meansCastling(from, to):
		return p.tryCastlingTo(from, to)
	default:
		return p.try(from, to, promotion)
	}
}

// checkPromotion refuses a move from an empty square, and a promotion that is missing, needless or to a king or
// pawn.
func checkPromotion(piece Piece, to Square, promotion Role) obstacle {
	promotes := piece.Role() == Pawn && piece.Color().rank(8).Has(to)
	switch {
	case piece == NoPiece:
		return emptyOrigin
	case promotes && promotion == NoRole:
		return missingPromotion
	case !promotes && promotion != NoRole:
		return needlessPromotion
	case promotes && (promotion < Knight || promotion > Queen):
		return badPromotion
	default:
		return noObstacle
	}
}

// try attempts any move but castling with a piece of the side to move.
func (p *Position) try(from, to Square, promotion Role) attempt {
	a := attempt{move: Move{from: from, to: to, promotion: promotion}}
	piece := p.PieceAt(from)
	reach, barred := Attacks(piece, from, 0), p.ByColor(p.turn)
	if piece.Role() == Pawn && from.File() == to.File() {
		reach, barred = pawnAdvances(p.turn, from), p.Occupied()
	}
	if !reach.Has(to) {
		return a.stopped(wrongMovement, from)
	}
	if blockers := between(from, to)&p.Occupied() | barred&to.Set(); blockers != 0 {
		return a.stopped(blocked, nearest(from, blockers))
	}
	if piece.Role() == Pawn && from.File() != to.File() && p.PieceAt(to) == NoPiece {
		a.move.kind = enPassant
		if !p.turn.rank(5).Has(from) || !p.Pieces(p.turn.Other(), Pawn).Has(a.move.victim()) {
			return a.stopped(nothingToCapture, to)
		}
		if to != p.passed {
			return a.stopped(lapsedEnPassant, a.move.victim())
		}
	}
	if p.checkersAfter(a.move) != 0 {
		return a.stopped(exposedKing, from)
	}
	if promotion != NoRole {
		a.move.kind = promoting
	}
	return a.stopped(checkPromotion(piece, to, promotion), from)
}

// checkersAfter returns the pieces that would attack the mover's king after any move but castling.
func (p *Position) checkersAfter(m Move) SquareSet {
	king, captured := p.King(p.turn), m.victim().Set()
	if p.Pieces(p.turn, King) == 0 {
		return 0 // only a Setup can lack one
	}
	if king == m.from {
		king = m.to
	}
	occupied := p.Occupied()&^(m.from.Set()|captured) | m.to.Set()
	return p.attackers(king, p.turn.Other(), occupied) &^ captured
}

// pawnAdvances returns where a pawn could advance to on an empty board.
// One that a Setup has on its first rank may also step twice.
func pawnAdvances(color Color, from Square) SquareSet {
	one := (from.Set() &^ color.rank(8)).shifted(color.forward())
	return one | (one & (color.rank(2) | color.rank(3))).shifted(color.forward())
}

// nearest returns the square of a set that is closest to from, along their common line.
func nearest(from Square, set SquareSet) Square {
	if set.First() > from {
		return set.First()
	}
	return set.last()
}
