package probe

import (
	"slices"

	"github.com/referee/referee/chess"
)

// quiet plays a reversible move: no capture, castling or pawn's move. It reports whether there was one.
func (w *walk) quiet(allowed func(chess.Move) bool) (chess.Move, bool) {
	p := w.game.Position()
	moves := slices.DeleteFunc(p.LegalMoves(), func(m chess.Move) bool {
		isIrreversible := p.IsCapture(m) || m.IsCastling() || p.PieceAt(m.From()).Role() == chess.Pawn
		return isIrreversible || allowed != nil && !allowed(m)
	})
	if len(moves) == 0 {
		return chess.Move{}, false
	}
	m := weighted(w.random, moves, func(m chess.Move) int {
		if after := p.After(m); after.CastlingRooks() != p.CastlingRooks() && w.fromStart {
			return 5 // on a full board, such a move would seldom come up
		}
		return 1
	})
	w.game.Push(m)
	return m, true
}

// roundTrip moves a piece of each side away and back, and reports whether it could. With triangle set, the first
// side takes three moves to come back, so the same placement has the other side to move.
func (w *walk) roundTrip(triangle bool) bool {
	goes := func(from, to chess.Square) bool {
		_, ok := w.quiet(func(m chess.Move) bool { return m.From() == from && m.To() == to })
		return ok
	}
	trip := func() bool {
		first, ok := w.quiet(nil)
		second, alsoOK := w.quiet(nil)
		if !ok || !alsoOK {
			return false
		}
		if !triangle {
			return goes(first.To(), first.From()) && goes(second.To(), second.From())
		}
		aside, ok := w.quiet(func(m chess.Move) bool { return m.From() == first.To() })
		return ok && goes(second.To(), second.From()) && goes(aside.To(), first.From())
	}
	start := w.game.Plies()
	for range 20 {
		if trip() {
			return true
		}
		for w.game.Plies() > start {
			w.game.Undo()
		}
	}
	return false
}

// repeat returns to the same placement two or three times, and then plays on a little.
func (w *walk) repeat() {
	for round := range pick(w.random, 2, 2, 3) {
		isBack := w.roundTrip(w.percent(8))
		if !isBack {
			return
		}
		if round > 0 || w.percent(15) {
			w.note()
		}
	}
	w.steer(w.IntN(3), 70)
}

// shuffle moves each side about on its king's square and two next to it. The pieces change places there, which gives
// many positions that are nearly the same.
func (w *walk) shuffle() {
	var area chess.SquareSet
	p := w.game.Position()
	for king := range p.ByRole(chess.King).All() {
		around := slices.Collect((chess.Attacks(p.PieceAt(king), king, 0) &^ p.ByRole(chess.Pawn)).All())
		area |= king.Set()
		// Choose a square that has a piece, if there is one, and then an empty square next to both.
		second := weighted(w.random, around, func(s chess.Square) int { return 1 + 50*(p.Occupied()&s.Set()).Count() })
		beside := chess.Attacks(pieceOf('K'), second, 0) & chess.Attacks(pieceOf('R'), second, 0) &^ p.Occupied()
		third := weighted(w.random, around, func(s chess.Square) int { return 1 + 50*(beside&s.Set()).Count() })
		area |= second.Set() | third.Set()
	}
	for ply := range 40 {
		_, ok := w.quiet(func(m chess.Move) bool { return area.Has(m.From()) && area.Has(m.To()) })
		if !ok {
			return
		}
		if ply >= 10 && w.percent(25) {
			w.note()
		}
	}
}

// quietOrCastling plays a move that lets the fifty moves run on.
func (w *walk) quietOrCastling() {
	moves := w.game.Position().LegalMoves()
	if i := slices.IndexFunc(moves, chess.Move.IsCastling); i >= 0 && w.percent(40) {
		w.game.Push(moves[i])
		return
	}
	w.quiet(nil)
}
