package live

import (
	"time"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/ruling"
)

// A State is a match as it stands after an event.
type State struct {
	ID  string `json:"id"`
	Seq int    `json:"seq" doc:"The number of events in the log."`
	// Revision puts in order two states that have the same Seq.
	Revision int            `json:"revision" doc:"The number of the organiser's changes."`
	Game     string         `json:"game"`
	Family   games.Family   `json:"family" enum:"chess,racket,grid"`
	Rules    string         `json:"rules"`
	From     string         `json:"from"`
	Sides    [2]ruling.Side `json:"sides"`
	Players  [2]string      `json:"players"`
	Court    string         `json:"court"`
	Archived bool           `json:"archived"`
	Created  time.Time      `json:"created"`
	Started  bool           `json:"started" doc:"Whether it is over, or a rally, move or penalty stands."`
	Schedule

	Paper string `json:"paper,omitempty" doc:"The result from paper that stands, if there is one."`

	Last    *store.Event     `json:"last,omitempty"`
	CanUndo bool             `json:"can_undo"`
	Verdict ruling.Verdict   `json:"verdict"`
	Racket  *racketgame.View `json:"racket,omitempty"`
	Board   *play.Board      `json:"board,omitempty"`
}

// A Schedule is a match's place in the order of play.
type Schedule struct {
	CourtName string        `json:"court_name" doc:"The court as screens name it: Court 3 or Board 3 for a bare 3."`
	Round     string        `json:"round"`
	Label     string        `json:"label,omitempty" doc:"The name by which later matches refer to it, such as SF1."`
	Start     string        `json:"start"`
	Order     float64       `json:"order" doc:"Its place in its court's queue, lowest first."`
	Sources   store.Sources `json:"sources,omitzero" doc:"For each side, the match whose winner or loser it is."`
	LinkID    string        `json:"link_id" doc:"Changes when the match's token is replaced."`
}

func scheduleOf(stored store.Match) Schedule {
	return Schedule{
		CourtName: courtOf(stored), Round: stored.Round, Label: stored.Label, Start: stored.Start,
		Order: stored.Order, Sources: stored.Sources, LinkID: linkID(stored.TokenHash),
	}
}

// A Snapshot is a State encoded once for all its viewers. It never changes, and
// holds all that a history or an export needs, so readers take no lock.
type Snapshot struct {
	JSON []byte

	kind    games.Game
	stored  store.Match
	events  []store.Event
	outcome ruling.Outcome
	// played is true once play stands in the log, or the match has a result. A bye is over without being played.
	played  bool
	doubles bool
	// damaged means that a stored event cannot be replayed.
	damaged bool
	// restores counts the times that the store has been found to have lost events of this match.
	restores int
}

// ID returns the match's id.
func (s *Snapshot) ID() string { return s.stored.ID }

// started reports whether the match is under way or over.
func (s *Snapshot) started() bool { return s.played || s.outcome.Over() }

// Seq returns the number of events in the log.
func (s *Snapshot) Seq() int { return len(s.events) }
