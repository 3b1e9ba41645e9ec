package variant

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// castlingTargets returns where the king and rook end, wherever they start.
func castlingTargets(m Move) (king, rook chess.Square) {
	if m.to > m.from {
		return chess.SquareAt(6, m.from.Rank()), chess.SquareAt(5, m.from.Rank())
	}
	return chess.SquareAt(2, m.from.Rank()), chess.SquareAt(3, m.from.Rank())
}

func isStandardCastling(m Move) bool {
	return m.from.File() == 4 && (m.to.File() == 0 || m.to.File() == 7)
}

// span returns the squares from one to another of the same rank, both included.
func span(a, b chess.Square) chess.SquareSet { return max(a, b).Set()<<1 - min(a, b).Set() }

// appendCastlings appends those that have the right and the room. Checks are not looked at.
func (p *Position) appendCastlings(moves []Move) []Move {
	for rook := range (p.castling & p.byColor[p.turn]).All() {
		m := Move{from: p.Pieces(p.turn, chess.King).First(), to: rook, kind: castling}
		kingTo, rookTo := castlingTargets(m)
		others := p.Occupied() &^ (m.from.Set() | rook.Set())
		if others&(span(m.from, kingTo)|span(rook, rookTo)) == 0 {
			moves = append(moves, m)
		}
	}
	return moves
}

// checkOnTheWay finds a square that a castling king leaves or crosses in check, and the pieces that give it.
func (p *Position) checkOnTheWay(m Move) (chess.Square, chess.SquareSet) {
	if checkers := p.checkers(p.turn); checkers != 0 {
		return m.from, checkers
	}
	for square := range (span(m.from, m.To()) &^ m.from.Set() &^ m.To().Set()).All() {
		if checkers := p.laws().kingAttackers(p, square, p.turn, p.Occupied()&^m.from.Set()); checkers != 0 {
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
	isLong := !neighbours(m.from).Has(m.To())
	return pattern.From == m.from.Set() && pattern.Promotion == chess.NoRole &&
		(pattern.To.Has(m.to) || pattern.To.Has(m.To()) && isLong)
}

// explainCastling is for a variant in which check is not what it is in orthodox chess.
func (p *Position) explainCastling(after *Position, m Move) *ruling.Fault {
	switch square, checkers := p.checkOnTheWay(m); {
	case checkers == 0:
		return refusal(chess.CastlingIntoCheck, "the king would be in check on %s from %s", m.To(), p.name(after.checkers(p.turn)))
	case square == m.from:
		return refusal(chess.CastlingOutOfCheck, "%s cannot castle while in check from %s", p.name(square.Set()), p.name(checkers))
	default:
		return refusal(chess.CastlingThroughCheck, "the king would cross %s, attacked by %s", square, p.name(checkers))
	}
}
