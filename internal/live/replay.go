package live

import (
	"encoding/json"
	"fmt"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A replay is the rules' reading of a match's log.
type replay struct {
	kind games.Game
	game play.Game
	log  *eventlog.Log
	// damage is the refusal of a stored event. The match then stands as it did
	// before that step, and takes no more.
	damage *ruling.Fault
}

func newReplay(stored store.Match, events []store.Event) (*replay, error) {
	kind, err := games.Named(stored.Game)
	if err != nil {
		return nil, err
	}
	g, err := games.Start(record.Record{Game: kind.Name, Rules: stored.Rules, From: stored.From})
	if err != nil {
		return nil, err
	}
	r := &replay{kind: kind, game: g, log: eventlog.New(g)}
	r.restore(events...)
	return r, nil
}

// restore applies events that are already stored.
func (r *replay) restore(events ...store.Event) {
	if r.damage != nil || len(events) == 0 {
		return
	}
	texts := make([]string, len(events))
	for i, event := range events {
		texts[i] = event.Event
	}
	if err := r.log.Restore(texts); err != nil {
		fault := ruling.FaultOf(err)
		fault.Message = fmt.Sprintf("the stored event %d cannot be replayed: %s", fault.Event, fault.Message)
		r.damage = &fault
	}
}

// rule applies a new event as a person gives it, and returns the spelling of it to store.
func (r *replay) rule(event string, force bool) (string, error) {
	if err := r.admit(event); err != nil {
		return "", err
	}
	kept, _, err := r.log.Offer(event, force)
	return kept, err
}

// ruleAsKept is rule for an event from another copy of the log.
func (r *replay) ruleAsKept(event string) (string, error) {
	if err := r.admit(event); err != nil {
		return "", err
	}
	return r.log.Append(event)
}

func (r *replay) admit(event string) error {
	switch {
	case r.damage != nil:
		return r.damage
	case r.log.Seq() >= MaxEvents:
		return ruling.Errorf(ruling.LimitExceeded, "a match holds at most %d events", MaxEvents)
	}
	return r.log.RefuseAfter(r.game.Outcome(), event)
}

// snapshot describes the match, whose log must be the events replayed.
func (r *replay) snapshot(stored store.Match, events []store.Event) *Snapshot {
	state := State{
		ID: stored.ID, Seq: len(events), Revision: stored.Revision,
		Game: r.kind.Name, Family: r.kind.Family, Rules: stored.Rules, From: stored.From,
		Sides: r.kind.Sides, Players: stored.Players, Court: stored.Court,
		Archived: stored.Archived, Created: stored.Created, Schedule: scheduleOf(stored),
		CanUndo: r.log.NextUndone() > 0 && r.damage == nil, Verdict: r.game.Verdict(),
	}
	if len(events) > 0 {
		state.Last = &events[len(events)-1]
	}
	verdict := &state.Verdict
	verdict.Source, verdict.Record, verdict.Line, verdict.ID = "live", 1, 1, stored.ID
	switch g := r.game.(type) {
	case *racketgame.Game:
		state.Racket, verdict.Detail = new(g.View(stored.Players)), g.Detail(stored.Players)
		state.Started = verdict.Outcome.Over() || g.Begun()
	case play.BoardGame:
		state.Board = g.Board()
		state.Started = verdict.Outcome.Over() || verdict.Events > 0
	}
	if r.damage != nil {
		verdict.Add(*r.damage)
	}
	encoded, err := json.Marshal(&state)
	if err != nil {
		panic("live: a state cannot be encoded: " + err.Error())
	}
	return &Snapshot{JSON: encoded, kind: r.kind, stored: stored, events: events, outcome: verdict.Outcome, started: state.Started, damaged: r.damage != nil}
}
