package convert

import (
	"cmp"
	"context"
	"io"
	"reflect"
	"slices"
	"sync"

	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/internal/write/disk"
)

// firsts passes on the first entry with each digest, and drops the others. It needs no temporary file.
type firsts struct {
	converter *Converter
	next      func(*entry) error
	// mutex guards seen, which workers read too.
	mutex sync.RWMutex
	seen  map[digest]struct{}
}

// hasSeen reports whether an earlier entry had the digest. It is safe to call from many goroutines.
func (f *firsts) hasSeen(d digest) bool {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	_, isSeen := f.seen[d]
	return isSeen
}

func (f *firsts) add(e *entry) error {
	isRepeat := f.hasSeen(e.digest)
	if !isRepeat && e.digest != (digest{}) {
		f.mutex.Lock()
		f.seen[e.digest] = struct{}{}
		f.mutex.Unlock()
	}
	switch {
	case e.flags.has(isKnown):
		return nil
	case isRepeat:
		return f.converter.drop(e)
	default:
		return f.next(e)
	}
}

func (c *Converter) drop(e *entry) error {
	if e.flags.has(isKnown) {
		return nil
	}
	c.Dropped++
	return c.dropped.write(write.Encoded{Source: e.Source, Header: e.Header, Text: e.written})
}

// copies is the stage that gathers the copies of each game. The entries wait in a temporary file, and only
// an index of them is in memory. They are numbered from 1, in the order of the input.
type copies struct {
	converter *Converter
	next      func(*entry) error
	file      *disk.Scratch
	buffer    []byte

	index []indexed
	// byDigest and byOccasion have the latest entry with each.
	byDigest   map[digest]int32
	byOccasion map[uint64]int32
	// groups has the games with more than one entry, under the number of the first.
	groups map[int32]*group
	// knownDigests counts those that came from the files of --not-in.
	knownDigests int
}

type indexed struct {
	offset   int64
	surnames surnames
	size     int32
	// first is the first entry of its game, and previous the one before it with the same digest, or 0.
	first, previous int32
}

// A group is the entries of one game. distinct are those that differ in their tags or their length.
// An entry joins only if it agrees with each of those.
type group struct{ all, distinct []int32 }

// These limits keep the work linear when many games have the same moves. A copy that they hide is kept as a game.
const (
	// mostPassed is how many entries of the index are looked at, in a search for the copies of one.
	// mostCompared is how many of those may be read from the file and found to differ.
	mostPassed   = 4096
	mostCompared = 8
	// mostDistinct is how many copies of one game may differ in their tags.
	mostDistinct = 64
)

func newCopies(c *Converter, next func(*entry) error) (*copies, error) {
	file, err := c.newScratch()
	return &copies{
		converter: c, next: next, file: file, index: make([]indexed, 1),
		byDigest: map[digest]int32{}, byOccasion: map[uint64]int32{}, groups: map[int32]*group{},
	}, err
}

// fewestGames returns how many games will be passed on at least, whatever is still to be read.
func (c *copies) fewestGames() int {
	if c.converter.DropDuplicates == Similar {
		return 0 // any game may yet prove to be the start of another
	}
	return len(c.byDigest) - c.knownDigests
}

func (c *copies) add(e *entry) error {
	number := int32(len(c.index))
	c.buffer = e.appendBinary(c.buffer[:0])
	previous := c.byDigest[e.digest]
	c.index = append(c.index, indexed{c.file.Size(), e.surnames, int32(len(c.buffer)), number, previous})
	if _, err := c.file.Write(c.buffer); err != nil || e.digest == (digest{}) {
		return err
	}
	twin := c.byOccasion[e.occasion]
	c.byDigest[e.digest], c.byOccasion[e.occasion] = number, number
	if e.flags.has(isKnown) {
		c.knownDigests = len(c.byDigest)
	}
	if previous == 0 {
		return nil
	}
	if twin != 0 {
		if joined, err := c.join(number, twin); joined || err != nil {
			return err
		}
	}
	return c.joinAny(number, previous)
}

