// Package offline answers what the umpire's page asks of the rules, so that it
// can score with no server. The command in wasm/ gives it to the browser.
package offline

import (
	"cmp"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A Question is about a match with a log.
type Question struct {
	Game    string    `json:"game"`
	Rules   string    `json:"rules"`
	From    string    `json:"from"`
	Players [2]string `json:"players"`
	// Events are as a log keeps them.
	Events []string `json:"events"`
	// Next, if it is set, is one more event as a person gives it. A correction is forced.
	Next string `json:"next"`
	// Narrate asks for Answer.Line and Answer.Record, which cost as much as the match is long.
	Narrate bool `json:"narrate"`
	// Overrule is another log of the same match. It asks for Answer.Amends.
	Overrule []string `json:"overrule"`
}

// An Answer describes a match, in the server's form as far as that goes.
type Answer struct {
	// Fault is the rules' refusal of the start, of Next, or of a step of the log.
	// Unless it is of the start, the match is described as far as it was accepted.
	Fault *ruling.Fault `json:"fault,omitempty"`

	Sides   [2]ruling.Side   `json:"sides"`
	Verdict Standing         `json:"verdict"`
	Racket  *racketgame.View `json:"racket,omitempty"`
	Board   *play.Board      `json:"board,omitempty"`

	// Undoes is the event that an undo would take back, or 0.
	Undoes int `json:"undoes"`
	// Latest is the last step of the line of play.
	Latest *eventlog.Moment `json:"latest,omitempty"`
	// Allowed lists those of the events with a button that may come next.
	Allowed []string `json:"allowed,omitempty"`
	// Choices has "server" and "receiver" while a pair may choose that player.
	Choices []string `json:"choices,omitempty"`

	// Kept is the spelling of Next to keep, and Changes what it does to later steps.
	Kept    string            `json:"kept,omitempty"`
	Changes []eventlog.Change `json:"changes,omitempty"`

	Line []eventlog.Moment `json:"line,omitempty"`
	// Record is the match as it would be saved.
	Record *Record `json:"record,omitempty"`
	// Amends are the events that, added to the other log, leave this one's line standing.
	Amends []string `json:"amends,omitempty"`
}

// A Record is what a saved copy needs beyond the match's setup.
type Record struct {
	// From is the starting point, or the score of a racket result from paper.
	From string `json:"from"`
	Play string `json:"play"`
	// Termination and Details are the values of the PGN tags that say how a game ended.
	Termination string `json:"termination"`
	Details     string `json:"details"`
}

// A Standing is the part of a verdict that a page shows.
type Standing struct {
	State   string         `json:"state"`
	Outcome ruling.Outcome `json:"outcome"`
}

// Ask replays a log, and describes the match.
func Ask(q Question) Answer {
	var answer Answer
	if err := q.answer(&answer); err != nil {
		answer.Fault = new(ruling.FaultOf(err))
	}
	return answer
}

func (q Question) start() (play.Game, error) {
	return games.Start(record.Record{Game: q.Game, Rules: q.Rules, From: q.From})
}

func (q Question) answer(a *Answer) error {
	g, err := q.start()
	if err != nil {
		return err
	}
	log := eventlog.New(g)
	refusal := log.Restore(q.Events)
	if refusal == nil && q.Next != "" {
		refusal = log.RefuseAfter(g.Outcome(), q.Next)
	}
	if refusal == nil && q.Next != "" {
		a.Kept, a.Changes, refusal = log.Offer(q.Next, true)
	}
	q.describe(a, g, log)
	if q.Narrate {
		// Neither call can fail, since the game has already started and played this line.
		fresh, _ := q.start()
		a.Line, _ = eventlog.Narrate(fresh, log.Line())
		saved := g.Record()
		a.Record = &Record{From: saved.From, Play: saved.Play}
		a.Record.Termination, a.Record.Details = record.Termination(saved.Declared)
	}
	if q.Overrule != nil {
		a.Amends, err = q.amends(log.Line())
	}
	return cmp.Or(refusal, err)
}

func (q Question) describe(a *Answer, g play.Game, log *eventlog.Log) {
	kind, _ := games.Named(q.Game) // the game has started
	verdict := g.Verdict()
	a.Sides, a.Verdict, a.Undoes = kind.Sides, Standing{verdict.State, verdict.Outcome}, log.NextUndone()
	if line := log.Line(); len(line) > 0 {
		a.Latest = &eventlog.Moment{Step: line[len(line)-1], Played: g.Latest()}
	}
	switch g := g.(type) {
	case *racketgame.Game:
		a.Racket = new(g.View(q.Players))
		server, receiver := g.Choices()
		if server {
			a.Choices = append(a.Choices, "server")
		}
		if receiver {
			a.Choices = append(a.Choices, "receiver")
		}
	case play.BoardGame:
		a.Board = g.Board()
	}
	if !verdict.Outcome.Over() {
		a.Allowed = allowed(g, kind)
	}
}

// allowed tries each event that the page has a button for.
func allowed(g play.Game, kind games.Game) (events []string) {
	candidates := []string{"pass"}
	if kind.Family == games.Racket {
		candidates = racketEvents
	}
	for _, event := range candidates {
		if _, err := g.Play(event); err == nil {
			g.Undo()
			events = append(events, event)
		}
	}
	return events
}

var racketEvents = func() []string {
	events := []string{"A", "B", "ace", "fault", "let", "court:right", "court:left"}
	words := []string{"warning", "penalty-point", "penalty-game", "technical-foul", "retire", "walkover", "default"}
	for _, side := range []string{"A", "B"} {
		for _, word := range words {
			events = append(events, word+":"+side)
		}
	}
	return events
}()
