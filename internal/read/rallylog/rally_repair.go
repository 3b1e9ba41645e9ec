package rallylog

import (
	"bytes"
	"slices"

	"github.com/referee/referee/racket"
)

func (w *rallyWalker) Repair(all *copies[rallyWalker]) {
	if reversals := w.reversals(); len(reversals) > 0 {
		*all = append(*all, reversals[0].reversed())
		return
	}
	w.unconfirmed = nil
	if w.match.Over() {
		all.add(w).at = len(w.rows)
		return
	}
	// One doubled or lost row is likelier than a wrong score that happens to look like one.
	if w.log.isDoubled(w.at) {
		all.add(w).at++
	}
	if w.wrong == pointsField {
		w.tryLostRows(all, 1)
	}
	w.tryWrongCells(all)
	all.add(w).at++ // the row is spare
	row := &w.rows[w.at]
	if renumbered := w.renumbered(row); renumbered != nil {
		renumbered.tryWrongCells(all)
		renumbered.tryJumps(all)
	}
	w.tryJumps(all)
	// A repair may end the match only if the row gives its rally to the match's winner.
	*all = slices.DeleteFunc(*all, func(r rallyWalker) bool {
		winner, over := r.match.Winner()
		return over && row.winner != named(winner) && w.winnerByScore(row) != named(winner)
	})
}

// isDoubled reports whether the row of rally i is a copy of the row above or below it.
func (m *Match) isDoubled(i int) bool {
	equals := func(j int) bool {
		return 0 <= j && max(i, j) < len(m.rallies) &&
			bytes.Equal(m.textAt(m.rallies[i].span), m.textAt(m.rallies[j].span))
	}
	return equals(i-1) || equals(i+1)
}

// tryLostRows adds a walker for each run of lost rallies, up to the most, after which the next row is right.
func (w *rallyWalker) tryLostRows(all *copies[rallyWalker], most int) {
	row, start := &w.rows[w.at], *w
	if !row.winner.isSide() || row.broken || w.match.Over() {
		return
	}
	// Where rows give the score before their rally, the rows were lost between this one's winner and its score.
	scoreAlone := &rally{scores: row.scores, set: absent, game: absent}
	if w.log.scoreBefore {
		allButScore := &rally{winner: row.winner, server: row.server, scores: noScores, set: row.set, game: absent}
		if w.check(allButScore) != noField {
			return
		}
		start.take(row, row.winner.side())
	}
	var loseAnother func(before *rallyWalker, left int)
	loseAnother = func(before *rallyWalker, left int) {
		if left == 0 || before.match.Over() {
			return
		}
		for _, side := range bothSides {
			after := *before
			if after.match.AtStake(side) >= racket.GameWon {
				after.guess()
			}
			if after.match.Rally(side) >= racket.GameWon {
				after.beginGame()
			}
			switch past := after; {
			case w.log.scoreBefore && before.fits(scoreAlone, side):
				all.add(&past)
			case !w.log.scoreBefore && past.check(row) == noField:
				all.add(&past).take(row, row.winner.side())
			}
			loseAnother(&after, left-1)
		}
	}
	loseAnother(&start, most)
}

// tryWrongCells takes the next row for the next rally, with one of its cells wrong.
func (w *rallyWalker) tryWrongCells(all *copies[rallyWalker]) {
	row := &w.rows[w.at]
	if w.wrong == serverField {
		all.add(w).take(row, row.winner.side()) // the server is wrong on this row,
		r := all.add(w)
		r.ignoreServer = true // or for this game,
		r.take(row, row.winner.side())
		if row.server.isSide() {
			r := all.add(w)
			r.setServer(row.server.side()) // or it changes here
			r.take(row, row.winner.side())
		}
	}
	if byScore := w.winnerByScore(row); byScore.isSide() {
		all.add(w).take(row, byScore.side()) // the winner is wrong
	}
	if row.winner.isSide() {
		all.add(w).take(row, row.winner.side()) // the score is wrong
		return
	}
	for _, side := range bothSides {
		r := all.add(w)
		r.guess()
		r.take(row, side)
		r.lastStep = w.lastStep // a guess is not kept as a step
	}
}

// renumbered serves a log whose numbers of sets and games skip at this row, as they do after a stray row that has
// a set to itself. It returns a walk with the skip taken out, or nil unless the row is in the first game of its set.
func (w *rallyWalker) renumbered(row *rally) *rallyWalker {
	skippedSets := row.set - count(setsPlayed(&w.match)+1)
	skippedGames := count(max(w.log.gamesBefore(&w.match, row), 0))
	inFirstGame := total(w.match.Games()) == 0 && total(row.games.ints()) <= 1 &&
		(row.game <= 1 || skippedGames <= 1 && !w.log.numbersGamesBySet())
	// Where the rows count the sets won, none can have been skipped unseen.
	if row.broken || skippedSets <= 0 || !inFirstGame || row.sets != noPair {
		return nil
	}
	r := *w
	r.rows = slices.Clone(w.rows)
	for i := w.at; i < len(r.rows); i++ {
		later := &r.rows[i]
		if later.game > skippedGames {
			later.game -= skippedGames
		}
		if later.set > skippedSets {
			later.set -= skippedSets
		}
	}
	return &r
}
