package winnable

import "github.com/referee/referee/chess"

// pieceBounds holds everything that may ever happen to one piece.
type pieceBounds struct {
	piece chess.Piece
	home  chess.Square
	// reach holds the squares that it may stand on as it is, and promoted those
	// that a pawn may stand on as another piece.
	reach, promoted squares
	// capturable means that it may be captured.
	capturable bool
}

func (b *pieceBounds) anywhere() squares { return b.reach | b.promoted }

// A survey finds every square that each piece could ever reach. It starts by assuming that nothing will move. It
// then widens each piece's reach by any move that the present bounds allow, and repeats until nothing changes. At
// that point no legal move can leave the bounds, so they hold for ever. Turns, pins and checks are ignored, which
// can only make the bounds wider.
type survey struct {
	pieces [2][]pieceBounds
	// fixed holds the pieces that never move and are never captured.
	fixed squares
	// guarded holds, for each side, the squares that its fixed pieces always attack.
	guarded [2]squares
	// targets holds where a side's pieces other than the king may stand, and
	// threats where that side may capture.
	targets, threats [2]squares
	// kingsSpareFixed makes the survey hold only until a king takes a fixed piece.
	kingsSpareFixed bool
}

// isBlockaded reports whether the survey leaves no room for a mate by winner.
func isBlockaded(p *chess.Position, winner chess.Color) bool {
	var room [64]pieceBounds
	s := newSurvey(p, room[:0])
	for s.widen() {
		if s.isWideOpen(winner) {
			return false
		}
	}
	return !s.allowsMate(winner)
}

// isWideOpen reports whether a queen, rook or promoted pawn can get in among the
// squares of the loser's king. A proof is then too unlikely to be worth the time.
func (s *survey) isWideOpen(winner chess.Color) bool {
	var heavy squares
	for i := range s.pieces[winner] {
		b := &s.pieces[winner][i]
		heavy |= b.promoted
		if role := b.piece.Role(); role == chess.Queen || role == chess.Rook {
			heavy |= b.reach
		}
	}
	return (heavy & s.king(winner.Other()).reach).Count() > 2
}

// king returns a side's king.
func (s *survey) king(color chess.Color) *pieceBounds {
	i := 0
	for s.pieces[color][i].piece.Role() != chess.King {
		i++
	}
	return &s.pieces[color][i]
}

func newSurvey(p *chess.Position, pieces []pieceBounds) survey {
	s := survey{fixed: p.Occupied()}
	for color := range chess.Color(2) {
		for home := range p.ByColor(color).All() {
			pieces = append(pieces, pieceBounds{piece: p.PieceAt(home), home: home, reach: home.Set()})
		}
	}
	whites := p.ByColor(chess.White).Count()
	s.pieces = [2][]pieceBounds{pieces[:whites], pieces[whites:]}

	// A pawn that can be taken en passant is as good as on the square that it passed.
	passed, enPassant := p.EnPassant()
	for i := range pieces {
		b := &pieces[i]
		if enPassant && b.home.Set() == forward(passed.Set(), p.Turn().Other()) {
			b.reach |= passed.Set()
		}
		// Castling jumps, in Chess960 perhaps over all that hems the pieces in.
		rooks := p.CastlingRooks() & p.ByColor(b.piece.Color())
		if rooks.Has(b.home) || rooks != 0 && b.piece.Role() == chess.King {
			b.reach |= 0xff << (b.home & 56)
		}
	}
	return s
}

// settle widens the bounds until nothing changes.
func (s *survey) settle() {
	for widened := true; widened; {
		widened = s.widen()
	}
}

// widen adds every move that the present bounds allow, and reports whether that changed anything.
func (s *survey) widen() (widened bool) {
	s.guarded = [2]squares{}
	for color := range chess.Color(2) {
		for i := range s.pieces[color] {
			switch b := &s.pieces[color][i]; {
			case b.capturable || b.anywhere() != b.home.Set():
				s.fixed &^= b.home.Set()
			case b.piece.Role() == chess.Pawn:
				s.guarded[color] |= pawnAttacks(b.reach, color)
			default:
				s.guarded[color] |= steps(b.piece.Role(), b.reach)
			}
		}
	}
	targets, threats := s.targets, s.threats
	for color := range chess.Color(2) {
		for i := range s.pieces[color] {
			b := &s.pieces[color][i]
			before := *b
			s.advance(b)
			widened = widened || *b != before
		}
	}
	return widened || targets != s.targets || threats != s.threats
}

// advance lets one piece go wherever it now can.
func (s *survey) advance(b *pieceBounds) {
	us, them, role := b.piece.Color(), b.piece.Color().Other(), b.piece.Role()
	switch role {
	case chess.King:
		b.reach = flood(role, b.reach, ^s.fixed&^s.guarded[them])
		if !s.kingsSpareFixed {
			s.threats[us] |= kingSteps(b.reach) &^ s.guarded[them]
		}
		return
	case chess.Pawn:
		s.advancePawn(b)
	default:
		b.reach = flood(role, b.reach, ^s.fixed)
		s.threats[us] |= steps(role, b.reach)
	}
	s.targets[us] |= b.anywhere()
	b.capturable = b.anywhere()&s.threats[them] != 0
}

// advancePawn lets a pawn go wherever it now can. It needs no rule for a double step, which is two single steps, nor
// for en passant, which is a capture between the two.
func (s *survey) advancePawn(b *pieceBounds) {
	us := b.piece.Color()
	open := ^s.fixed
	if b.reach&^fileOf(b.home) == 0 {
		open &^= s.barredOnFile(b)
	}
	for {
		next := forward(b.reach, us)&open | pawnAttacks(b.reach, us)&s.targets[us.Other()]
		b.promoted |= next & backRanks
		if next&^backRanks&^b.reach == 0 {
			break
		}
		b.reach |= next &^ backRanks
	}
	s.threats[us] |= pawnAttacks(b.reach, us)
	if b.promoted != 0 {
		b.promoted = flood(chess.Pawn, b.promoted, ^s.fixed)
		s.threats[us] |= steps(chess.Pawn, b.promoted)
	}
}

// barredOnFile returns the squares that a pawn cannot get to while it keeps to
// its file. It stays behind any pawn ahead that never leaves the file or the board.
func (s *survey) barredOnFile(b *pieceBounds) (barred squares) {
	us := b.piece.Color()
	front := ahead(b.home, us)
	for color := range s.pieces {
		for i := range s.pieces[color] {
			other := &s.pieces[color][i]
			if !front.Has(other.home) || other.piece.Role() != chess.Pawn ||
				other.capturable || other.promoted != 0 || other.reach&^fileOf(b.home) != 0 {
				continue
			}
			// The farthest of its squares has none of the others in front of it.
			barred |= other.reach &^ forward(other.reach, us.Other())
		}
	}
	return barred
}