// joinAny looks for the copies of an entry among some candidates, each with the earlier entries that have its digest.
// For each candidate, it joins the entry to the first of those that agrees.
func (c *copies) joinAny(number int32, candidates ...int32) error {
	var tried []int32
	own, passed := &c.index[number], 0
	for _, candidate := range candidates {
		for ; candidate != 0 && passed < mostPassed && len(tried) < mostCompared; passed++ {
			other := &c.index[candidate]
			mayAgree := other.first != own.first && own.surnames.mayShareOne(&other.surnames)
			if mayAgree && !slices.Contains(tried, other.first) {
				joined, err := c.join(number, candidate)
				if err != nil {
					return err
				}
				if joined {
					break
				}
				tried = append(tried, other.first)
			}
			candidate = other.previous
		}
	}
	return nil
}

func (c *copies) groupOf(number int32) *group {
	first := c.index[number].first
	return cmp.Or(c.groups[first], &group{all: []int32{first}, distinct: []int32{first}})
}

// join makes one game of those of two entries, if all their copies agree.
func (c *copies) join(a, b int32) (joined bool, err error) {
	earlier, later := c.groupOf(a), c.groupOf(b)
	if later.all[0] < earlier.all[0] {
		earlier, later = later, earlier
	}
	kept, err := c.loadParticulars(earlier.distinct)
	if err != nil {
		return false, err
	}
	added, err := c.loadParticulars(later.distinct)
	if err != nil {
		return false, err
	}
	distinct := slices.Clone(earlier.distinct)
	for i, p := range added {
		isEqual := func(other *particulars) bool { return reflect.DeepEqual(p, other) }
		disagrees := func(other *particulars) bool { return !c.converter.DropDuplicates.agree(p, other) }
		if slices.ContainsFunc(kept, disagrees) {
			return false, nil
		}
		if c.converter.DropDuplicates.comparesTags() && !slices.ContainsFunc(kept, isEqual) {
			distinct = append(distinct, later.distinct[i])
		}
	}
	if len(distinct) > mostDistinct {
		return false, nil
	}
	for _, number := range later.all {
		c.index[number].first = earlier.all[0]
	}
	delete(c.groups, later.all[0])
	c.groups[earlier.all[0]] = &group{all: append(earlier.all, later.all...), distinct: distinct}
	return true, nil
}

func (c *copies) load(number int32) (*entry, error) {
	at := c.index[number]
	section, err := c.file.Section(at.offset, at.offset+int64(at.size))
	encoded := make([]byte, at.size)
	if err == nil {
		_, err = io.ReadFull(section, encoded)
	}
	if err != nil {
		return nil, err
	}
	e := new(entry)
	e.decode(encoded)
	return e, nil
}

func (c *copies) loadParticulars(numbers []int32) (all []*particulars, err error) {
	for _, number := range numbers {
		e, err := c.load(number)
		if err != nil {
			return nil, err
		}
		p := &particulars{Record: decodeClaims(e.claims), events: e.events}
		p.Play = ""
		all = append(all, p)
	}
	return all, nil
}

func (c *copies) finish(ctx context.Context) error {
	c.byOccasion = nil
	if c.converter.DropDuplicates == Similar {
		if err := c.joinShortCopies(ctx); err != nil {
			return err
		}
	}
	c.byDigest = nil
	number := int32(0)
	return c.converter.eachEntry(ctx, c.file, func(e *entry) error {
		number++
		switch group := c.groups[number]; {
		case group != nil:
			return c.passOnOne(group.all)
		case c.index[number].first != number, e.flags.has(isKnown):
			return nil
		}
		e.identity = identity{}
		return c.next(e)
	})
}

// joinShortCopies joins each game to the copies of it that were cut short, by looking up each of its beginnings.
func (c *copies) joinShortCopies(ctx context.Context) error {
	number := int32(0)
	return c.converter.eachEntry(ctx, c.file, func(e *entry) error {
		number++
		if len(e.events) <= fewEvents*eventSize {
			return nil
		}
		var shorter []int32
		for start := range prefixDigests(new(decodeClaims(e.claims)), e.events[:len(e.events)-eventSize]) {
			if candidate := c.byDigest[start]; candidate != 0 {
				shorter = append(shorter, candidate)
			}
		}
		slices.Reverse(shorter) // the more moves two records share, the likelier they are copies
		return c.joinAny(number, shorter...)
	})
}

func (c *copies) close() { closeScratch(c.file) }
