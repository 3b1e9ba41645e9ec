package rallylog

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// The marks that pbp notation puts between points.
const (
	gameEnd   = ';'
	setEnd    = '.'
	newServer = '/'
)

// A pbpPoint is what a letter of the notation says. The zero value is no point.
type pbpPoint struct {
	isPoint bool
	// against is 1 if the server lost the point, so that server ^ against is its winner.
	against racket.Side
	kind    racket.Kind
}

var pbpPoints = [256]pbpPoint{
	'S': {true, 0, racket.Rally}, 'A': {true, 0, racket.Ace},
	's': {true, 0, racket.Rally}, 'a': {true, 0, racket.Ace},
	'R': {true, 1, racket.Rally}, 'D': {true, 1, racket.DoubleFault},
	'r': {true, 1, racket.Rally}, 'd': {true, 1, racket.DoubleFault},
}

const pbpPadding = ";./ \t\n"

// A pbpWalker reads the pbp cell, and then checks the row's winner and score.
type pbpWalker struct {
	scoring
	row *pbpRow
	at  int
	// skipped counts the bytes that repairs have passed over.
	skipped int
	// dueMark is the mark that must come before the next point, or 0.
	dueMark byte
	// claim is how many of the row's claims have been dealt with.
	claim int
	// ignoreServer stops a tiebreak's marks being checked once one was wrong.
	ignoreServer bool
	// repaired is set once the score rests on a repair. A claim that fails then only counts against that repair.
	repaired bool
}

func (w *pbpWalker) Walk() bool {
	text := w.row.pbp
	for ; w.at < len(text); w.at++ {
		switch c := text[w.at]; {
		case pbpPoints[c].isPoint && w.dueMark == 0:
			w.playPoint(pbpPoints[c])
		case c == w.dueMark && c != 0 && !w.match.Over():
			w.passMark()
		case isSpace(c) || c == newServer && w.ignoreServer:
		default:
			return true
		}
	}
	for w.claim < pbpClaims && w.row.agrees(w.claim, &w.match) {
		w.claim++
	}
	return w.claim < pbpClaims && !w.repaired
}

func (w *pbpWalker) playPoint(point pbpPoint) {
	server := w.match.Server()
	var progress racket.Progress
	if w.extent != scoreOnly {
		progress = w.rally(server^point.against, point.kind)
	} else { // what rally would do, without the cost of a call
		progress = w.match.Rally(server ^ point.against)
		w.rallies++
		w.accepted++
	}
	if progress > racket.PointWon {
		w.expectMark(progress)
	} else if w.match.Server() != server && !w.ignoreServer {
		w.dueMark = newServer
	}
}

func (w *pbpWalker) expectMark(progress racket.Progress) {
	w.dueMark = setEnd
	if progress == racket.GameWon {
		w.dueMark = gameEnd
	}
}

func (w *pbpWalker) passMark() {
	if w.dueMark != newServer {
		w.gameStart, w.ignoreServer = w.match, false
	}
	w.dueMark = 0
}

// settleGuesses loses the score if the row's claims go against a guess, and keeps it if they confirm it.
func (w *pbpWalker) settleGuesses() {
	switch {
	case w.beforeGuess == nil:
	case w.claim < pbpClaims:
		w.scoreLost = true
	case len(w.row.score.Parts) > 0:
		w.scoreLost = false
	}
}

// Distance does not count what was skipped. A claim that holds counts for as much as all the points.
func (w *pbpWalker) Distance() int { return w.at - w.skipped + w.claim*len(w.row.pbp) }

// next returns the character at which the walk stopped.
func (w *pbpWalker) next() []byte {
	_, size := utf8.DecodeRune(w.row.pbp[w.at:])
	return w.row.pbp[w.at : w.at+size]
}

func isMark(c byte) bool { return c == gameEnd || c == setEnd || c == newServer }

func (w *pbpWalker) Explain() (ruling.Fault, int) {
	if w.at == len(w.row.pbp) {
		return w.row.explain(w.claim, &w.match), faultCost
	}
	fault, cost, place := ruling.Fault{}, faultCost, *w
	if w.match.Over() {
		rest := bytes.TrimLeft(w.row.pbp[w.at:], pbpPadding)
		place.at = len(w.row.pbp) - len(rest)
		fault, cost = w.afterTheEnd(countRallies(rest)), 1
		if w.repaired { // then the end itself is a guess
			cost = countRallies(rest)
		}
	} else {
		code, problem := w.problem()
		where := nthRally(w.rallies + 1)
		if isMark(w.next()[0]) {
			where = "after " + nthRally(w.rallies)
		}
		fault = w.faultAt(where, code, problem)
	}
	fault.Line, fault.Column = w.row.PlaceIn(w.row.columns.pbp, place.at)
	fault.Event, fault.Text, fault.State = w.rallies+1, string(place.next()), w.score()
	return fault, cost
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func countRallies(text []byte) (n int) {
	for _, c := range text {
		if utf8.RuneStart(c) && !isMark(c) && !isSpace(c) {
			n++
		}
	}
	return n
}

func (w *pbpWalker) problem() (ruling.Code, string) {
	found := w.next()
	expected := func(because, what string) string {
		return fmt.Sprintf("%s, so expected %s but found %q", because, what, found)
	}
	switch c := found[0]; {
	case !pbpPoints[c].isPoint && !isMark(c):
		return racket.InvalidPoint, fmt.Sprintf("expected S, A, R or D but found %q", found)
	case w.dueMark == gameEnd && c == setEnd:
		return BoundaryMismatch, expected("the game is over but the set is not", `";"`)
	case w.dueMark == gameEnd:
		return BoundaryMismatch, expected("the game is over", `";"`)
	case w.dueMark == setEnd:
		return BoundaryMismatch, expected("the set is over", `"."`)
	case c != newServer && isMark(c):
		return BoundaryMismatch, expected("the game is not over", "another point")
	case w.dueMark == newServer:
		return ServerMismatch, expected("the serve passes to "+w.match.Server().String(), `"/"`)
	}
	return ServerMismatch, expected(w.match.Server().String()+" serves again", "another point")
}
