package rallylog

import (
	"slices"

	"github.com/referee/referee/racket"
)

// maxLostPoints is the most points that may be supplied to end a game without losing the score.
const maxLostPoints = 5

// tryJumps takes the next row's score as it is written: rows are missing, or an earlier one was wrong.
func (w *rallyWalker) tryJumps(all *copies[rallyWalker]) {
	row := &w.rows[w.at]
	if row.broken || int(row.set) > w.match.Format().BestOf() {
		return
	}
	matches := w.matchesShowing(row)
	if w.log.serverFirst {
		turned := *row
		turned.points = seenBy(racket.B, row.points)
		matches = append(matches, w.matchesShowing(&turned)...)
	}
	var losingTheScore []rallyWalker // these go last, so that the others win a tie
	for i := range matches {
		if r := w.jumpTo(&matches[i], row); r.scoreLost {
			losingTheScore = append(losingTheScore, r)
		} else {
			all.add(&r)
		}
	}
	*all = append(*all, losingTheScore...)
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
	r.afterJump, r.adoptServer = r.at, true
	return r
}

// inventsGame reports whether a jump would end the present game with too little of it in the log to say who won.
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

// matchesShowing returns the ways in which the match could come to show the row's
// score: by another course of this game, or after this game went to either side.
func (w *rallyWalker) matchesShowing(row *rally) (all []racket.Match) {
	add := func(match racket.Match) {
		for range servesToTry(&match) {
			if !slices.Contains(all, match) {
				all = append(all, match)
			}
			match.Rally(match.Server().Other())
		}
	}
	for _, gameOver := range [...]bool{false, true} {
		for _, side := range bothSides {
			match := w.gameStart
			if gameOver {
				match = w.match
				giveUntil(&match, side, racket.GameWon)
			}
			if !catchUpSets(&match, row, side) {
				if w.log.gamesBefore(&w.gameStart, row) <= total(w.gameStart.Games()) || row.games != noPair {
					add(match) // the row's own game has ended the set
				}
				continue
			}
			set := setsPlayed(&match)
			for _, games := range w.possibleGames(&match, row) {
				match := match
				giveGames(&match, games)
				inRowsSet := setsPlayed(&match) == set
				if !inRowsSet && row.games == noPair {
					continue
				}
				if inRowsSet && !row.endsGame() {
					catchUpPoints(&match, row)
				}
				add(match)
				if inRowsSet && row.endsGame() && row.winner.isSide() {
					giveUntil(&match, row.winner.side(), racket.GameWon)
					add(match)
				}
			}
		}
	}
	return all
}

// servesToTry counts the servers that a score may have. That is 4 where the serve can pass with no point scored.
func servesToTry(m *racket.Match) int {
	if m.Over() || m.AtStake(m.Server().Other()) != racket.NothingWon {
		return 1
	}
	return 4
}

// catchUpSets brings a match up to the row's set, and reports whether that set goes
// on. Sets whose winner the row does not give go to side.
func catchUpSets(m *racket.Match, row *rally, side racket.Side) bool {
	raise(m.SetsWon(), row.sets.ints(), func(winner racket.Side) bool {
		giveSet(m, winner)
		return !m.Over()
	})
	for !m.Over() && setsPlayed(m)+1 < int(row.set) {
		giveSet(m, side)
	}
	return !m.Over() && (row.set <= 0 || setsPlayed(m) < int(row.set))
}

// maxLostGames is the most games of a set that a row's number can skip.
const maxLostGames = 12

// possibleGames returns the row's games, or each way to share out those that its number skips.
func (w *rallyWalker) possibleGames(m *racket.Match, row *rally) (all [][2]int) {
	if row.games != noPair {
		return [][2]int{row.games.ints()}
	}
	games := m.Games()
	lost := min(max(w.log.gamesBefore(m, row)-total(games), 0), maxLostGames)
	for toB := range lost + 1 {
		all = append(all, [2]int{games[racket.A] + lost - toB, games[racket.B] + toB})
	}
	return all
}

func catchUpPoints(m *racket.Match, row *rally) {
	goal := row.points.ints()
	if !inPoints(m) {
		goal = [2]int{tennisPoints(row.points[racket.A]), tennisPoints(row.points[racket.B])}
	}
	// The row's winner takes the last point, and with it the serve in some sports.
	before := goal
	if row.winner.isSide() && !m.Format().Sport().HasSets() {
		before[row.winner.side()]--
	}
	goesOn := true
	for _, points := range [...][2]int{before, goal} {
		if goesOn {
			raise(m.Points(), points, func(side racket.Side) bool {
				goesOn = givePoint(m, side) == racket.PointWon
				return goesOn
			})
		}
	}
}

// gamesBefore returns how many games of this set the row's number puts before it.
func (m *Match) gamesBefore(match *racket.Match, row *rally) int {
	if m.numbersGamesBySet() {
		return int(row.game) - 1
	}
	return int(row.game) - earlierGames(match) - 1
}

// numbersGamesBySet reports whether the numbers start again with a set, or run on through the match.
func (m *Match) numbersGamesBySet() bool {
	const shortestSet = 6
	runsOn := false
	for i := 1; i < len(m.rallies); i++ {
		switch above, row := &m.rallies[i-1], &m.rallies[i]; {
		case row.set <= above.set || row.game <= 0:
		case row.game <= max(above.game, shortestSet):
			return true
		default:
			runsOn = true
		}
	}
	return !runsOn
}
