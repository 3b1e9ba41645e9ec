package chess

// A wing is the side of the king on which it castles.
type wing uint8

const (
	kingside wing = iota
	queenside
)

func (w wing) String() string { return [2]string{"kingside", "queenside"}[w&1] }

func wingOf(king, towards Square) wing {
	if towards > king {
		return kingside
	}
	return queenside
}

// squares returns the part of the king's rank that lies on this wing.
func (w wing) squares(king Square) SquareSet {
	below := king.Set() - 1
	if w == queenside {
		return king.geometry().rank & below
	}
	return king.geometry().rank &^ below
}

// outermost returns the square nearest this wing's edge, of a set on one rank.
func (w wing) outermost(set SquareSet) Square {
	if w == queenside {
		return set.First()
	}
	return set.last()
}

// castlingTargets returns where the king and rook end, which is the same in both variants.
func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	if wingOf(king, rook) == kingside {
		return SquareAt(6, king.Rank()), SquareAt(5, king.Rank())
	}
	return SquareAt(2, king.Rank()), SquareAt(3, king.Rank())
}

// standardCastlingRooks returns the squares of the rooks with which a king on this square could castle in standard
// chess.
func standardCastlingRooks(king Square) SquareSet {
	if king.File() != 4 {
		return 0
	}
	return fileA | fileH
}

// tryCastling attempts to castle on a wing.
func (p *Position) tryCastling(w wing) attempt {
	king := p.King(p.turn)
	rooks := p.castling & p.turn.backRank() & w.squares(king)
	a := attempt{move: Move{from: king, to: rooks.First(), kind: castling}}
	if rooks == 0 {
		a.move.to = [2]Square{kingside: H8, queenside: A1}[w] // for the explanation, which asks for the wing
		return a.stopped(noCastlingRight, king)
	}
	rook := a.move.to
	kingTo, rookTo := castlingTargets(king, rook)
	others := p.Occupied() &^ (king.Set() | rook.Set())
	paths := between(king, kingTo) | kingTo.Set() | between(rook, rookTo) | rookTo.Set()
	if blockers := others & paths; blockers != 0 {
		return a.stopped(castlingBlocked, nearest(king, blockers))
	}
	if p.IsCheck() {
		return a.stopped(castlingOutOfCheck, king)
	}
	for path := between(king, kingTo); path != 0; path = path.withoutFirst() {
		if crossed := path.First(); p.isAttacked(crossed, p.Occupied()) {
			return a.stopped(castlingThroughCheck, crossed)
		}
	}
	// In Chess960 the rook may have been shielding the king's target.
	if p.isAttacked(kingTo, others) {
		return a.stopped(castlingIntoCheck, kingTo)
	}
	return a
}

// meansCastling reports whether a king's move given by its squares is a way to
// write castling: onto its own rook, or two files or more to where it would end.
func (p *Position) meansCastling(from, to Square) bool {
	home := p.turn.backRank()
	if from != p.King(p.turn) || !home.Has(from) || !home.Has(to) {
		return false
	}
	isStep := from.geometry().king.Has(to)
	if p.Pieces(p.turn, Rook).Has(to) {
		return !isStep || p.variant == Chess960
	}
	target, _ := castlingTargets(from, to)
	return to == target && !isStep && (p.variant == Chess960 || from.File() == 4)
}

// tryCastlingTo attempts a move for which meansCastling is true. If the move names a rook, that very rook must have
// the right, and not another on the same wing.
func (p *Position) tryCastlingTo(king, to Square) attempt {
	a := p.tryCastling(wingOf(king, to))
	isInTheWay := a.obstacle == castlingBlocked && to == a.move.To()
	if p.Pieces(p.turn, Rook).Has(to) && !p.castling.Has(to) && !isInTheWay {
		return a.stopped(noCastlingRight, king)
	}
	return a
}
