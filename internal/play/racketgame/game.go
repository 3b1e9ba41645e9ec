// Package racketgame is a racket match in progress, and all that an umpire or a scoreboard shows of it.
package racketgame

import (
	"bytes"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// checkpointEvery bounds the events that an undo plays again.
const checkpointEvery = 32

// Sides are those of the racket family.
var Sides = [2]ruling.Side{ruling.A, ruling.B}

// A Game is a match with the events that can be taken back.
type Game struct {
	record   record.Record
	inferred bool
	now      standing
	marks    []mark
	// checkpoints[i] is how play stood after i*checkpointEvery events.
	checkpoints []standing
	// paper is set while the latest event is a result from paper.
	paper *paperResult
	// steps are kept only for a record that is judged whole, and only if they are wanted.
	steps []Step
}

type standing struct {
	match racket.Match
	stats racket.Stats
}

// A mark is an event with what it did.
type mark struct {
	event        racket.Event
	server, side racket.Side
	rally        bool
	won          racket.Progress
}

// Start returns the match at a record's starting score. It does not read the play.
// With no rules, a result that the usual format cannot give is tried under the other real ones.
func Start(sport racket.Sport, record record.Record) (*Game, error) {
	format, err := racket.ParseFormat(sport, record.Rules)
	if err != nil {
		return nil, err
	}
	match, err := racket.MatchFrom(format, record.From)
	inferred := false
	if err != nil && record.Rules == "" {
		match, inferred = inferResult(sport, record.From)
	}
	if err != nil && !inferred {
		return nil, err
	}
	start := standing{match: match}
	return &Game{record: record, inferred: inferred, now: start, checkpoints: []standing{start}}, nil
}

// Match returns the state of play.
func (g *Game) Match() racket.Match { return g.now.match }

// Play applies an event in the form that [racket.ParseEvent] reads, or a result from paper.
func (g *Game) Play(text string) (string, error) {
	if score, isResult := play.CutResult(text); isResult {
		return g.enterResult(score)
	}
	event, err := racket.ParseEvent(text)
	if err != nil {
		return "", err
	}
	if err := g.Apply(event); err != nil {
		return "", err
	}
	return event.String(), nil
}

// Apply is Play for an event that has been read.
func (g *Game) Apply(event racket.Event) error {
	before := g.now
	if err := g.now.stats.Play(&g.now.match, event); err != nil {
		return err
	}
	g.marks = append(g.marks, markOf(event, &before, &g.now))
	if g.steps != nil {
		g.keepStep()
	}
	if len(g.marks)%checkpointEvery == 0 {
		g.checkpoints = append(g.checkpoints, g.now)
	}
	return nil
}

func (g *Game) keepStep() {
	latest := g.marks[len(g.marks)-1]
	step := Step{Event: latest.event, Side: latest.gainer(), Before: &g.checkpoints[0].match, After: new(g.now.match)}
	if len(g.steps) > 0 {
		step.Before = g.steps[len(g.steps)-1].After
	}
	g.steps = append(g.steps, step)
}

// gainer returns the side that won the rally or was given a point, if any.
func (m mark) gainer() ruling.Side {
	if m.rally || m.won != racket.NothingWon {
		return m.side.Ruling()
	}
	return ""
}

func markOf(event racket.Event, before, after *standing) mark {
	m := mark{event: event, server: before.match.Server(), side: event.Side.Other()}
	for side := racket.A; side <= racket.B; side++ {
		if after.stats.Sides[side].Points > before.stats.Sides[side].Points {
			m.side, m.rally = side, true
		}
	}
	was, is := &before.match, &after.match
	switch {
	case is.Over():
		m.won = racket.MatchWon
	case is.SetsWon() != was.SetsWon() && is.Format().Sport().HasSets():
		m.won = racket.SetWon
	case is.SetsWon() != was.SetsWon() || is.Games() != was.Games():
		m.won = racket.GameWon
	case is.Points() != was.Points():
		m.won = racket.PointWon
	}
	return m
}

// Undo takes back the latest event.
func (g *Game) Undo() {
	if g.paper != nil {
		g.now.match, g.paper = g.paper.replaced, nil
		return
	}
	g.marks = g.marks[:len(g.marks)-1]
	last := len(g.marks) / checkpointEvery
	g.checkpoints = g.checkpoints[:last+1]
	g.now = g.checkpoints[last]
	for _, m := range g.marks[last*checkpointEvery:] {
		_ = g.now.stats.Play(&g.now.match, m.event) // accepted before, from this same state
	}
}

var progressWords = [...]string{
	racket.PointWon: "point", racket.GameWon: "game", racket.SetWon: "set", racket.MatchWon: "match",
}

// Latest describes the latest event.
func (g *Game) Latest() play.Step {
	if g.paper != nil {
		won := progressWords[racket.MatchWon]
		return play.Step{Text: g.paper.event(), Side: g.Outcome().Winner, Won: won, State: g.now.match.Score()}
	}
	m := g.marks[len(g.marks)-1]
	return play.Step{
		Text: m.event.String(), Side: m.gainer(), Server: m.server.Ruling(),
		Won: progressWords[m.won], State: g.now.match.Score(),
	}
}

// Turn returns the side that serves.
func (g *Game) Turn() ruling.Side { return g.now.match.Server().Ruling() }

// Outcome counts retirements and the like, which are events of the play.
func (g *Game) Outcome() ruling.Outcome { return g.now.match.Outcome() }

// Detail describes the match, for players who may have been named since it started.
func (g *Game) Detail(players [2]string) *Detail {
	detail := Describe(&g.now.match, g.now.stats, players)
	detail.Inferred = g.inferred
	return detail
}

// Verdict has the score and the figures.
func (g *Game) Verdict() ruling.Verdict {
	verdict := ruling.NewVerdict(g.record.Game)
	verdict.Events, verdict.Outcome = len(g.marks), g.Outcome()
	verdict.State, verdict.Detail = g.now.match.Score(), g.Detail(g.record.Players)
	return verdict
}

// Record spells out the format. A result from paper is its starting score.
func (g *Game) Record() record.Record {
	var play []byte
	for _, m := range g.marks {
		play = appendEvent(play, m.event)
	}
	record := g.record
	record.Rules, record.Play, record.Declared = g.now.match.Format().String(), string(play), g.Outcome()
	if g.paper != nil {
		record.From, record.Play = g.paper.score, g.paper.concession
	}
	return record
}

// appendEvent adds an event to a record's play. Rallies run together, and words stand apart.
func appendEvent(play []byte, event racket.Event) []byte {
	afterRally := len(bytes.Trim(play[max(0, len(play)-2):], "AB ")) == 0
	if len(play) > 0 && (event.Kind != racket.Rally || !afterRally) {
		play = append(play, ' ')
	}
	return append(play, event.String()...)
}
