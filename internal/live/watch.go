package live

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/referee/referee/internal/live/store"
)

const (
	// MaxResume is the most missed states that a viewer is sent. One who has
	// missed more gets the present state alone.
	MaxResume = 1_000
	// An overview starts with the newest matches, up to these numbers.
	maxOverviewPlaying  = 1_000
	maxOverviewFinished = 50
)

// A Viewer follows one match or all of them. Only one goroutine may use it.
type Viewer interface {
	// Next returns the states to show now, and a channel that is closed when there
	// are more. The channel is nil if the viewer is too far behind to go on.
	Next() (states iter.Seq[*Snapshot], more <-chan struct{})
	Close()
}

// A matchViewer sees the state after every event, in order.
type matchViewer struct {
	match  *match
	reader reader
	// first is the state at the time of joining, until it is shown.
	first *Snapshot
	// These describe the last state that was shown.
	seq, revision, restores int
}

// Watch follows a match, starting after the event whose seq is seen. If seen is negative, it starts from the present.
func (s *Service) Watch(ctx context.Context, id string, seen int) (viewer Viewer, err error) {
	err = s.with(ctx, id, func(ctx context.Context, m *match) error {
		reader := m.feed.tail()
		present, err := m.current(ctx)
		if err != nil {
			return err
		}
		// A viewer may have seen more events than the log has, if a backup has been restored.
		if seen < 0 || seen > present.Seq() {
			seen = present.Seq() - 1
		}
		viewer = &matchViewer{
			match: s.matches.acquire(id, s), reader: reader, first: present, seq: seen, restores: present.restores,
		}
		return nil
	})
	return viewer, err
}

func (v *matchViewer) Close() { v.match.service.matches.release(v.match) }

func (v *matchViewer) Next() (iter.Seq[*Snapshot], <-chan struct{}) {
	news, _, more := v.reader.read()
	if v.first != nil {
		news, v.first = slices.Insert(news, 0, v.first), nil
	}
	return func(yield func(*Snapshot) bool) {
		for _, state := range news {
			if state.restores > v.restores {
				v.restores, v.seq = state.restores, state.Seq()-1
			}
			isShown := state.Seq() < v.seq || state.Seq() == v.seq && state.stored.Revision <= v.revision
			if state.restores < v.restores || isShown {
				continue
			}
			for missed := range state.since(v.seq) {
				if !yield(missed) {
					return
				}
			}
			v.seq, v.revision = state.Seq(), state.stored.Revision
			if !yield(state) {
				return
			}
		}
	}, more
}

// since rebuilds the states that come after the event seen and before this snapshot.
func (s *Snapshot) since(seen int) iter.Seq[*Snapshot] {
	return func(yield func(*Snapshot) bool) {
		if missed := s.Seq() - seen - 1; missed <= 0 || missed > MaxResume {
			return
		}
		r := s.replayTo(seen)
		for seq := seen + 1; seq < s.Seq(); seq++ {
			r.restore(s.events[seq-1])
			if !yield(r.snapshot(s.stored, s.events[:seq])) {
				return
			}
		}
	}
}

// replayTo returns a new replay of the log's first seq events.
func (s *Snapshot) replayTo(seq int) *replay {
	r, err := newReplay(s.stored, s.events[:seq])
	if err != nil {
		panic("live: a match that started once does not start again: " + err.Error())
	}
	return r
}

// An allViewer sees the latest state of each match that changes.
type allViewer struct {
	service *Service
	reader  reader
	first   []*Snapshot
}

// WatchAll follows every match. It starts with those in play and those lately finished.
func (s *Service) WatchAll(ctx context.Context) (Viewer, error) {
	s.allViewers.Add(1)
	v := &allViewer{service: s, reader: s.everything.tail()}
	var err error
	v.first, err = s.overview(ctx)
	if err != nil {
		v.Close()
		return nil, err
	}
	return v, nil
}

func (s *Service) overview(ctx context.Context) ([]*Snapshot, error) {
	playing, _, err := s.List(ctx, Filter{Query: store.Query{Finished: new(false), Limit: maxOverviewPlaying}})
	if err != nil {
		return nil, err
	}
	finished, _, err := s.List(ctx, Filter{
		Query: store.Query{Finished: new(true), ByEnd: true, Limit: maxOverviewFinished},
	})
	return append(playing, finished...), err
}

func (v *allViewer) Close() { v.service.allViewers.Add(-1) }

func (v *allViewer) Next() (iter.Seq[*Snapshot], <-chan struct{}) {
	news, lost, more := v.reader.read()
	if lost {
		more = nil
	}
	news, v.first = append(v.first, news...), nil
	return slices.Values(latestOfEach(news)), more
}

func latestOfEach(states []*Snapshot) []*Snapshot {
	if len(states) < 2 {
		return states
	}
	var latest []*Snapshot
	places := map[string]int{}
	for _, state := range states {
		place, seen := places[state.ID()]
		if !seen {
			places[state.ID()] = len(latest)
			latest = append(latest, state)
		} else if state.follows(latest[place]) {
			latest[place] = state
		}
	}
	return latest
}

// follows reports whether this is a later state of a match than the other.
func (s *Snapshot) follows(other *Snapshot) bool {
	return cmp.Or(s.restores-other.restores, s.Seq()-other.Seq(), s.stored.Revision-other.stored.Revision) > 0
}
