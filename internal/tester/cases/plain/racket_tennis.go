package plain

import (
	"fmt"
	"slices"
)

// A Tiebreak is a tiebreak in progress.
type Tiebreak struct {
	// Due is the side whose turn it was to serve when it began.
	Due Side
	// Set counts the sets before this one, and Played the points so far.
	Set, Played int
}

// SetOver reports whether an ordinary game has won the set, given the games of its winner and its loser.
func SetOver(rule SetRule, mine, theirs int) bool {
	return mine >= rule.Games && mine-theirs >= 2
}

// TiebreakOver reports whether a point has won the tiebreak, given the points of its winner and its loser.
func TiebreakOver(rule SetRule, mine, theirs int) bool {
	margin := 2
	if rule.TiebreakNoAd {
		margin = 1
	}
	return mine >= rule.Tiebreak && mine-theirs >= margin
}

// TiebreakServer returns who serves the next point of a tiebreak.
func TiebreakServer(t Tiebreak) Side {
	return t.Due.After((t.Played + 1) / 2)
}

// ServerAfter returns who opens the next set, given the tiebreak as it stood before its last point.
func ServerAfter(t Tiebreak) Side {
	return t.Due.Other()
}

// SetWon reports whether a finished set counts for the side with the first score.
// The scores are games, or the points of a set that is only a tiebreak.
func SetWon(mine, theirs int) bool {
	return mine > theirs
}

// EndsAfterGame reports whether ends change after the nth game of a set, given whether that game ended the set.
func EndsAfterGame(nth int, _ bool) bool {
	return nth%2 == 1
}

// A match is a match of tennis or padel in progress.
type match struct {
	format Format
	// sets has the score of each finished set.
	sets                   []string
	setsWon, games, points [2]int
	// due is the server of this game, or the side that opens this tiebreak.
	due        Side
	changeEnds bool
}

func (m *match) tiebreak() Tiebreak {
	return Tiebreak{Due: m.due, Set: len(m.sets), Played: m.points[A] + m.points[B]}
}

func (steps *Tennis) inTiebreak(m *match) bool {
	rule := steps.RuleOf(m.format, len(m.sets))
	return rule.Tiebreak > 0 && m.games == [2]int{rule.At, rule.At}
}

func (steps *Tennis) gamePoint(m *match, side Side) {
	m.points[side]++
	m.changeEnds = false
	rule := steps.RuleOf(m.format, len(m.sets))
	mine, theirs := m.points[side], m.points[side.Other()]
	deciding := rule.NoAd || m.format.DecidingDeuce > 0 && mine == 3+m.format.DecidingDeuce
	if mine < 4 || mine-theirs < 2 && !deciding {
		return
	}
	m.games[side]++
	m.points = [2]int{}
	m.due = m.due.Other()
	setOver := steps.SetOver(rule, m.games[side], m.games[side.Other()])
	m.changeEnds = steps.EndsAfterGame(m.games[A]+m.games[B], setOver)
	if setOver {
		steps.endSet(m, m.games, pair(m.games))
	}
}

func (steps *Tennis) tiebreakPoint(m *match, side Side) {
	rule, before := steps.RuleOf(m.format, len(m.sets)), m.tiebreak()
	m.points[side]++
	mine, theirs := m.points[side], m.points[side.Other()]
	if !steps.TiebreakOver(rule, mine, theirs) {
		m.changeEnds = (mine+theirs)%6 == 0
		if rule.Tiebreak == 5 && rule.TiebreakNoAd {
			m.changeEnds = mine+theirs == 4
		}
		return
	}
	m.games[side]++
	m.due = steps.ServerAfter(before)
	m.changeEnds = steps.EndsAfterGame(m.games[A]+m.games[B], true)
	if rule.Games == 0 {
		steps.endSet(m, m.points, "["+pair(m.points)+"]")
	} else {
		steps.endSet(m, m.games, fmt.Sprintf("%s(%d)", pair(m.games), theirs))
	}
}

func (steps *Tennis) endSet(m *match, score [2]int, written string) {
	m.sets = append(m.sets, written)
	m.games = [2]int{}
	m.points = [2]int{}
	for _, side := range []Side{A, B} {
		if steps.SetWon(score[side], score[side.Other()]) {
			m.setsWon[side]++
		}
	}
}

func callOf(points [2]int) string {
	switch a, b := points[A], points[B]; {
	case a < 4 && b < 4:
		return calls[a] + "-" + calls[b]
	case a > b:
		return "AD-40"
	case b > a:
		return "40-AD"
	}
	return "40-40"
}

func (steps *Tennis) answerSets(in Rallies) (RacketStanding, error) {
	m := &match{format: readFormat(in.Rules)}
	for _, rally := range in.Play {
		side := Side(rally - 'A')
		if steps.inTiebreak(m) {
			steps.tiebreakPoint(m, side)
		} else {
			steps.gamePoint(m, side)
		}
		if m.setsWon[side] > m.format.BestOf/2 {
			return finished(m.sets, side), nil
		}
	}
	score := append(slices.Clone(m.sets), pair(m.games))
	if steps.inTiebreak(m) {
		return inPlay(append(score, pair(m.points)), steps.TiebreakServer(m.tiebreak()), m.changeEnds), nil
	}
	return inPlay(append(score, callOf(m.points)), m.due, m.changeEnds), nil
}

func (steps *Tennis) answerTennisMatch(in Rallies) (Standing, error) {
	answer, err := steps.answerSets(in)
	return answer.Standing, err
}
