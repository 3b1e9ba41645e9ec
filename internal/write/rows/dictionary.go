package rows

import (
	"math/bits"

	"github.com/referee/referee/internal/swar"
)

// A dictionary numbers the different values of a column, in the order in which they are first met.
type dictionary struct {
	// values are encoded as in a vector, and count is how many there are.
	values []byte
	count  int32
	// slots are a hash table of the numbers and short texts, which is much faster than a map. long has the other texts.
	slots []slot
	long  map[string]int32
}

// A slot has a value that fits in a key, and its index plus 1. An empty slot has 0 there.
type slot struct {
	key    uint64
	number int32
}

// appendIndexes adds the index of each of a vector's values.
func (d *dictionary) appendIndexes(dst []int32, values []byte, kind Type) []int32 {
	if d.slots == nil {
		d.slots, d.long = make([]slot, 16), map[string]int32{}
	}
	isText := kind.IsText()
	for at, size := 0, numberSize; at < len(values); at += size {
		var key uint64
		if !isText {
			key = swar.Load(values, at)
		} else if size = countSize + countAt(values[at:]); size < countSize+8 {
			key = keyOfText(values[at+countSize:], size-countSize)
		} else {
			dst = append(dst, d.indexOfLong(values[at:at+size]))
			continue
		}
		if found := slotOf(d.slots, key); found.number != 0 {
			dst = append(dst, found.number-1)
		} else {
			dst = append(dst, d.addShort(key, values[at:at+size]))
		}
	}
	return dst
}

// keyOfText packs the first bytes of a text, of which there are at most seven, with their number.
func keyOfText(text []byte, size int) uint64 {
	if len(text) < 8 {
		text = append(make([]byte, 0, 8), text...)[:8]
	}
	return swar.Load(text, 0)&(1<<(8*size&63)-1) | uint64(size)<<56
}

// slotOf returns a key's slot, or else the empty one where it belongs. The number of slots is a power of two.
func slotOf(slots []slot, key uint64) *slot {
	const scatter = 0x9e3779b97f4a7c15 // the golden ratio's fraction
	high, low := bits.Mul64(key, scatter)
	for at := high ^ low>>40; ; at++ {
		if s := &slots[at&uint64(len(slots)-1)]; s.key == key || s.number == 0 {
			return s
		}
	}
}

// addShort keeps three quarters of the slots empty, so that searches are short.
func (d *dictionary) addShort(key uint64, value []byte) int32 {
	if full := d.slots; 4*(int(d.count)-len(d.long)) >= len(full) {
		d.slots = make([]slot, 2*len(full))
		for _, s := range full {
			if s.number != 0 {
				*slotOf(d.slots, s.key) = s
			}
		}
	}
	index := d.add(value)
	*slotOf(d.slots, key) = slot{key, index + 1}
	return index
}

func (d *dictionary) indexOfLong(value []byte) int32 {
	index, isKnown := d.long[string(value)]
	if !isKnown {
		index = d.add(value)
		d.long[string(value)] = index
	}
	return index
}

func (d *dictionary) add(value []byte) (index int32) {
	d.values = append(d.values, value...)
	d.count++
	return d.count - 1
}

func (d *dictionary) reset() {
	d.values, d.count = d.values[:0], 0
	clear(d.slots)
	clear(d.long)
}
