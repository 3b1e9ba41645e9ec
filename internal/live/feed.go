package live

import "sync"

// A feed holds the latest snapshots for any number of readers. The writer never
// waits for a reader: one that falls too far behind is told so.
type feed struct {
	mu   sync.Mutex
	ring []*Snapshot
	// count is how many snapshots have ever been added. A reader that has seen them all has this cursor.
	count int
	// grown is closed when a snapshot is added. It is nil while nobody waits.
	grown chan struct{}
}

func newFeed(size int) *feed { return &feed{ring: make([]*Snapshot, size)} }

func (f *feed) add(s *Snapshot) {
	f.mu.Lock()
	f.ring[f.count%len(f.ring)] = s
	f.count++
	grown := f.grown
	f.grown = nil
	f.mu.Unlock()
	if grown != nil {
		close(grown)
	}
}

// A reader remembers how much of a feed one viewer has seen.
type reader struct {
	feed   *feed
	cursor int
}

// tail returns a reader of all that is added from now on.
func (f *feed) tail() reader {
	f.mu.Lock()
	defer f.mu.Unlock()
	return reader{feed: f, cursor: f.count}
}

// read returns the snapshots added since the last call, and whether some have already been overwritten.
// The channel is closed when there are more.
func (r *reader) read() (news []*Snapshot, lost bool, more <-chan struct{}) {
	f := r.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	oldest := f.count - len(f.ring)
	lost = r.cursor < oldest
	for r.cursor = max(r.cursor, oldest); r.cursor < f.count; r.cursor++ {
		news = append(news, f.ring[r.cursor%len(f.ring)])
	}
	if f.grown == nil {
		f.grown = make(chan struct{})
	}
	return news, lost, f.grown
}
