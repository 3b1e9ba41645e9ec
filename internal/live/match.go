package live

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// recentSnapshots is how many states are kept for slow viewers. Older ones are rebuilt from the log when needed.
const recentSnapshots = 8

// A match is the copy in memory of a stored match. It shows only what is on disk.
type match struct {
	id      string
	service *Service
	feed    *feed
	// latest is nil until the match is loaded.
	latest atomic.Pointer[Snapshot]
	// inDoubt is set after a write has failed, since the database may have stored it all the same.
	inDoubt atomic.Bool

	// turn is a lock that a caller can stop waiting for. It guards the fields below.
	turn   chan struct{}
	replay *replay
	keys   map[string]int
	// announced is the last state given to the feeds.
	announced *Snapshot
	// restores counts the times that the database has been found to have lost events.
	restores int
}

func newMatch(id string, service *Service) *match {
	return &match{
		id: id, service: service, feed: newFeed(recentSnapshots), turn: make(chan struct{}, 1), keys: map[string]int{},
	}
}

func (m *match) lock(ctx context.Context) error {
	select {
	case m.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return Outage{ctx.Err()}
	}
}

func (m *match) unlock() { <-m.turn }

// trusted reports whether the copy in memory is sure to be up to date, so that the store need not be read.
func (m *match) trusted() bool {
	return m.latest.Load() != nil && !m.inDoubt.Load() && !m.service.store.Shared()
}

// current returns the match's up-to-date state. It takes the lock only if the store has something that memory lacks.
func (m *match) current(ctx context.Context) (*Snapshot, error) {
	if m.trusted() {
		return m.latest.Load(), nil
	}
	if known := m.latest.Load(); known != nil && !m.inDoubt.Load() {
		news, err := m.fetch(ctx, known.events)
		if err != nil {
			return nil, err
		}
		if !news.changes(known) {
			return known, nil
		}
	}
	if err := m.lock(ctx); err != nil {
		return nil, err
	}
	defer m.unlock()
	return m.catchUp(ctx)
}

// news is what the store has beyond the events in memory.
type news struct {
	stored store.Match
	events []store.Event
	// restored means that the store has lost events that are in memory, as when a backup or a lagging
	// replica has taken its place. The events field then holds the whole log.
	restored bool
}

func (n news) changes(known *Snapshot) bool {
	return n.restored || len(n.events) > 0 || n.stored != known.stored
}

// fetch reads what the store has after the known events.
// It reads the last of them again, to see that it is still there.
func (m *match) fetch(ctx context.Context, known []store.Event) (n news, err error) {
	last := len(known) - 1
	n.stored, err = m.service.store.Match(ctx, m.id)
	if err == nil {
		n.events, err = m.service.store.Events(ctx, m.id, max(last, 0))
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return n, noSuchMatch()
	case err != nil:
		return n, Outage{err}
	case last < 0:
	case len(n.events) > 0 && n.events[0] == known[last]:
		n.events = n.events[1:]
	default:
		n, err = m.fetch(ctx, nil)
		n.restored = true
	}
	return n, err
}

func noSuchMatch() *ruling.Fault { return ruling.Errorf(NotFound, "there is no such match") }

// catchUp loads the events and edits that are in the store but not in memory. The caller holds the match's lock.
func (m *match) catchUp(ctx context.Context) (*Snapshot, error) {
	known := m.latest.Load()
	if m.trusted() {
		return known, nil
	}
	var events []store.Event
	if known != nil {
		events = known.events
	}
	news, err := m.fetch(ctx, events)
	if err != nil {
		return nil, err
	}
	if news.restored {
		m.service.logger.Error("the database has lost events that it had acknowledged",
			"match", m.id, "had", len(events), "has", len(news.events))
		events, m.replay, m.keys = nil, nil, map[string]int{}
		m.restores++
	}
	if m.replay == nil || known != nil && !sameFormat(known.stored, news.stored) {
		m.replay, err = newReplay(news.stored, events)
		if err != nil {
			return nil, err
		}
	}
	m.replay.restore(news.events...)
	for _, event := range news.events {
		m.keys[event.Key] = event.Seq
	}
	events = append(events, news.events...)
	switch {
	case known == nil:
		m.latest.Store(m.snapshot(news.stored, events))
	case news.changes(known):
		m.publish(m.snapshot(news.stored, events))
	}
	m.inDoubt.Store(false)
	return m.latest.Load(), nil
}

func (m *match) snapshot(stored store.Match, events []store.Event) *Snapshot {
	s := m.replay.snapshot(stored, events)
	s.restores = m.restores
	return s
}

func (m *match) publish(s *Snapshot) {
	m.latest.Store(s)
	m.announced = s
	m.feed.add(s)
	m.service.everything.add(s)
}

// change runs a write on the present state, under the lock. The write is tried
// again whenever another server came first.
func (m *match) change(ctx context.Context, write func(*Snapshot) error) error {
	if err := m.lock(ctx); err != nil {
		return err
	}
	defer m.unlock()
	defer func() {
		// A bug in the rules must not leave half an event behind for the next caller.
		if cause := recover(); cause != nil {
			m.doubt()
			panic(cause)
		}
	}()
	for {
		present, err := m.catchUp(ctx)
		if err != nil {
			return err
		}
		if err := write(present); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// doubt discards the replay after a failed write. The next caller loads the match again from the store.
func (m *match) doubt() {
	m.replay = nil
	m.inDoubt.Store(true)
}
