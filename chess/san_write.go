package chess

import "slices"

// SAN writes a move of this position as the PGN standard does.
func (p Position) SAN(m Move) string { return string(p.AppendSAN(nil, m)) }

// AppendSAN is SAN for a buffer.
func (p *Position) AppendSAN(dst []byte, m Move) []byte {
	if !p.mayGiveCheck(m) {
		return p.appendUnmarkedSAN(dst, m)
	}
	next := *p
	return next.AppendSANAndApply(dst, m)
}

// AppendSANAndApply is AppendSAN and then Apply. It is the fastest way to write a line of moves.
func (p *Position) AppendSANAndApply(dst []byte, m Move) []byte {
	dst = p.appendUnmarkedSAN(dst, m)
	p.Apply(m)
	if !p.IsCheck() {
		return dst
	}
	if p.HasLegalMove() {
		return append(dst, '+')
	}
	return append(dst, '#')
}

// mayGiveCheck is a cheap test that rules out most moves without playing them. A move gives no check if the piece
// neither lands where it could attack the king, nor leaves a line to the king.
func (p *Position) mayGiveCheck(m Move) bool {
	king, occupied := p.King(p.turn.Other()), p.Occupied()&^m.from.Set()
	lines, role := king.geometry(), p.PieceAt(m.from).Role()
	bears := approaches[role&7][p.turn&1].origins[king&63]
	if role == Pawn {
		bears = lines.pawn[p.turn.Other()&1]
	}
	return m.kind != ordinary ||
		bears.Has(m.to) && between(king, m.to)&occupied == 0 ||
		(lines.diagonals|lines.straights).Has(m.from) && between(king, m.from)&occupied == 0
}

func (p *Position) appendUnmarkedSAN(dst []byte, m Move) []byte {
	if m.kind == castling {
		return append(dst, [2]string{kingside: "O-O", queenside: "O-O-O"}[wingOf(m.from, m.to)]...)
	}
	role := p.PieceAt(m.from).Role()
	rivals := approaches[role&7][p.turn&1].origins[m.to&63] & p.Pieces(p.turn, role) &^ m.from.Set()
	first, size, captures := role.letter(), 1, int(p.ByColor(p.turn.Other())>>(m.victim()&63)&1)
	if role == Pawn {
		first, size, rivals = m.from.fileLetter(), captures, 0
	}
	// Each byte is written, and then counted only if it belongs. Branches here would be mispredicted.
	dst = slices.Grow(dst, 8)
	word := (*[8]byte)(dst[len(dst):cap(dst)])
	word[0] = first
	if rivals != 0 {
		size = len(p.appendOrigin(word[:size], m, rivals))
	}
	word[size&7] = 'x'
	size += captures
	word[size&7], word[(size+1)&7] = m.to.fileLetter(), m.to.rankDigit()
	dst = dst[:len(dst)+size+2]
	if m.promotion != NoRole {
		dst = append(dst, '=', m.promotion.letter())
	}
	return dst
}

// appendOrigin writes as much of the origin as tells the piece from those rivals that can also make the move.
func (p *Position) appendOrigin(dst []byte, m Move, rivals SquareSet) []byte {
	for rival := range rivals.All() {
		if !p.try(rival, m.to, NoRole).succeeds() {
			rivals &^= rival.Set()
		}
	}
	switch {
	case rivals == 0:
		return dst
	case rivals&m.from.geometry().file == 0:
		return append(dst, m.from.fileLetter())
	case rivals&m.from.geometry().rank == 0:
		return append(dst, m.from.rankDigit())
	default:
		return m.from.appendName(dst)
	}
}
