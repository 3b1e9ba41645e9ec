package rallylog

import (
	"slices"

	"github.com/referee/referee/racket"
)

// A rally is what one row says. Its scores are those after the rally, while its
// set and game are those in which it was played.
type rally struct {
	winner, server        sideCell
	gameWinner, setWinner sideCell
	ace, doubleFault      bool
	marks                 marks
	serveKnown            bool // the row says whether it is either of those
	broken                bool // the row could not be split into cells
	// winnerWord and serverWord become sides once the whole match is read.
	winnerWord, serverWord word
	scores
	set, game count
	// number is the rally's place in the match or its set, or unnumbered.
	number int32
	span
}

// scores are the points, the games of the set, and the sets.
type scores struct{ points, games, sets pair }

var noScores = scores{noPair, noPair, noPair}

func (r *rally) endsGame() bool { return r.points == pair{} || slices.Contains(r.points[:], gameWon) }

// A field is a part of a row that can disagree with the rules.
type field uint8

const (
	noField field = iota
	wholeRow
	winnerField
	pointsField
	gamesField
	setsField
	setField
	gameField
	gameWinnerField
	setWinnerField
	serverField
	fields
)

func (f field) isScore() bool { return pointsField <= f && f <= setsField }

// An effect is what a row should say of a rally.
type effect struct {
	// before is the match before the rally.
	before   *racket.Match
	winner   racket.Side
	progress racket.Progress
	endsSet  bool
	// points are those after the rally or, if it won the game, those before it.
	points [2]int
	// first is the side whose points may be written first: at the next serve, and at this one.
	first [2]racket.Side
}

// preview works out a rally without playing it.
func (t *Table) preview(m *racket.Match, winner racket.Side) effect {
	e := effect{before: m, winner: winner, progress: m.AtStake(winner)}
	e.points = raised(m.Points(), winner, e.progress == racket.PointWon)
	if t.sport.HasSets() && !m.InTiebreak() {
		e.points = tennisScore(e.points)
	}
	e.endsSet = e.progress > racket.GameWon || e.progress == racket.GameWon && !t.sport.HasSets()
	if t.serverFirst {
		after := *m
		after.Rally(winner)
		e.first = [2]racket.Side{after.Server(), m.Server()}
		if t.scoreBefore {
			e.first[1] = after.Server()
		}
	}
	return e
}

func (e *effect) games() [2]int {
	return raised(e.before.Games(), e.winner, e.progress >= racket.GameWon)
}

func (e *effect) sets() [2]int { return raised(e.before.SetsWon(), e.winner, e.endsSet) }

func (e *effect) finalPoints() [2]int { return raised(e.points, e.winner, true) }

func (e *effect) wordedPoints() [2]int {
	points := e.points
	points[e.winner] = int(gameWon)
	return points
}

func (e *effect) set() int { return setsPlayed(e.before) + 1 }

func (e *effect) game() int { return total(e.before.Games()) + 1 }

// raised adds one to a side's score if it won. Plain variables are much quicker here than the array's elements.
func raised(score [2]int, side racket.Side, won bool) [2]int {
	a, b := score[racket.A], score[racket.B]
	if won {
		a, b = a+int(side.Other()&1), b+int(side&1)
	}
	return [2]int{a, b}
}

// against returns the first field of the row that says otherwise, but for its server.
func (e *effect) against(row *rally) field {
	wonBy := func(cell sideCell, won bool) bool { return cell == blank || won && cell == named(e.winner) }
	switch {
	case !e.allows(row.points.seenBy(e.first[0])) && !e.allows(row.points.seenBy(e.first[1])):
		return pointsField
	case !row.games.is(e.games()) && (!e.endsSet || !row.games.is([2]int{})):
		return gamesField
	case row.sets != noPair && !row.sets.is(e.sets()):
		return setsField
	case !row.set.is(e.set()):
		return setField
	case !row.game.is(e.game()) && !row.game.is(gamesPlayed(e.before)+1): // some files count through the match
		return gameField
	case !wonBy(row.gameWinner, e.progress >= racket.GameWon):
		return gameWinnerField
	case !wonBy(row.setWinner, e.endsSet):
		return setWinnerField
	}
	return noField
}

// allows knows the ways to write a game's last row: as the next game starts, the
// final points, or GAME beside the loser's.
func (e *effect) allows(points pair) bool {
	if e.progress < racket.GameWon {
		return points.is(e.points)
	}
	if points.is([2]int{}) {
		return true
	}
	after := *e.before
	after.Rally(e.winner)
	return points.is(e.wordedPoints()) || points.is(shownPoints(&after)) || inPoints(e.before) && points.is(e.finalPoints())
}
