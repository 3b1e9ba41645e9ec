package rallylog

import (
	"slices"

	"github.com/referee/referee/racket"
)

// maxLostPoints is the most points that may be supplied to end a game without losing the score.
const maxLostPoints = 5

// appendJumps takes the row's score as it is written: rows are missing, or an earlier one was wrong.
func (w *rallyWalker) appendJumps(all []rallyWalker, row *rally) []rallyWalker {
	if row.broken || int(row.set) > w.match.Format().BestOf() {
		return all
	}
	matches := w.matchesShowing(row)
	if w.log.serverFirst {
		turned := *row
		turned.points = row.points.seenBy(racket.B)
		matches = append(matches, w.matchesShowing(&turned)...)
	}
	for i := range matches {
		all = append(all, w.jumpTo(&matches[i], row))
	}
	// Among those that go as far, one that keeps the score comes first.
	slices.SortStableFunc(all[len(all)-len(matches):], func(a, b rallyWalker) int { return a.guesswork() - b.guesswork() })
	return all
}

func (w *rallyWalker) guesswork() int {
	if w.scoreLost {
		return 1
	}
	return 0
}

func (w *rallyWalker) jumpTo(to *racket.Match, row *rally) rallyWalker {
	r := *w
	games := gamesPlayed(to) - gamesPlayed(&w.match)
	statesGames := setsPlayed(to) == setsPlayed(&w.match) && row.games != noPair && row.games.is(to.Games())
	if games > 0 && !statesGames {
		r.guess()
		r.scoreLost = r.scoreLost || games > 1 || w.inventsGame(to, row)
	}
	r.match = *to
	if to.Points() == [2]int{} {
		r.gameStart = *to
	} else if games > 0 {
		r.gameStart = restarted(w.gameStart, to)
	}
	r.at++
	r.accepted++
	r.landed, r.adoptServer = r.at, true
	return r
}

// inventsGame reports whether too little of the game in progress is in the log to say
// that it ended as it has in a later match.
func (w *rallyWalker) inventsGame(later *racket.Match, row *rally) bool {
	switch {
	case row.endsGame() && row.winner.isSide() && !inPoints(&w.match):
		return false
	case w.match.Points() == w.gameStart.Points():
		return true
	case setsPlayed(later) == setsPlayed(&w.match) || !inPoints(&w.match):
		return false
	}
	set := later.Sets()[setsPlayed(&w.match)]
	if !set.InPoints {
		set.Score = set.Tiebreak
	}
	return total(set.Score)-total(w.match.Points()) > maxLostPoints
}

// restarted returns a match at the start of the game that another has reached from it.
func restarted(from racket.Match, to *racket.Match) racket.Match {
	for _, set := range to.Sets()[setsPlayed(&from):] {
		giveSet(&from, set.Winner)
	}
	giveGames(&from, to.Games())
	return from
}
