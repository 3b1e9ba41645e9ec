package table

import (
	"math/bits"
	"slices"

	"github.com/referee/referee/internal/swar"
)

// splitTo finds separators, a chunk at a time, until it has the end of cell i.
// It reports whether there is such a cell.
func (r *Row) splitTo(i int) bool {
	for len(r.separators) <= i+1 && r.scanned <= len(r.text) {
		var found uint64
		if rest := r.text[r.scanned:]; len(rest) >= chunkSize {
			found = matches((*chunk)(rest), r.separator)
		} else {
			var last chunk
			end := uint64(1) << copy(last[:], rest)
			found = matches(&last, r.separator)&(end-1) | end
		}
		// Offsets are written four at a time, which spares branches; any too many are cut off.
		total, base := len(r.separators)+bits.OnesCount64(found), int32(r.scanned)
		r.separators = slices.Grow(r.separators, total-len(r.separators)+3)
		for next := r.separators[len(r.separators):cap(r.separators)]; found != 0; next = next[4:] {
			second := found & (found - 1)
			third := second & (second - 1)
			fourth := third & (third - 1)
			*(*[4]int32)(next) = [4]int32{
				base + lowest(found), base + lowest(second), base + lowest(third), base + lowest(fourth),
			}
			found = fourth & (fourth - 1)
		}
		r.separators = r.separators[:total]
		r.scanned += chunkSize
	}
	return len(r.separators) > i+1
}

const chunkSize = 64

type chunk [chunkSize]byte

// matches returns a bit for each byte of the chunk that is c.
func matches(text *chunk, c byte) uint64 {
	eight := func(at int) uint64 { return swar.Pack(swar.Equal(swar.Load(text[:], at), c)) << at }
	return eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)
}

func lowest(word uint64) int32 { return int32(bits.TrailingZeros64(word)) }
