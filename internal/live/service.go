// Package live runs matches. A match is an append-only log of events, and its
// state is always the rules' replay of that log.
//
// Every error is one of two kinds. A *ruling.Fault refuses the request, and means that nothing has changed.
// An [Outage] is a failure of the database.
package live

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/referee/referee/internal/live/store"
)

const (
	// databaseTimeout is how long a call waits for the database.
	databaseTimeout = 10 * time.Second
	// recentChanges is how many states a viewer of all matches may fall behind before its stream is closed.
	recentChanges = 4096
)

// A Service is the matches of one store. It is safe for concurrent use.
type Service struct {
	store   *store.Store
	logger  *slog.Logger
	matches cache
	// everything is the feed of all matches, and allViewers counts its viewers.
	everything *feed
	allViewers atomic.Int64
	// outOfTouch is set while this server is not receiving the other servers' notifications.
	outOfTouch atomic.Bool
	// unfilled is signalled when an outage may have kept a winner out of a later match.
	unfilled chan struct{}
	// secret makes the first token of each match, and is never stored.
	secret string

	stop       context.CancelFunc
	background sync.WaitGroup
}

// New returns the service of a store. Close it before the store.
func New(db *store.Store, logger *slog.Logger) *Service {
	ctx, stop := context.WithCancel(context.Background())
	s := &Service{
		store: db, logger: logger, everything: newFeed(recentChanges), unfilled: make(chan struct{}, 1),
		secret: rand.Text(), stop: stop,
	}
	s.matches.entries = map[string]*cacheEntry{}
	if db.Shared() {
		s.outOfTouch.Store(true)
		s.background.Go(func() { s.follow(ctx) })
	}
	s.background.Go(func() { s.keepFilled(ctx) })
	return s
}

// Close stops the work that the service does by itself.
func (s *Service) Close() {
	s.stop()
	s.background.Wait()
}

// Ping reports whether the database answers.
func (s *Service) Ping(ctx context.Context) error { return callStore(ctx, s.store.Ping) }

// callStore gives a call to the store its time limit, and wraps any error as an [Outage].
func callStore(ctx context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	if err := call(ctx); err != nil {
		return Outage{err}
	}
	return nil
}

// askStore is callStore for a call that has a result.
func askStore[T any](ctx context.Context, ask func(context.Context) (T, error)) (result T, err error) {
	err = callStore(ctx, func(ctx context.Context) error {
		result, err = ask(ctx)
		return err
	})
	return result, err
}

// InTouch reports whether viewers are getting every server's events.
func (s *Service) InTouch() bool { return !s.outOfTouch.Load() }

// with runs a function on a match, with a time limit for the database. The match stays cached meanwhile.
func (s *Service) with(ctx context.Context, id string, call func(context.Context, *match) error) error {
	if !IsID(id) {
		return noSuchMatch()
	}
	m := s.matches.acquire(id, s)
	defer s.matches.release(m)
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	return call(ctx, m)
}

// Get returns a match as it stands.
func (s *Service) Get(ctx context.Context, id string) (present *Snapshot, err error) {
	err = s.with(ctx, id, func(ctx context.Context, m *match) error {
		present, err = m.current(ctx)
		return err
	})
	return present, err
}
