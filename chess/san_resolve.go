package chess

// ParseMove reads a legal move in any spelling that ParseSAN knows.
func (p Position) ParseMove(text string) (Move, error) {
	san, err := ParseSAN(text)
	if err != nil {
		return Move{}, err
	}
	return p.Resolve(san)
}

// Resolve finds the one legal move that fits, or says why there is none.
func (p *Position) Resolve(san SAN) (Move, error) {
	if move, ok := p.Match(san); ok {
		return move, nil
	}
	return Move{}, p.explain(san)
}

// Match is Resolve without the cost of an explanation. It reports false for no legal move, and for several.
func (p *Position) Match(san SAN) (move Move, ok bool) {
	if san.form == castleKingside {
		a := p.tryCastling(kingside)
		return a.move, a.succeeds()
	}
	candidates, found := p.origins(san), 0
	if role := Role(san.form); Knight <= role && role <= Queen {
		candidates &= approaches[role][p.turn&1].origins[san.to&63]
	}
	for from := range candidates.All() {
		if a := p.attemptFrom(from, san); a.succeeds() {
			move = a.move
			found++
		}
	}
	return move, found == 1
}

// origins returns the squares from which the move could start, going by the text and the pieces on the board.
func (p *Position) origins(san SAN) SquareSet {
	pattern := san.Pattern()
	if pattern.Role == NoRole {
		return pattern.From
	}
	return pattern.From & p.Pieces(p.turn, pattern.Role)
}

func (p *Position) attemptFrom(from Square, san SAN) attempt {
	switch {
	case san.form == castleKingside:
		return p.tryCastling(kingside)
	case san.form == castleQueenside:
		return p.tryCastling(queenside)
	case san.form == pawnCaptureOnFile:
		return p.try(from, SquareAt(san.to.File(), from.Rank()+p.turn.forward()/8), san.promotion)
	case san.form == bySquares, san.form == form(King) && !san.from.several():
		return p.trySquares(from, san.to, san.promotion)
	default:
		return p.try(from, san.to, san.promotion)
	}
}
