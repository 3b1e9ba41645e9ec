package rallylog

import (
	"bytes"

	"github.com/referee/referee/racket"
)

func (w *pbpWalker) Repair(all *copies[pbpWalker]) {
	switch {
	case w.at == len(w.row.pbp):
		all.add(w).claim = pbpClaims
		return
	case w.match.Over():
		all.add(w).at = len(w.row.pbp)
		return
	}
	if code, _ := w.problem(); code == ServerMismatch {
		r := all.add(w)
		r.dueMark, r.ignoreServer = 0, true
	}
	found := w.next()
	repair := func(skipped int) *pbpWalker {
		r := all.add(w)
		r.repaired, r.at = true, w.at+skipped
		return r
	}
	if w.dueMark != 0 {
		repair(0).passMark()          // a mark is missing
		repair(len(found)).passMark() // or mistyped
	} else {
		for _, letter := range []byte("SR") { // a point is mistyped
			r := repair(len(found))
			r.guess()
			r.playPoint(pbpPoints[letter])
			r.lastStep = w.lastStep // a guess is not kept as a step
		}
	}
	repair(len(found)) // the character is a stray
	leader := racket.A
	if points := w.match.Points(); points[racket.B] > points[racket.A] {
		leader = racket.B
	}
	repair(0).settleGame(leader)
	repair(0).settleGame(leader.Other())
	// A lost or spare game shows only at the end of its set, or at a tiebreak.
	if w.dueMark == setEnd || found[0] == setEnd || found[0] == newServer || w.match.InTiebreak() {
		for _, side := range bothSides {
			repair(0).settleSet(side, racket.A)
			repair(0).settleSet(side, racket.B)
		}
	}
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
