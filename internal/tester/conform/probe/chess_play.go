package probe

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

func playForMoves(w *walk) {
	begin := func(s scene) {
		w.begin(s, 0)
		w.note()
	}
	switch roll := w.IntN(100); {
	case roll < 45:
		begin(doubleStep)
		if w.percent(15) {
			w.steer(2, 100)
		}
		if w.percent(25) {
			w.foldDoubleStep()
		}
	case roll < 73:
		begin(castling)
		w.steer(pick(w.random, 0, 1, 5), 70)
	case roll < 85:
		begin(rookCapture)
		w.steer(3, 100)
	case roll >= 99 || w.fromStart && roll >= 97:
		w.game = chess.NewGame(chess.Start())
		w.steer(w.between(10, 150), 10)
	case roll < 95 || w.fromStart:
		begin(pick[scene](w.random, scattered, scattered, promotion))
		w.steer(w.IntN(4), 100)
	default:
		begin(lastMove)
	}
}

func playForStatus(w *walk) {
	clock := pick(w.random, 0, 48, 49, 97, 98, 99, 99, 99, 100)
	switch roll := w.IntN(100); {
	case roll < 4 && w.fromStart:
		w.game, _ = contract.Line{Moves: []string{"e2e4", "e7e5"}}.Game() // the moves are legal
		w.shuffle()
	case roll < 4:
		w.begin(pieceBesideKing, 0)
		w.shuffle()
	case roll < 25 || w.fromStart && roll >= 45 && roll < 80:
		w.begin(doubleStep, 0)
		w.repeat()
		if w.percent(15) {
			w.foldDoubleStep()
		}
	case roll < 45:
		w.begin(pick[scene](w.random, castling, castling, scattered), 0)
		w.steer(w.IntN(2), 0)
		w.repeat()
	case roll >= 99 || w.fromStart && roll >= 90:
		w.begin(castling, 0)
		for range 101 {
			w.quietOrCastling()
			if plies := w.game.Position().HalfmoveClock(); plies >= 99 || plies == 50 {
				w.note()
			}
		}
	case w.fromStart:
		w.game = chess.NewGame(chess.Start())
		w.exchange()
	case roll < 70:
		w.begin(pick[scene](w.random, castling, castling, scattered, promotion), clock)
		w.steer(w.between(1, 3), 100)
	default:
		w.begin(pick[scene](w.random, lastMove, lastMove, boxedKing, lastCapture, doubleStep), clock)
		w.note()
	}
}

func playForSAN(w *walk) {
	switch roll := w.IntN(100); {
	case roll < 50:
		playForMoves(w)
	case roll < 90 || w.fromStart && roll > 90:
		w.begin(pick[scene](w.random, rivals, rivals, rivals, promotion), 0)
		w.note()
	case roll < 93:
		w.begin(castlingMate, 0)
		w.game.Undo()
		w.note()
	default:
		w.begin(pick[scene](w.random, lastMove, boxedKing), 0)
		w.game.Undo()
		w.note()
	}
}

func playForFEN(w *walk) {
	if w.percent(60) {
		playForMoves(w)
		return
	}
	w.begin(pick[scene](w.random, castling, scattered, promotion), pick(w.random, 0, 1, 9, 49, 99, 120))
	w.steer(w.between(1, 3), 100)
}

func playForTry(w *walk) {
	if w.percent(65) {
		playForFEN(w)
		return
	}
	w.begin(pick[scene](w.random, pin, pin, pin, kingsClose, boxedKing), 0)
	w.note()
}

func playForReading(w *walk) { pick(w.random, playForSAN, playForSAN, playForTry)(w) }

// play960 serves every contract, since only castling differs from standard chess.
func play960(w *walk) {
	if w.percent(3) {
		w.begin(start960, 0)
		w.steer(w.between(10, 60), 15)
		return
	}
	w.begin(castling960, 0)
	w.note()
	if w.percent(10) {
		w.repeat()
	} else {
		w.steer(pick(w.random, 0, 1, 1, 4), 100)
	}
}
