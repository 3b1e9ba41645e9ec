package rallylog

import (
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
	all = w.appendRereadings(all, row)
	spare := *w
	spare.at++
	all = append(all, spare)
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
