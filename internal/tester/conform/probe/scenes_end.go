package probe

import "github.com/referee/referee/chess"

// lastMove is one move from mate or stalemate.
func lastMove(rng random) (s setup, _ opening) {
	file := pick(rng, 0, 0, rng.IntN(8), 7, 7)
	s.put('k', file, 7)
	s.put('K', file+rng.between(-2, 2), rng.between(5, 7))
	s.scatter(rng, rng.between(1, 4), "QRRBNPnbp")
	mate := rng.percent(60)
	return s, func(p *chess.Position, m chess.Move) bool {
		after := p.After(m)
		return after.IsCheck() == mate && !after.HasLegalMove()
	}
}

// boxedKing has a check that the king cannot step out of, but that a piece may block or take.
func boxedKing(rng random) (s setup, _ opening) {
	corner := pick(rng, [2]int{0, 1}, [2]int{7, -1})
	file, inward := corner[0], corner[1]
	s.put('k', file, 7)
	s.put('p', file, 6)
	if rng.percent(50) {
		s.put('p', file+inward, 6)
		s.put(rng.letter("RRQN"), rng.IntN(8), rng.IntN(6))
	} else {
		s.put(rng.letter("bbrn"), file+inward, 7)
		s.put(rng.letter("BBQ"), rng.IntN(8), rng.IntN(5))
	}
	s.put('p', file+inward*rng.between(2, 4), rng.between(5, 6))
	s.scatter(rng, rng.IntN(2), "bnr")
	return s, func(p *chess.Position, m chess.Move) bool {
		after := p.After(m)
		return after.IsCheck()
	}
}

// lastCapture may leave too little to mate with.
func lastCapture(rng random) (s setup, _ opening) {
	s.scatter(rng, rng.between(2, 5), "BBBNbbbnpr")
	return s, (*chess.Position).IsCapture
}
