package rows

import (
	"math"

	"github.com/referee/referee/internal/swar"
)

const (
	// slotBits gives the size of a dictionary's two tables, which are small enough to stay in the cache.
	slotBits = 14
	slots    = 1 << slotBits
	// leastWhole is the first whole number that has a slot of its own. Evaluations may be negative.
	leastWhole = -slots / 8
)

// A slot holds the index of a value plus 1, or 0 if it is empty.
type slot = uint16

// A dictionary numbers the different values of a column, in the order in which they are first met.
// It finds numbers and short texts in tables of its own, which is several times as fast as a map.
type dictionary struct {
	// values are encoded as in a vector.
	values []byte
	// keys has the bits of each number or short text, by its index.
	keys []uint64
	// byWhole is for small whole numbers, and byHash for the other keys.
	byWhole, byHash [slots]slot
	// others has the long texts, and all the values that are first met once the tables are half full.
	others map[string]int32
}

// appendIndexes adds the index of each of a vector's values.
func (d *dictionary) appendIndexes(dst []int32, values []byte, kind Type) []int32 {
	if kind.IsText() {
		return d.appendIndexesOfTexts(dst, values)
	}
	for at := 0; at < len(values); at += numberSize {
		key := swar.Load(values, at)
		whole, isWhole := int64(key), true
		if kind == Number {
			x := math.Float64frombits(key)
			whole = int64(x)
			isWhole = float64(whole) == x
		}
		var found *slot
		if place := uint64(whole - leastWhole); isWhole && place < slots {
			found = &d.byWhole[place]
		} else {
			found = d.slotOf(key)
		}
		index := int32(*found) - 1
		if index < 0 {
			index = d.fill(found, key, values[at:at+numberSize])
		}
		dst = append(dst, index)
	}
	return dst
}

func (d *dictionary) appendIndexesOfTexts(dst []int32, values []byte) []int32 {
	for at, size := 0, 0; at < len(values); at += countSize + size {
		size = countAt(values[at:])
		if size >= 8 {
			dst = append(dst, d.indexOfOther(values[at:at+countSize+size]))
			continue
		}
		key := keyOfText(values[at+countSize:], size)
		found := d.slotOf(key)
		index := int32(*found) - 1
		if index < 0 {
			index = d.fill(found, key, values[at:at+countSize+size])
		}
		dst = append(dst, index)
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

// slotOf returns a key's slot in byHash, or else the empty one where it belongs.
func (d *dictionary) slotOf(key uint64) *slot {
	const scatter = 0x9e3779b97f4a7c15 // the golden ratio's fraction
	for at := key * scatter >> (64 - slotBits); ; at++ {
		if s := &d.byHash[at%slots]; *s == 0 || d.keys[*s-1] == key {
			return s
		}
	}
}

// fill returns the index of a value whose slot is empty. It takes the slot unless the tables are half full.
func (d *dictionary) fill(empty *slot, key uint64, value []byte) int32 {
	if len(d.keys) >= slots/2 {
		return d.indexOfOther(value)
	}
	*empty = slot(len(d.keys) + 1)
	return d.add(key, value)
}

func (d *dictionary) indexOfOther(value []byte) int32 {
	index, isKnown := d.others[string(value)]
	if !isKnown {
		index = d.add(0, value)
		d.others[string(value)] = index
	}
	return index
}

func (d *dictionary) add(key uint64, value []byte) (index int32) {
	d.keys, d.values = append(d.keys, key), append(d.values, value...)
	return int32(len(d.keys) - 1)
}

// reset empties the dictionary. A new one needs it too.
func (d *dictionary) reset() {
	*d = dictionary{values: d.values[:0], keys: d.keys[:0], others: map[string]int32{}}
}
