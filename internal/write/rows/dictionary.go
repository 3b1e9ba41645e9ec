package rows

import "github.com/referee/referee/internal/swar"

// A dictionary numbers the different values of a column, in the order in which they are first met.
type dictionary struct {
	// values are encoded as in a vector, and indexes has the number of each.
	values  []byte
	indexes map[string]int32
	// recent remembers numbers and short texts, and spares nearly all of them the map.
	recent *[1 << recentBits]recentValue
}

const recentBits = 13

type recentValue struct {
	key     uint64
	index   int32
	isTaken bool
}

func (d *dictionary) indexOf(value []byte) int32 {
	index, isKnown := d.indexes[string(value)]
	if isKnown {
		return index
	}
	if d.indexes == nil {
		d.indexes = map[string]int32{}
	}
	index = int32(len(d.indexes))
	d.indexes[string(value)] = index
	d.values = append(d.values, value...)
	return index
}

// appendIndexes adds the index of each of a vector's values.
func (d *dictionary) appendIndexes(dst []int32, values []byte, kind Type) []int32 {
	if d.recent == nil {
		d.recent = new([1 << recentBits]recentValue)
	}
	if !kind.IsText() {
		for ; len(values) > 0; values = values[numberSize:] {
			dst = append(dst, d.indexOfShort(swar.Load(values, 0), values[:numberSize]))
		}
		return dst
	}
	for len(values) > 0 {
		size := countAt(values)
		value := values[:countSize+size]
		if size < 8 && len(values) >= countSize+8 {
			key := swar.Load(values, countSize)&(1<<(8*size)-1) | uint64(size)<<56
			dst = append(dst, d.indexOfShort(key, value))
		} else {
			dst = append(dst, d.indexOf(value))
		}
		values = values[len(value):]
	}
	return dst
}

// indexOfShort is indexOf for a value that has a key to itself.
func (d *dictionary) indexOfShort(key uint64, value []byte) int32 {
	const scatter = 0x9e3779b97f4a7c15 // the golden ratio's fraction
	recent := &d.recent[(key^key>>32)*scatter>>(64-recentBits)]
	if recent.key != key || !recent.isTaken {
		*recent = recentValue{key, d.indexOf(value), true}
	}
	return recent.index
}

func (d *dictionary) reset() {
	d.values = d.values[:0]
	clear(d.indexes)
	if d.recent != nil {
		clear(d.recent[:])
	}
}
