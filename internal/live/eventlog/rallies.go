package eventlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A racketMatch is a Game of a racket sport.
type racketMatch interface {
	Match() racket.Match
	// GameBegun reports whether anything has been played in the present game.
	GameBegun() bool
}

// A rallyCarrier replays a racket match's steps after a correction. Each rally keeps its winner, and each
// choice of server, receiver or court stays with the game for which it was made.
type rallyCarrier struct {
	log   *Log
	match racketMatch
	// later has the latest first.
	later []rallyStep
	// openings are the choices made before each game began, latest first, until they are played.
	openings map[gameNumber][]rallyStep
	changes  []Change
}

type gameNumber struct{ set, game int }

// A standing is the place in a match at which a step is played.
type standing struct {
	gameNumber
	begun, decidingPoint bool
	server               ruling.Side
}

type rallyStep struct {
	Step
	at     standing
	winner ruling.Side
}

func isChoice(event string) bool {
	verb, _ := verbOf(event)
	return verb == "server" || verb == "receiver" || verb == "court"
}

func (c *rallyCarrier) now() standing {
	m := c.match.Match()
	sets, games := m.SetsWon(), m.Games()
	return standing{
		gameNumber{sets[0] + sets[1], games[0] + games[1]}, c.match.GameBegun(), m.DecidingPoint(), m.Server().Ruling(),
	}
}

func (c *rallyCarrier) takeBack() {
	step := rallyStep{winner: c.log.game.Latest().Side}
	step.Step = c.log.pop()
	step.at = c.now()
	c.later = append(c.later, step)
	if step.isOpening() {
		if c.openings == nil {
			c.openings = map[gameNumber][]rallyStep{}
		}
		c.openings[step.at.gameNumber] = append(c.openings[step.at.gameNumber], step)
	}
}

func (s rallyStep) isOpening() bool { return isChoice(s.Event) && !s.at.begun }

// prepare plays the choices that belong before a game, if the event is about to begin that game.
func (c *rallyCarrier) prepare(event string) {
	now := c.now()
	if now.begun || isChoice(event) || strings.HasPrefix(event, "warning") {
		return
	}
	for _, step := range slices.Backward(c.openings[now.gameNumber]) {
		if c.choose(step) {
			c.changes = append(c.changes, c.log.changed(Moved, step.Event))
		}
	}
	delete(c.openings, now.gameNumber)
}

func (c *rallyCarrier) replay() []Change {
	for _, step := range slices.Backward(c.later) {
		switch {
		case step.isOpening():
			c.openInPlace(step)
		case isChoice(step.Event):
			c.choose(step)
		default:
			c.prepare(step.Event)
			c.play(step)
		}
	}
	c.prepare("")
	for _, unplayed := range c.openings {
		for _, step := range unplayed {
			c.changes = append(c.changes, Change{Seq: step.Seq, Fate: Lapsed})
		}
	}
	slices.SortFunc(c.changes, func(a, b Change) int { return cmp.Compare(a.Seq, b.Seq) })
	return c.changes
}

// openInPlace plays a game's opening choice where it was in the line, if that is still just before its game.
func (c *rallyCarrier) openInPlace(step rallyStep) {
	now := c.now()
	waiting := c.openings[now.gameNumber]
	if last := len(waiting) - 1; !now.begun && last >= 0 && waiting[last].Seq == step.Seq {
		c.openings[now.gameNumber] = waiting[:last]
		c.choose(step)
	}
}

// choose plays a choice again, unless its meaning has changed. It lapses if it would now be for another game
// or kind of point, or if naming a partner as server would now take the serve from the other side.
func (c *rallyCarrier) choose(step rallyStep) bool {
	now := c.now()
	amongServers := strings.HasPrefix(step.Event, "server:"+string(step.at.server))
	if now.gameNumber == step.at.gameNumber && now.decidingPoint == step.at.decidingPoint &&
		(!amongServers || now.server == step.at.server) {
		if _, err := c.log.push(step.Step); err == nil {
			return true
		}
	}
	c.changes = append(c.changes, Change{Seq: step.Seq, Fate: Lapsed})
	return false
}

func (c *rallyCarrier) play(step rallyStep) {
	if _, err := c.log.push(step.Step); err != nil {
		c.changes = append(c.changes, Change{Seq: step.Seq, Fate: Dropped, was: step.Event, why: err})
		return
	}
	dependsOnServer := step.Event == "ace" || step.Event == "fault" || step.Event == "double-fault"
	if !dependsOnServer || c.log.game.Latest().Side == step.winner {
		return
	}
	c.log.pop()
	if step.winner == "" {
		c.changes = append(c.changes, Change{Seq: step.Seq, Fate: Lapsed})
		return
	}
	_, _ = c.log.push(Step{Seq: step.Seq, Event: string(step.winner)}) // where a serve can be played, so can a rally
	c.changes = append(c.changes, c.log.changed(Restated, step.Event))
}
