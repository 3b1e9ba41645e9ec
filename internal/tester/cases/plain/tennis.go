package plain

import (
	"fmt"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

// A Set is a finished set.
type Set struct {
	// Score is in games, or in points for a match tiebreak.
	Score [2]int
}

// A Tiebreak is a tiebreak in progress.
type Tiebreak struct {
	// Due is the side whose turn it was to serve when it began.
	Due racket.Side
	// Set counts the sets before this one, and Played the points so far.
	Set, Played int
}

// Server returns the side that serves the next point.
func (t Tiebreak) Server() racket.Side { return t.Due ^ racket.Side((t.Played+1)/2%2) }

// Tennis is a match of singles. A step that is left nil is done rightly.
type Tennis struct {
	// RuleOf returns the rule of a set, counted from 0.
	RuleOf func(f Format, set int) SetRule
	// SetOver reports whether an ordinary game has won the set, for the side with the first score.
	SetOver func(rule SetRule, mine, theirs int) bool
	// TiebreakTarget returns the fewest points that win a tiebreak.
	TiebreakTarget func(SetRule) int
	// TiebreakMargin returns the lead that wins a tiebreak.
	TiebreakMargin func(SetRule) int
	// TiebreakServer returns who serves the next point of a tiebreak.
	TiebreakServer func(Tiebreak) racket.Side
	// ServerAfter returns who opens the next set, given the tiebreak as it stood before its last point.
	ServerAfter func(Tiebreak) racket.Side
	// Won reports whether a finished set counts for a side.
	Won func(Set, racket.Side) bool
	// EndsAfterGame reports whether ends change after a game, the nth of its set.
	EndsAfterGame func(nth int, setOver bool) bool
}

// Implementation answers tennis-match and racket-match.
func (t Tennis) Implementation() contract.Implementation {
	useDefaults(&t, Tennis{
		RuleOf:         Format.RuleOf,
		SetOver:        func(rule SetRule, mine, theirs int) bool { return mine >= rule.Games && mine-theirs >= 2 },
		TiebreakTarget: func(rule SetRule) int { return rule.Tiebreak },
		EndsAfterGame:  func(nth int, _ bool) bool { return nth%2 == 1 },
		TiebreakMargin: func(rule SetRule) int {
			if rule.TiebreakNoAd {
				return 1
			}
			return 2
		},
		TiebreakServer: Tiebreak.Server,
		ServerAfter:    func(t Tiebreak) racket.Side { return t.Due.Other() },
		Won:            func(set Set, side racket.Side) bool { return set.Score[side] > set.Score[side.Other()] },
	})
	return contract.Implementation{
		contract.RacketMatch.Name: contract.RacketMatch.Implement(t.answer),
		contract.TennisMatch.Name: contract.TennisMatch.Implement(func(in contract.Rallies) (contract.Standing, error) {
			answer, err := t.answer(in)
			return answer.Standing, err
		}),
	}
}

type match struct {
	*Tennis
	format                 Format
	sets                   []string
	setsWon, games, points [2]int
	// due is the server of this game, or whoever is due to open this tiebreak.
	due        racket.Side
	winner     contract.Side
	changeEnds bool
}

func (t *Tennis) answer(in contract.Rallies) (contract.RacketStanding, error) {
	format, modelled := readFormat(in)
	if !modelled || !format.Sport.HasSets() {
		return contract.RacketMatch.Rules(in)
	}
	m := match{Tennis: t, format: format}
	for _, rally := range in.Play {
		m.point(racket.Side(rally - 'A'))
		if m.winner != "" {
			return finished(m.sets, m.winner), nil
		}
	}
	server, points := m.due, gamePoints(m.points)
	if m.inTiebreak() {
		server, points = m.TiebreakServer(m.tiebreak()), pair(m.points)
	}
	return inPlay(append(m.sets, pair(m.games), points), server, m.changeEnds), nil
}

func (m *match) rule() SetRule { return m.RuleOf(m.format, len(m.sets)) }

func (m *match) inTiebreak() bool {
	rule := m.rule()
	return rule.Tiebreak > 0 && m.games == [2]int{rule.At, rule.At}
}

func (m *match) tiebreak() Tiebreak {
	return Tiebreak{Due: m.due, Set: len(m.sets), Played: m.points[0] + m.points[1]}
}

func (m *match) point(side racket.Side) {
	if m.inTiebreak() {
		m.tiebreakPoint(side)
		return
	}
	m.points[side]++
	m.changeEnds = false
	rule, mine, theirs := m.rule(), m.points[side], m.points[side.Other()]
	deciding := rule.NoAd || m.format.DecidingDeuce > 0 && mine == 3+m.format.DecidingDeuce
	if mine < 4 || mine-theirs < 2 && !deciding {
		return
	}
	m.games[side]++
	m.points, m.due = [2]int{}, m.due.Other()
	setOver := m.SetOver(rule, m.games[side], m.games[side.Other()])
	m.changeEnds = m.EndsAfterGame(m.games[0]+m.games[1], setOver)
	if setOver {
		m.endSet(Set{Score: m.games}, pair(m.games))
	}
}

func (m *match) tiebreakPoint(side racket.Side) {
	rule, before := m.rule(), m.tiebreak()
	m.points[side]++
	mine, theirs := m.points[side], m.points[side.Other()]
	if mine < m.TiebreakTarget(rule) || mine-theirs < m.TiebreakMargin(rule) {
		m.changeEnds = (mine+theirs)%6 == 0
		if rule.Tiebreak == 5 && rule.TiebreakNoAd {
			m.changeEnds = mine+theirs == 4
		}
		return
	}
	m.games[side]++
	m.due, m.changeEnds = m.ServerAfter(before), m.EndsAfterGame(m.games[0]+m.games[1], true)
	if rule.Games == 0 {
		m.endSet(Set{Score: m.points}, "["+pair(m.points)+"]")
	} else {
		m.endSet(Set{Score: m.games}, fmt.Sprintf("%s(%d)", pair(m.games), theirs))
	}
}

func (m *match) endSet(set Set, score string) {
	m.sets, m.games, m.points = append(m.sets, score), [2]int{}, [2]int{}
	for _, side := range []racket.Side{racket.A, racket.B} {
		if m.Won(set, side) {
			m.setsWon[side]++
		}
		if m.setsWon[side] > m.format.BestOf/2 {
			m.winner = contract.Side(side.String())
		}
	}
}

func gamePoints(points [2]int) string {
	calls := [...]string{"0", "15", "30", "40"}
	switch a, b := points[0], points[1]; {
	case a < 4 && b < 4:
		return calls[a] + "-" + calls[b]
	case a > b:
		return "AD-40"
	case b > a:
		return "40-AD"
	}
	return "40-40"
}
