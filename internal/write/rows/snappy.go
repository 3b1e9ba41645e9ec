package rows

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/referee/referee/internal/swar"
)

// This file compresses a page of positions. The library spends most of its time in searching for earlier text to
// copy, and here it is known where that lies: a board differs little from the last one, and the words after it
// differ little from those of the last position with the same side to move.

// appendPositions adds a page in Snappy's format. The page's values start at an offset, and may be any text.
func appendPositions(dst, page []byte, at int) []byte {
	s := snappyWriter{packed: binary.AppendUvarint(dst, uint64(len(page))), page: page}
	// These are offsets: of the last value, and of the ends of the last two boards.
	var last, lastEnd, earlierEnd int
	for at < len(page) {
		next := at + countSize + countAt(page[at:])
		end := next
		if space := bytes.IndexByte(page[at+countSize:next], ' '); space >= 0 {
			end = at + countSize + space
		}
		if last > 0 {
			// The first byte of the size is the one that changes, so it is left out.
			head := sameAfter(page, at+1, last+1, end-at-1)
			s.copy(at+1, last+1, head)
			tail := sameBefore(page, end, lastEnd, end-at-1-head)
			s.copy(end-tail, lastEnd-tail, tail)
			s.copy(end, earlierEnd, sameAfter(page, end, earlierEnd, next-end))
		}
		at, last, lastEnd, earlierEnd = next, at, end, lastEnd
	}
	s.writeUpTo(len(page))
	return s.packed
}

// sameAfter counts the equal bytes that follow an offset and an earlier one. It may miss some at the end of the page.
func sameAfter(page []byte, at, earlier, most int) (n int) {
	for ; n < most && at+n+8 <= len(page); n += 8 {
		if differences := swar.Load(page, at+n) ^ swar.Load(page, earlier+n); differences != 0 {
			return min(n+bits.TrailingZeros64(differences)/8, most)
		}
	}
	return min(n, most)
}

// sameBefore does the same backwards.
func sameBefore(page []byte, at, earlier, most int) (n int) {
	for ; n < most && earlier-n >= 8; n += 8 {
		if differences := swar.Load(page, at-n-8) ^ swar.Load(page, earlier-n-8); differences != 0 {
			return min(n+bits.LeadingZeros64(differences)/8, most)
		}
	}
	return min(n, most)
}

// A snappyWriter has packed so many bytes of a page.
type snappyWriter struct {
	packed, page []byte
	done         int
}

// The kinds of Snappy's elements, in the low two bits of the first byte, and the limits of their shortest forms.
const (
	snappyLiteral, snappyShortCopy, snappyCopy = 0, 1, 2

	longestLiteral                 = 60
	shortestCopy, longestShortCopy = 4, 11
	longestCopy                    = 64
	furthestCopy                   = 1<<11 - 1
)

// copy says that some bytes are the same as earlier ones, unless they are too few or too far apart.
func (s *snappyWriter) copy(at, earlier, size int) {
	back := at - earlier
	if size < shortestCopy || back > furthestCopy {
		return
	}
	s.writeUpTo(at)
	if size = min(size, longestCopy); size <= longestShortCopy {
		s.packed = append(s.packed, byte(back>>8<<5|(size-shortestCopy)<<2|snappyShortCopy), byte(back))
	} else {
		s.packed = append(s.packed, byte((size-1)<<2|snappyCopy), byte(back), byte(back>>8))
	}
	s.done = at + size
}

// writeUpTo writes the bytes before an offset as they are.
func (s *snappyWriter) writeUpTo(at int) {
	for s.done < at {
		size := min(at-s.done, longestLiteral)
		s.packed = append(append(s.packed, byte((size-1)<<2|snappyLiteral)), s.page[s.done:s.done+size]...)
		s.done += size
	}
}
