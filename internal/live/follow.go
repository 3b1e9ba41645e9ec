package live

import (
	"context"
	"time"

	"github.com/referee/referee/internal/live/store"
)

// The wait before listening again doubles between these bounds.
const (
	firstRetry   = 50 * time.Millisecond
	longestRetry = 2 * time.Second
)

// follow listens for the changes that other servers make, and shows them to this server's viewers.
// Scoring does not depend on it, since every write reads the store first.
func (s *Service) follow(ctx context.Context) {
	for wait := firstRetry; ; wait = min(2*wait, longestRetry) {
		err := s.store.Listen(ctx,
			func() error { return s.catchUpWithAll(ctx) },
			func(change store.Change) error { return s.refresh(ctx, change) })
		if ctx.Err() != nil {
			return
		}
		wasOutOfTouch := s.outOfTouch.Swap(true)
		if !wasOutOfTouch {
			s.logger.Error("lost the database's notifications, and will catch up from the log", "error", err)
			wait = firstRetry
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) catchUpWithAll(ctx context.Context) error {
	for _, id := range s.matches.ids() {
		if err := s.refresh(ctx, store.Change{Match: id}); err != nil {
			return err
		}
	}
	if s.allViewers.Load() > 0 {
		overview, err := s.overview(ctx)
		if err != nil {
			return err
		}
		for _, state := range overview {
			if err := s.refresh(ctx, store.Change{Match: state.ID()}); err != nil {
				return err
			}
		}
	}
	s.outOfTouch.Store(false)
	s.logger.Info("following the database's notifications")
	return nil
}

// refresh brings a match up to date, if anybody here may be watching it.
func (s *Service) refresh(ctx context.Context, change store.Change) error {
	if s.allViewers.Load() == 0 && !s.matches.has(change.Match) {
		return nil
	}
	_, err := s.announce(ctx, change)
	if isOutage(err) {
		return err
	}
	return nil // a match that this server cannot read must not keep it from the others
}

// announce loads a change from the store, and sends the match's state to its viewers if they have not had it.
func (s *Service) announce(ctx context.Context, change store.Change) (present *Snapshot, err error) {
	err = s.with(ctx, change.Match, func(ctx context.Context, m *match) error {
		if err := m.lock(ctx); err != nil {
			return err
		}
		defer m.unlock()
		known := m.latest.Load()
		if known == nil || change.Seq == 0 || change.Seq > known.Seq() {
			if _, err := m.catchUp(ctx); err != nil {
				return err
			}
		}
		// A match that has only just been loaded has not been published yet.
		present = m.latest.Load()
		if present != m.announced {
			m.publish(present)
		}
		return nil
	})
	return present, err
}
