package live

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A replay is a game on which a match's log has been played.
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

// ruleAsKept applies an event that is spelt as a log keeps it. A correction changes only the steps that it names.
func (r *replay) ruleAsKept(event string) (string, error) {
	if err := r.admit(event); err != nil {
		return "", err
	}
	return r.log.Append(event)
}

// admit refuses an event for a log that is damaged or full, and play in a match that is over.
func (r *replay) admit(event string) error {
	switch {
	case r.damage != nil:
		return r.damage
	case r.log.Seq() >= MaxEvents:
		return ruling.Errorf(ruling.LimitExceeded, "a match holds at most %d events", MaxEvents)
	}
	return r.log.RefuseAfter(r.game.Outcome(), event)
}

// snapshot describes the match. Events must be those that have been replayed.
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
	if step, found := r.paperResult(events); found {
		state.Paper = strings.TrimPrefix(step.Event, play.ResultPrefix)
	}
	verdict := &state.Verdict
	verdict.Source, verdict.Record, verdict.Line, verdict.ID = "live", 1, 1, stored.ID
	s := &Snapshot{kind: r.kind, stored: stored, events: events, damaged: r.damage != nil}
	switch g := r.game.(type) {
	case *racketgame.Game:
		state.Racket = new(g.View(stored.Players))
		verdict.Detail = g.Detail(stored.Players)
		s.played = verdict.Outcome.Over() || g.Begun()
		s.doubles = state.Racket.Doubles
	case play.BoardGame:
		state.Board = g.Board()
		s.played = verdict.Outcome.Over() || verdict.Events > 0
	}
	if side, isBye := advancesByBye(stored.Players); isBye && !s.played {
		verdict.Outcome = ruling.WonBy(r.kind.Sides[side], Bye)
	}
	if r.damage != nil {
		verdict.Add(*r.damage)
	}
	s.outcome = verdict.Outcome
	state.Started = s.started()
	var err error
	s.JSON, err = json.Marshal(&state)
	if err != nil {
		panic("live: a state cannot be encoded: " + err.Error())
	}
	return s
}
