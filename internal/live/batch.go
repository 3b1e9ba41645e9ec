package live

import (
	"context"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// maxKeptLength has room for a correction with all the changes that it may make.
const maxKeptLength = MaxEventLength + 32*eventlog.MaxChanges

// A Batch is the end of a device's own copy of a log. With no events, it only tests the token.
type Batch struct {
	Events []Submission `json:"events" doc:"In order, and as a log keeps them: a correction is applied to the letter."`
	After  string       `json:"after,omitempty" doc:"Refuse the events unless the one before them has this key."`
	Terms  *Terms       `json:"terms,omitempty" doc:"Refuse the events unless the match has this format and players."`
}

// Terms are what gives a match's play its meaning.
type Terms struct {
	Rules   string    `json:"rules"`
	From    string    `json:"from"`
	Players [2]string `json:"players"`
}

// SubmitAll adds a batch to a match, all or none, and returns how many of its events were new.
// The present state is returned with a conflict or the rules' refusal, too.
func (s *Service) SubmitAll(ctx context.Context, id, token string, batch Batch) (*Snapshot, int, error) {
	var present *Snapshot
	added := 0
	err := s.score(ctx, id, token, func(ctx context.Context, m *match, before *Snapshot) error {
		if err := batch.check(); err != nil {
			return err
		}
		present = before
		offers := batch.Events
		for len(offers) > 0 && offers[0].Seq > 0 && m.keys[offers[0].Key] == offers[0].Seq {
			offers = offers[1:]
		}
		if len(offers) == 0 {
			return nil
		}
		if err := batch.checkAgainst(m, before.stored); err != nil {
			return err
		}
		events, err := m.ruleOnAll(ctx, offers, before.Seq()+1)
		if err != nil {
			return err
		}
		after, err := m.append(ctx, before, events...)
		if err == nil {
			present, added = after, len(events)
		}
		return err
	})
	return present, added, err
}

// checkAgainst refuses a batch that was scored after other events, or under other terms, than the match has.
// A seq alone cannot show the first: after a backup is restored, a log may grow to the same length again.
func (b Batch) checkAgainst(m *match, stored store.Match) error {
	if seq, seen := m.keys[b.After]; b.After != "" && (!seen || seq != b.Events[0].Seq-1) {
		return ruling.Errorf(SeqConflict, "event %d is not the one that these events follow", b.Events[0].Seq-1)
	}
	if b.Terms != nil && *b.Terms != (Terms{Rules: stored.Rules, From: stored.From, Players: stored.Players}) {
		return ruling.Errorf(EditConflict,
			"the match's format or players are not those that the events were scored with")
	}
	return nil
}

func (b Batch) check() error {
	keys := map[string]bool{}
	for i, offer := range b.Events {
		if err := offer.check(maxKeptLength); err != nil {
			return err
		}
		if keys[offer.Key] || offer.Seq != b.Events[0].Seq+i {
			return ruling.Errorf(BadRequest, "item %d of events must have the next seq, and a key of its own", i+1)
		}
		keys[offer.Key] = true
	}
	return nil
}

func (m *match) ruleOnAll(ctx context.Context, offers []Submission, next int) ([]store.Event, error) {
	for i, offer := range offers {
		if offer.Seq != next+i {
			return nil, seqConflict(next, offer.Seq)
		}
		if seq, seen := m.keys[offer.Key]; seen {
			return nil, ruling.Errorf(SeqConflict, "the key of event %d is already that of event %d", offer.Seq, seq)
		}
	}
	events := make([]store.Event, len(offers))
	for i, offer := range offers {
		kept, err := m.replay.ruleAsKept(offer.Event)
		if ctx.Err() != nil {
			err = Outage{ctx.Err()}
		}
		if err != nil {
			m.doubt() // the replay has taken the earlier events, which will not be stored
			return nil, err
		}
		events[i] = store.Event{Seq: offer.Seq, Key: offer.Key, Event: kept, At: now()}
	}
	return events, nil
}
