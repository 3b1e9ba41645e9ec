package live

import (
	"container/list"
	"maps"
	"slices"
	"sync"
)

// Matches that nobody is using stay in memory until either of these limits is passed.
const (
	maxIdleMatches = 2048
	maxIdleEvents  = 400_000
)

// A cache holds at most one copy of each match.
type cache struct {
	mu      sync.Mutex
	entries map[string]*cacheEntry
	// idle lists the entries with no users, least recently used first.
	idle       list.List
	idleEvents int
}

type cacheEntry struct {
	match *match
	users int
	// place and events are set while the entry is idle.
	place  *list.Element
	events int
}

// acquire returns the one copy of a match, which may not be loaded yet. It stays in the cache until it is released.
func (c *cache) acquire(id string, service *Service) *match {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := c.entries[id]
	if entry == nil {
		entry = &cacheEntry{match: newMatch(id, service)}
		c.entries[id] = entry
	} else if entry.users == 0 {
		c.removeFromIdle(entry)
	}
	entry.users++
	return entry.match
}

func (c *cache) release(m *match) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := c.entries[m.id]
	entry.users--
	if entry.users > 0 {
		return
	}
	latest := m.latest.Load()
	if latest == nil {
		delete(c.entries, m.id)
		return
	}
	entry.place, entry.events = c.idle.PushBack(entry), latest.Seq()
	c.idleEvents += entry.events
	for c.idle.Len() > maxIdleMatches || c.idleEvents > maxIdleEvents {
		oldest := c.idle.Front().Value.(*cacheEntry)
		c.removeFromIdle(oldest)
		delete(c.entries, oldest.match.id)
	}
}

func (c *cache) removeFromIdle(entry *cacheEntry) {
	c.idle.Remove(entry.place)
	c.idleEvents -= entry.events
}

func (c *cache) has(id string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries[id] != nil
}

func (c *cache) ids() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.entries))
}
