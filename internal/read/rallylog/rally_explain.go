package rallylog

import (
	"fmt"
	"slices"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

func (w *rallyWalker) Explain() (fault ruling.Fault, cost int) {
	if reversals := w.reversals(); len(reversals) > 0 {
		return w.explainReversal(reversals), faultCost
	}
	switch row := &w.rows[w.at]; {
	case w.match.Over():
		cost = len(w.rows) - w.at
		fault = w.afterTheEnd(cost)
		w.log.place(&fault, w.at, winnerField)
	case w.wrong == wholeRow:
		fault, cost = w.log.broken[row.line], 1
	default:
		code, problem := w.problem(row)
		fault, cost = w.faultIn(w.wrong, code, problem), faultCost
		if w.wrong == winnerField && (w.fits(row, racket.A) || w.fits(row, racket.B)) {
			cost = 1
		}
	}
	fault.Event, fault.State = w.at+1, w.score()
	return fault, cost
}

// faultIn returns an error at a field of the next rally.
func (w *rallyWalker) faultIn(f field, code ruling.Code, problem string) ruling.Fault {
	fault := w.faultAt(nthRally(w.at+1), code, problem)
	w.log.place(&fault, w.at, f)
	fault.Event, fault.State = w.at+1, w.score()
	return fault
}

func (w *rallyWalker) problem(row *rally) (ruling.Code, string) {
	log := w.log
	found, column := log.written(w.at, w.wrong), log.columnName(w.wrong)
	switch {
	case w.wrong == winnerField:
		return racket.InvalidPoint, w.noWinner(row, found)
	case w.wrong == serverField:
		return ServerMismatch, "expected " + log.label(w.match.Server()) + " to serve, but the row has " + found
	case row.isUnreadable(w.wrong):
		return ruling.BadRecord, fmt.Sprintf("expected a whole number or a score in %s, but the row has %q",
			column, found)
	}
	e := log.preview(&w.match, row.winner.side())
	expected, whose := log.label(e.winner)+" wins it, so expected ", "the row"
	if log.scoreBefore && w.wrong.isScore() {
		whose = "the next rally's row"
	}
	switch w.wrong {
	case pointsField:
		expected += log.expectedPoints(&e)
	case gamesField:
		expected += "games of " + dashed(e.games())
	case setsField:
		expected += "sets of " + dashed(e.sets())
	case setField:
		expected = fmt.Sprintf("expected %d in %s", e.set(), column)
	case gameField:
		expected = fmt.Sprintf("expected game %d of the set, or %d of the match, in %s",
			e.game(), gamesPlayed(&w.match)+1, column)
	default:
		expected += log.winnerOrZero(&e, w.wrong) + " in " + column
	}
	return ScoreMismatch, expected + ", but " + whose + " has " + found
}

func (r *rally) isUnreadable(f field) bool {
	cells := [fields]pair{
		pointsField: r.points, gamesField: r.games, setsField: r.sets, setField: {r.set}, gameField: {r.game},
	}
	return slices.Contains(cells[f][:], notANumber)
}

func (m *Match) expectedPoints(e *effect) string {
	switch {
	case e.progress >= racket.GameWon && inPoints(e.before):
		return "the game to end " + dashed(e.finalPoints())
	case e.progress >= racket.GameWon:
		return "the game to end"
	case m.serverFirst:
		return dashed(seenBy(e.first[0], e.points)) + " with the server's first"
	}
	return dashed(e.points)
}

// winnerOrZero returns what belongs in the field of the game's winner, or in that of the set's.
func (m *Match) winnerOrZero(e *effect, f field) string {
	if e.endsSet || f == gameWinnerField && e.progress >= racket.GameWon {
		return m.word(e.winner)
	}
	return "0"
}

func (w *rallyWalker) noWinner(row *rally, found string) string {
	problem := fmt.Sprintf("expected %s or %s as its winner, but the row has %q",
		w.log.label(racket.A), w.log.label(racket.B), found)
	if found == "" {
		problem = "the row names no winner"
	}
	if byScore := w.winnerByScore(row); byScore.isSide() {
		return problem + "; by the score it is " + w.log.label(byScore.side())
	}
	return problem
}
