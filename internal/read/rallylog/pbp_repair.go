package rallylog

import (
	"bytes"

	"github.com/referee/referee/racket"
)

func (w *pbpWalker) Repairs(all []pbpWalker) []pbpWalker {
	try := func(change func(*pbpWalker)) {
		all = append(all, *w)
		change(&all[len(all)-1])
	}
	switch {
	case w.at == len(w.row.pbp):
		try(func(r *pbpWalker) { r.claim = pbpClaims })
		return all
	case w.match.Over():
		try(func(r *pbpWalker) { r.at = len(r.row.pbp) })
		return all
	}
	found := w.next()
	if code, _ := w.problem(); code == ServerMismatch {
		try(func(r *pbpWalker) { r.dueMark, r.ignoreServer = 0, true })
	}
	repair := func(change func(*pbpWalker)) {
		try(func(r *pbpWalker) { r.repaired = true; change(r) })
	}
	if w.dueMark != 0 {
		repair(func(r *pbpWalker) { r.passMark() })                     // a mark is missing
		repair(func(r *pbpWalker) { r.at += len(found); r.passMark() }) // or mistyped
	} else {
		for _, letter := range []byte("SR") {
			repair(func(r *pbpWalker) { // a point is mistyped
				r.guess()
				r.at += len(found)
				r.playPoint(pbpPoints[letter])
				r.trail = w.trail // a guess is no step
			})
		}
	}
	repair(func(r *pbpWalker) { r.at += len(found) }) // the character is a stray
	for _, side := range w.likelierWinner() {
		repair(func(r *pbpWalker) { r.settleGame(side) })
	}
	// A lost or spare game shows only at the end of its set, or at a tiebreak.
	if w.dueMark != setEnd && found[0] != setEnd && found[0] != newServer && !w.match.InTiebreak() {
		return all
	}
	for _, side := range bothSides {
		for _, server := range bothSides {
			repair(func(r *pbpWalker) { r.settleSet(side, server) })
		}
	}
	return all
}

// likelierWinner returns both sides, with the one that leads this game first.
func (w *pbpWalker) likelierWinner() [2]racket.Side {
	if points := w.match.Points(); points[racket.B] > points[racket.A] {
		return [2]racket.Side{racket.B, racket.A}
	}
	return bothSides
}

// settleGame gives the game being read to a side, and goes on where it ends in the log.
func (w *pbpWalker) settleGame(side racket.Side) {
	w.guess()
	if w.dueMark == gameEnd || w.dueMark == setEnd {
		w.match = w.gameStart
	}
	w.expectMark(giveUntil(&w.match, side, racket.GameWon))
	w.skipTo(";.")
}

// settleSet does the same for a set in which whole games are lost or spare.
func (w *pbpWalker) settleSet(side, nextServer racket.Side) {
	w.guess()
	w.scoreLost = true
	if w.dueMark == setEnd {
		w.match = w.gameStart
	}
	w.expectMark(giveUntil(&w.match, side, racket.SetWon))
	w.setServer(nextServer)
	w.skipTo(".")
}

func (w *pbpWalker) skipTo(marks string) {
	rest := w.row.pbp[w.at:]
	if end := bytes.IndexAny(rest, marks); end >= 0 {
		rest = rest[:end]
	}
	w.at += len(rest)
	w.skipped += len(rest)
	w.rallies += countRallies(rest)
}
