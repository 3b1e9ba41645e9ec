package api

import (
	"encoding/json"
	"net/http"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/store"
)

type matchPage struct {
	Matches []encodedState `json:"matches"`
	Next    string         `json:"next,omitempty" doc:"The after of the next page, if there is one."`
}

// An encodedState is a live.State as a snapshot has encoded it.
type encodedState struct{ json.RawMessage }

type acceptedEvent struct {
	live.Receipt
	live.State
}

type eventList struct {
	Seq    int           `json:"seq"`
	Events []store.Event `json:"events"`
}

type listParameters struct {
	Status   string `query:"status" enum:"playing,finished" doc:"A match that has not started counts as playing."`
	Game     string `query:"game" doc:"Only matches of this game."`
	Started  bool   `query:"started" doc:"Only the matches that have started, or only those that have not."`
	Court    string `query:"court" doc:"Only matches on this court."`
	Player   string `query:"player" doc:"Only matches with this in a side's name."`
	Archived bool   `query:"archived" doc:"List the archived matches instead."`
	Sort     string `query:"sort" enum:"created,ended" doc:"Which time the newest have."`
	Limit    int    `query:"limit" minimum:"1" maximum:"200" default:"50"`
	After    string `query:"after" doc:"The next of the page before."`
}

func (s *Server) listMatches(c *call, p *listParameters) error {
	wanted := live.Filter{
		Query: store.Query{
			Game: p.Game, Archived: p.Archived, ByEnd: p.Sort == "ended", After: p.After, Limit: p.Limit,
		},
		Court: p.Court, Player: p.Player,
	}
	if p.Status != "" {
		wanted.Finished = new(p.Status == "finished")
	}
	if c.r.URL.Query().Get("started") != "" {
		wanted.Started = &p.Started
	}
	matches, next, err := s.service.List(c.r.Context(), wanted)
	return c.reply(matchPage{Matches: encodedStates(matches), Next: next}, err)
}

func encodedStates(matches []*live.Snapshot) []encodedState {
	states := make([]encodedState, len(matches))
	for i, match := range matches {
		states[i] = encodedState{match.JSON}
	}
	return states
}

// match returns the match that the path names.
func (s *Server) match(c *call) (*live.Snapshot, error) {
	return s.service.Get(c.r.Context(), c.r.PathValue("id"))
}

func (s *Server) getMatch(c *call) error { return c.sendMatch(s.match(c)) }

func (s *Server) addEvent(c *call) error {
	offer := live.Submission{Seq: live.NoSeq}
	if err := c.decode(&offer); err != nil {
		return err
	}
	present, receipt, err := s.service.Submit(c.r.Context(), c.r.PathValue("id"), c.token(), offer)
	s.metrics.countEvent(receipt, err)
	if err != nil {
		return c.sendMatch(present, err)
	}
	return c.sendState(http.StatusOK, receipt, present)
}

// maxBatchBody has room for the longest log, at 100 bytes an event.
const maxBatchBody = 2 << 20

func (s *Server) addBatch(c *call) error {
	var batch live.Batch
	if err := c.decodeUpTo(maxBatchBody, &batch); err != nil {
		return err
	}
	present, added, err := s.service.SubmitAll(c.r.Context(), c.r.PathValue("id"), c.token(), batch)
	// A batch that adds nothing counts once, unless it was empty.
	for range max(added, min(len(batch.Events), 1)) {
		s.metrics.countEvent(live.Receipt{Repeat: added == 0}, err)
	}
	return c.sendMatch(present, err)
}

type logParameters struct {
	After int `query:"after" minimum:"0" maximum:"2147483647" doc:"Only the events after this seq."`
}

func (s *Server) listEvents(c *call, p *logParameters) error {
	match, err := s.match(c)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, eventList{
		Seq: match.Seq(), Events: append([]store.Event{}, match.EventsAfter(p.After)...),
	})
}

func (s *Server) getHistory(c *call) error {
	match, err := s.match(c)
	if err != nil {
		return err
	}
	return c.reply(match.History())
}
