package rallylog

import (
	"math/bits"
	"slices"

	"github.com/referee/referee/internal/record"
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

const unnumbered = -1

func readNumber(text []byte) int32 {
	if n, ok := record.ParseInt(text); ok && n >= 0 {
		return int32(n)
	}
	return unnumbered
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

// A fieldSet has a bit for each field in it.
type fieldSet uint16

// unless returns the set of this field alone, or the empty set if the field is right.
func (f field) unless(isRight bool) fieldSet {
	if isRight {
		return 0
	}
	return 1 << f
}

func (s fieldSet) first() field { return field(bits.TrailingZeros16(uint16(s))) }

// An effect is what a row should say of a rally.
type effect struct {
	// before is the match before the rally.
	before   *racket.Match
	winner   racket.Side
	progress racket.Progress
	endsSet  bool
	// points are those after the rally or, if it won the game, those before it.
	points [2]int
	// first has the two sides whose points a row may give first: the next rally's server, and this one's.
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
		e.first = [2]racket.Side{e.after().Server(), m.Server()}
		if t.scoreBefore {
			e.first[1] = e.first[0]
		}
	}
	return e
}

func (e *effect) after() *racket.Match {
	after := *e.before
	after.Rally(e.winner)
	return &after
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

// raised adds one to a side's score if it won. It avoids indexing the array by the side, which is much slower.
func raised(score [2]int, side racket.Side, won bool) [2]int {
	a, b := score[racket.A], score[racket.B]
	if won {
		a, b = a+int(side.Other()&1), b+int(side&1)
	}
	return [2]int{a, b}
}

// against returns the fields of a row that say otherwise. It does not look at the row's winner and server.
func (e *effect) against(row *rally) fieldSet {
	wonBy := func(cell sideCell, won bool) bool { return cell == blank || won && cell == named(e.winner) }
	return pointsField.unless(e.allows(seenBy(e.first[0], row.points)) || e.allows(seenBy(e.first[1], row.points))) |
		gamesField.unless(row.games.is(e.games()) || e.endsSet && row.games.is([2]int{})) |
		setsField.unless(row.sets == noPair || row.sets.is(e.sets())) |
		setField.unless(row.set.is(e.set())) |
		gameField.unless(row.game.is(e.game()) || row.game.is(gamesPlayed(e.before)+1)) | // as some files count
		gameWinnerField.unless(wonBy(row.gameWinner, e.progress >= racket.GameWon)) |
		setWinnerField.unless(wonBy(row.setWinner, e.endsSet))
}

// allows reports whether a row may have these points. The last row of a game may have zeros,
// GAME beside the loser's points, the score with which the next game starts, or the final points.
func (e *effect) allows(points pair) bool {
	if e.progress < racket.GameWon {
		return points.is(e.points)
	}
	return points.is([2]int{}) || points.is(e.wordedPoints()) || points.is(shownPoints(e.after())) ||
		inPoints(e.before) && points.is(e.finalPoints())
}
