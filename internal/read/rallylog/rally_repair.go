package rallylog

import (
	"bytes"
	"slices"

	"github.com/referee/referee/racket"
)

func (w *rallyWalker) Repairs(all []rallyWalker) []rallyWalker {
	if reversals := w.reversals(); len(reversals) > 0 {
		return append(all, reversals[0].reversed())
	}
	w.unconfirmed = nil
	if w.match.Over() {
		rest := *w
		rest.at = len(rest.rows)
		return append(all, rest)
	}
	row := &w.rows[w.at]
	spare := *w
	spare.at++
	// One doubled or lost row is likelier than a wrong score that happens to look like one.
	if w.log.isDoubled(w.at) {
		all = append(all, spare)
	}
	if w.wrong == pointsField {
		all = w.appendPastLostRows(all, 1)
	}
	all = append(w.appendRereadings(all, row), spare)
	if renumbered, ok := w.renumbered(row); ok {
		row := &renumbered.rows[w.at]
		all = renumbered.appendJumps(renumbered.appendRereadings(all, row), row)
	}
	all = w.appendJumps(all, row)
	// Only a row that says so can end the match.
	return slices.DeleteFunc(all, func(r rallyWalker) bool {
		winner, over := r.match.Winner()
		return over && row.winner != named(winner) && w.winnerByScore(row) != named(winner)
	})
}

// isDoubled reports whether the row of rally i is a copy of the row above or below it.
func (m *Match) isDoubled(i int) bool {
	text := func(i int) []byte { return m.text[m.rallies[i].start:m.rallies[i].end] }
	equals := func(j int) bool { return 0 <= j && max(i, j) < len(m.rallies) && bytes.Equal(text(i), text(j)) }
	return equals(i-1) || equals(i+1)
}

// appendPastLostRows adds a walker past the next row for each run of lost rallies, up to
// the most, with which that row is right as it is written.
func (w *rallyWalker) appendPastLostRows(all []rallyWalker, most int) []rallyWalker {
	row, start := &w.rows[w.at], *w
	if !row.winner.isSide() || row.broken || w.match.Over() {
		return all
	}
	// Where rows give the score before their rally, the rows were lost between this one's winner and its score.
	scoreAlone := &rally{scores: row.scores, set: absent, game: absent}
	if w.log.scoreBefore {
		if w.check(&rally{winner: row.winner, server: row.server, scores: noScores, set: row.set, game: absent}) != noField {
			return all
		}
		start.take(row, row.winner.side())
	}
	var loseAnother func(before *rallyWalker, left int)
	loseAnother = func(before *rallyWalker, left int) {
		for _, side := range bothSides {
			if left == 0 || before.match.Over() {
				return
			}
			after := *before
			if after.match.AtStake(side) >= racket.GameWon {
				after.guess()
			}
			if after.match.Rally(side) >= racket.GameWon {
				after.beginGame()
			}
			switch past := after; {
			case w.log.scoreBefore && before.fits(scoreAlone, side):
				all = append(all, past)
			case !w.log.scoreBefore && past.check(row) == noField:
				past.take(row, row.winner.side())
				all = append(all, past)
			}
			loseAnother(&after, left-1)
		}
	}
	loseAnother(&start, most)
	return all
}

// appendRereadings takes the row for the next rally, with one of its cells wrong.
func (w *rallyWalker) appendRereadings(all []rallyWalker, row *rally) []rallyWalker {
	try := func(winner racket.Side, change func(*rallyWalker)) {
		all = append(all, *w)
		r := &all[len(all)-1]
		change(r)
		r.take(row, winner)
	}
	asItIs := func(*rallyWalker) {}
	if w.wrong == serverField {
		winner := row.winner.side()
		try(winner, asItIs)                                         // the server is wrong on this row,
		try(winner, func(r *rallyWalker) { r.ignoreServer = true }) // for this game,
		if row.server.isSide() {
			try(winner, func(r *rallyWalker) { r.setServer(row.server.side()) }) // or from here on
		}
	}
	if byScore := w.winnerByScore(row); byScore.isSide() {
		try(byScore.side(), asItIs) // the winner is wrong
	}
	if row.winner.isSide() {
		try(row.winner.side(), asItIs) // the score is wrong
		return all
	}
	for _, side := range bothSides {
		try(side, (*rallyWalker).guess)
		all[len(all)-1].trail = w.trail // a guess is no step
	}
	return all
}

// renumbered returns a walk in which the log's numbers skip at this row, as they do after
// a stray row that has a set to itself. It is false unless both this set and the row's
// are in their first game.
func (w *rallyWalker) renumbered(row *rally) (rallyWalker, bool) {
	skippedSets, skippedGames := row.set-count(setsPlayed(&w.match)+1), count(max(w.log.gamesBefore(&w.match, row), 0))
	inFirstGame := total(w.match.Games()) == 0 && total(row.games.ints()) <= 1 && (row.game <= 1 || skippedGames <= 1 && !w.log.numbersGamesBySet())
	// Where the rows count the sets won, none can have been skipped unseen.
	if row.broken || skippedSets <= 0 || !inFirstGame || row.sets != noPair {
		return rallyWalker{}, false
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
	return r, true
}
