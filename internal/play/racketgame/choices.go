package racketgame

import (
	"slices"

	"github.com/referee/referee/racket"
)

// Begun reports whether anything but choices and warnings has happened in the match.
func (g *Game) Begun() bool {
	return slices.ContainsFunc(g.marks, func(m mark) bool { return !preliminary(m.event.Kind) })
}

// GameBegun reports whether anything but choices and warnings has happened in the present game.
func (g *Game) GameBegun() bool {
	for _, m := range slices.Backward(g.marks) {
		if m.won >= racket.GameWon {
			return false
		}
		if !preliminary(m.event.Kind) {
			return true
		}
	}
	return g.record.From != "" && g.now.match.Points() != [2]int{}
}

var preliminaries = []racket.Kind{
	racket.Warning, racket.SetServer, racket.SetReceiver, racket.ChooseLeft, racket.ChooseRight,
}

func preliminary(kind racket.Kind) bool { return slices.Contains(preliminaries, kind) }

// Choices reports whether, in doubles, the serving pair may now choose its server,
// and the other pair its receiver.
func (g *Game) Choices() (server, receiver bool) {
	m := &g.now.match
	sport := m.Format().Sport()
	sets, games, points := m.SetsWon(), m.Games(), m.Points()
	firstGame := sets == [2]int{}
	switch {
	case m.Over() || !m.Format().Doubles():
		return false, false
	case sport.HasSets() && m.InTiebreak():
		// A tiebreak in place of a set has each pair choose before its first serve.
		chooses := games == [2]int{} && points[0]+points[1] < 2 && !m.Serve().Second
		return chooses, chooses
	case g.GameBegun():
		return false, false
	case sport.HasSets():
		chooses := games[0]+games[1] < 2
		return chooses, chooses
	}
	return firstGame || !practices[sport].keepsServer, firstGame || !practices[sport].keepsReceiver
}
