package chess

// SAN writes a move of this position as the PGN standard does.
func (p Position) SAN(m Move) string { return string(p.AppendSAN(nil, m)) }

// AppendSAN is SAN for a buffer.
func (p *Position) AppendSAN(dst []byte, m Move) []byte {
	dst = p.appendUnmarkedSAN(dst, m)
	if !p.mayGiveCheck(m) {
		return dst
	}
	next := *p
	next.Apply(m)
	switch {
	case !next.IsCheck():
		return dst
	case next.HasLegalMove():
		return append(dst, '+')
	default:
		return append(dst, '#')
	}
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
	role, captures := p.PieceAt(m.from).Role(), p.IsCapture(m)
	if role != Pawn {
		dst = p.appendOrigin(append(dst, role.letter()), m, role)
	} else if captures {
		dst = append(dst, m.from.fileLetter())
	}
	if captures {
		dst = append(dst, 'x')
	}
	dst = m.to.appendName(dst)
	if m.promotion != NoRole {
		dst = append(dst, '=', m.promotion.letter())
	}
	return dst
}

// appendOrigin writes as much of the origin as tells the piece from its rivals.
func (p *Position) appendOrigin(dst []byte, m Move, role Role) []byte {
	rivals := approaches[role&7][p.turn&1].origins[m.to&63] & p.Pieces(p.turn, role) &^ m.from.Set()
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
