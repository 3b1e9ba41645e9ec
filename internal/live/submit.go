package live

import (
	"context"
	"math"
	"time"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// A Submission is an event offered for a match's log.
type Submission struct {
	Seq   int    `json:"seq" minimum:"1" doc:"One more than the seq of the state that the event follows."`
	Key   string `json:"key" doc:"Any text that no other event of the match has. A repeat adds nothing."`
	Event string `json:"event" doc:"A move, a cell, a rally's winner, or a word such as undo."`
	Force bool   `json:"force,omitempty" doc:"Accept that a correction drops or alters later events."`
}

// NoSeq marks a submission that gave no seq, which is a bad request. A wrong seq, even 0, is a conflict instead.
const NoSeq = math.MinInt

// A Receipt says where a submission is in the log.
type Receipt struct {
	Recorded store.Event `json:"recorded"`
	// Repeat means that the key was there already.
	Repeat bool `json:"repeat"`
}

// Submit adds an event to a match, and returns once it is on disk. The present
// state comes back with a conflict or the rules' refusal, too.
func (s *Service) Submit(
	ctx context.Context, id, token string, offer Submission,
) (present *Snapshot, receipt Receipt, err error) {
	err = s.score(ctx, id, token, func(ctx context.Context, m *match, before *Snapshot) error {
		if err := offer.check(MaxEventLength); err != nil {
			return err
		}
		present = before
		if seq, seen := m.keys[offer.Key]; seen {
			receipt = Receipt{Recorded: before.events[seq-1], Repeat: true}
			return nil
		}
		if next := before.Seq() + 1; offer.Seq != next {
			return seqConflict(next, offer.Seq)
		}
		kept, err := m.replay.rule(offer.Event, offer.Force)
		if err != nil {
			return err
		}
		event := store.Event{Seq: offer.Seq, Key: offer.Key, Event: kept, At: now()}
		after, err := m.append(ctx, before, event)
		if err == nil {
			present, receipt = after, Receipt{Recorded: event}
		}
		return err
	})
	return present, receipt, err
}

// A write changes a match's log, under its lock.
type write func(ctx context.Context, m *match, before *Snapshot) error

// score runs a write if the token allows scoring the match.
func (s *Service) score(ctx context.Context, id, token string, run write) error {
	return s.play(ctx, id, func(ctx context.Context, m *match, before *Snapshot) error {
		if err := s.mayScore(ctx, token, before.stored); err != nil {
			return err
		}
		return run(ctx, m, before)
	})
}

// play runs a write, and brings the draw up to date with it. The write is finished even if its sender hangs up.
func (s *Service) play(ctx context.Context, id string, run write) error {
	ctx = context.WithoutCancel(ctx)
	var newWinner, falseStart bool
	err := s.with(ctx, id, func(ctx context.Context, m *match) error {
		return m.change(ctx, func(before *Snapshot) error {
			err := run(ctx, m, before)
			after := m.latest.Load()
			newWinner = after.outcome.Winner != before.outcome.Winner
			falseStart = before.played && !after.played && after.stored.Sources != store.Sources{}
			return err
		})
	})
	s.fillLaterAfter(err)
	if err == nil && falseStart {
		_, _ = s.fill(ctx, id, nil) // after an outage, it is filled later
	}
	if err == nil && newWinner {
		s.fillFollowers(ctx, id, nil)
	}
	return err
}

func seqConflict(next, offered int) error {
	return ruling.Errorf(SeqConflict, "the next event is number %d, not %d", next, offered)
}

// append stores events that the match's replay has just accepted.
func (m *match) append(ctx context.Context, before *Snapshot, events ...store.Event) (*Snapshot, error) {
	// Snapshots share one array of events. Appending is safe, since each reads only up to its own length.
	after := m.snapshot(before.stored, append(before.events, events...))
	if err := m.service.store.Append(ctx, m.id, events, newStatus(before, after)); err != nil {
		m.doubt()
		return nil, Outage{err}
	}
	for _, event := range events {
		m.keys[event.Key] = event.Seq
	}
	m.publish(after)
	return after, nil
}

// newStatus returns whether a match is over after a change, or nil if the change has left that as it was.
func newStatus(before, after *Snapshot) *bool {
	if before.outcome.Over() == after.outcome.Over() {
		return nil
	}
	return new(after.outcome.Over())
}

// now returns the time to the millisecond, which is all that the store keeps.
func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }
