package scan

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/swar"
)

// A memo remembers how short words were parsed. A few thousand spell nearly every move.
type memo struct {
	// slots are a hash table of indexes into entries, whose first stays empty.
	// Common words are met first, and so lie close together in the cache.
	slots   [1 << memoBits]uint16
	entries [1 << (memoBits - 1)]memoEntry
	used    uint16
}

const (
	memoBits = 15
	// scatter spreads keys over the entries. It is the golden ratio's fraction.
	scatter = 0x9e3779b97f4a7c15
)

// A wordKey holds the bytes of a word of one to seven. No word has the key 0.
type wordKey uint64

type memoEntry struct {
	key wordKey
	san chess.SAN
}

func keyOf(word []byte) wordKey {
	var padded [8]byte
	if len(word) < len(padded) {
		copy(padded[:], word)
	}
	return wordKey(swar.Load(padded[:], 0))
}

func (k wordKey) home() uint64 { return uint64(k) * scatter >> (64 - memoBits) }

// slotOf returns a word's slot, or else the empty one where it belongs.
func (m *memo) slotOf(key wordKey) *uint16 {
	for at := key.home(); ; at++ {
		if slot := &m.slots[at%(1<<memoBits)]; *slot == 0 || m.entries[*slot].key == key {
			return slot
		}
	}
}

// find returns a word's entry, or else the empty one.
func (m *memo) find(key wordKey) *memoEntry { return &m.entries[*m.slotOf(key)] }

// remember starts afresh when half the slots are taken, which keeps every search short.
// It leaves out a word with a dot, which the fast path takes for a gap.
func (m *memo) remember(key wordKey, san chess.SAN) {
	if swar.Equal(uint64(key), '.') != 0 {
		return
	}
	if int(m.used) == len(m.entries)-1 {
		*m = memo{}
	}
	if slot := m.slotOf(key); key != 0 && *slot == 0 {
		m.used++
		*slot, m.entries[m.used] = m.used, memoEntry{key, san}
	}
}
