package scan

import (
	"strconv"
	"sync"

	"github.com/referee/referee/internal/swar"
)

// A plainNumber is a move number of up to three digits with its dot, as the fast path compares it.
type plainNumber struct {
	// unlike has the number's bytes inverted, so that the zero plainNumber matches no text.
	unlike, mask uint32
	size         int
}

// runNumbers has the number that is due before each move of a run.
type runNumbers [MaxRun]plainNumber

const numberedPlies = 2 * 999

// plainNumbers has the number before each ply. It leaves out a bare "1.", which may start another game.
var plainNumbers = sync.OnceValue(func() []plainNumber {
	numbers := make([]plainNumber, numberedPlies+MaxRun)
	for ply := 1; ply < numberedPlies; ply++ {
		var spelling [8]byte
		size := copy(spelling[:], strconv.Itoa(ply/2+1)+".")
		if ply == 1 {
			size = copy(spelling[:], "1...")
		}
		numbers[ply] = plainNumber{^uint32(swar.Load(spelling[:], 0)), 1<<(8*size) - 1, size}
	}
	return numbers
})

// numbersFrom takes any ply, and gives numbers that match nothing for one out of range.
func (r *run) numbersFrom(ply int) *runNumbers {
	return (*runNumbers)(r.numbers[min(uint(ply), numberedPlies):])
}

// sizeIn returns the size of the number, with one dot or three, if the word starts with it, and else 0.
func (n *plainNumber) sizeIn(word uint64) int {
	switch {
	case uint32(word)&n.mask != ^n.unlike:
		return 0
	case uint16(word>>(8*n.size)) == '.'<<8|'.':
		return n.size + 2
	default:
		return n.size
	}
}
