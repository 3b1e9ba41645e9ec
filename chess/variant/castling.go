package variant

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// span returns the squares from one to another of the same rank, both included.
func span(a, b chess.Square) chess.SquareSet { return max(a, b).Set()<<1 - min(a, b).Set() }

// appendCastlings appends the castlings that have the right and a clear path. It does not look at checks.
func (p *Position) appendCastlings(moves []Move) []Move {
	for rook := range (p.castling & p.byColor[p.turn]).All() {
		m := chess.CastlingOf(p.Pieces(p.turn, chess.King).First(), rook)
		_, rookTo := m.CastlingRook()
		others := p.Occupied() &^ (m.From().Set() | rook.Set())
		if others&(span(m.From(), m.To())|span(rook, rookTo)) == 0 {
			moves = append(moves, m)
		}
	}
	return moves
}

// checkOnTheWay finds a square that a castling king leaves or crosses in check, and the pieces that give it.
func (p *Position) checkOnTheWay(m Move) (chess.Square, chess.SquareSet) {
	if checkers := p.checkers(p.turn); checkers != 0 {
		return m.From(), checkers
	}
	for square := range (span(m.From(), m.To()) &^ m.From().Set() &^ m.To().Set()).All() {
		if checkers := p.laws().kingAttackers(p, square, p.turn, p.Occupied()&^m.From().Set()); checkers != 0 {
			return square, checkers
		}
	}
	return 0, 0
}

// namesCastling reports whether a text means this castling: as O-O, or by the
// king's square and its rook's, or by a king's move of two files or more.
func namesCastling(pattern chess.Pattern, m Move) bool {
	if pattern.IsCastling() {
		return pattern.To.Has(m.To())
	}
	rook, _ := m.CastlingRook()
	isLong := !neighbours(m.From()).Has(m.To())
	return pattern.From == m.From().Set() && pattern.Promotion == chess.NoRole &&
		(pattern.To.Has(rook) || pattern.To.Has(m.To()) && isLong)
}

// explainCastling says why a castling is refused, in a variant that has its own idea of check.
func (p *Position) explainCastling(after *Position, m Move) *ruling.Fault {
	switch square, checkers := p.checkOnTheWay(m); {
	case checkers == 0:
		return refusal(chess.CastlingIntoCheck, "the king would be in check on %s from %s", m.To(),
			p.name(after.checkers(p.turn)))
	case square == m.From():
		return refusal(chess.CastlingOutOfCheck, "%s cannot castle while in check from %s", p.name(square.Set()),
			p.name(checkers))
	default:
		return refusal(chess.CastlingThroughCheck, "the king would cross %s, attacked by %s", square, p.name(checkers))
	}
}
