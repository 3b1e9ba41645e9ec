package winnable

import "github.com/referee/referee/chess"

// A kingSearch tries every move of the two kings, turn by turn, in a position where no pawn can move. Of the other
// pieces it knows only where they could be, and it treats a move by one of them as a pass. So it covers every real
// game, up to the point where a king captures a fixed piece. Unlike a survey, it can see that a king which comes
// near enough to help with a mate, or to break the blockade, would first give stalemate.
type kingSearch struct {
	survey
	position *chess.Position
	winner   chess.Color
	// mobile holds each side's pieces, other than the king, that can move.
	mobile [2]squares
	// seen holds, by turn and the white king's square, those of the black king.
	seen    [2][64]squares
	pending []kingPair
}

type kingPair struct {
	kings [2]chess.Square
	turn  chess.Color
}

// kingsCannotHelp reports whether a kingSearch proves that winner cannot mate. The position must not be mate.
func kingsCannotHelp(p *chess.Position, winner chess.Color) bool {
	whites, blacks := p.Pieces(chess.White, chess.Pawn), p.Pieces(chess.Black, chess.Pawn)
	if whites|blacks == 0 || (whites<<8|blacks>>8)&^p.Occupied() != 0 || p.CastlingRooks() != 0 || p.IsCheck() {
		return false
	}
	k := kingSearch{survey: newSurvey(p, nil), position: p, winner: winner}
	k.kingsSpareFixed = true
	k.settle()
	if (whites|blacks)&^k.fixed != 0 {
		return false
	}
	for color := range chess.Color(2) {
		k.mobile[color] = p.ByColor(color) &^ k.fixed &^ p.ByRole(chess.King)
	}
	k.enqueue(kingPair{[2]chess.Square{p.King(chess.White), p.King(chess.Black)}, p.Turn()})
	for len(k.pending) > 0 {
		last := len(k.pending) - 1
		from := k.pending[last]
		k.pending = k.pending[:last]
		if !k.followMoves(from) {
			return false
		}
	}
	return true
}

func (k *kingSearch) enqueue(s kingPair) {
	if seen := &k.seen[s.turn][s.kings[chess.White]]; !seen.Has(s.kings[chess.Black]) {
		*seen |= s.kings[chess.Black].Set()
		k.pending = append(k.pending, s)
	}
}

// followMoves queues the pairs of kings that can follow one. It reports false if a mate may follow, or something
// that this search cannot judge.
func (k *kingSearch) followMoves(from kingPair) bool {
	us, them := from.turn, from.turn.Other()
	next := kingPair{from.kings, them}
	if k.mobile[us] != 0 {
		if us == k.winner && k.mayBeMate(next) {
			return false
		}
		k.enqueue(next)
	}
	mayCheck := us == k.winner && k.mayUncoverCheck(from)
	for to := range k.kingMoves(from).All() {
		next.kings[us] = to
		switch {
		case k.fixed.Has(to):
			// The king takes a fixed piece and stands on its square. Unless the king was itself part of the
			// blockade, that frees nothing for the next move. The proof holds only if this is stalemate.
			if mayCheck || k.fixed.Has(from.kings[us]) || k.mobile[them] != 0 || k.kingMoves(next) != 0 {
				return false
			}
		case mayCheck && k.mayBeMate(next):
			return false
		default:
			k.enqueue(next)
		}
	}
	return true
}

// kingMoves returns all that the king to move may step to, if no mobile piece is in its way.
func (k *kingSearch) kingMoves(s kingPair) squares {
	us, them := s.turn, s.turn.Other()
	barred := kingSteps(s.kings[them].Set()) | k.guarded[them] | k.fixed&k.position.ByColor(us)
	return kingSteps(s.kings[us].Set()) &^ barred
}

// mayUncoverCheck reports whether a piece may stand behind the king to move, on a line to the other.
func (k *kingSearch) mayUncoverCheck(s kingPair) bool {
	ours, theirs := s.kings[s.turn], s.kings[s.turn.Other()]
	for _, b := range k.pieces[s.turn] {
		if role := b.piece.Role(); role == chess.Bishop || role == chess.Rook || role == chess.Queen {
			walls := k.fixed &^ ours.Set()
			if chess.Attacks(b.piece, theirs, walls)&^chess.Attacks(b.piece, theirs, walls|ours.Set())&b.reach != 0 {
				return true
			}
		}
	}
	return false
}

func (k *kingSearch) mayBeMate(s kingPair) bool {
	loser := k.winner.Other()
	if k.kingMoves(s)&^k.threats[k.winner]&^k.targets[loser] != 0 || !k.threats[k.winner].Has(s.kings[loser]) {
		return false
	}
	k.king(k.winner).reach = s.kings[k.winner].Set()
	return k.allowsMateOn(s.kings[loser], k.winner)
}
