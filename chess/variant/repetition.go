package variant

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"github.com/referee/referee/chess"
)

// A history has the hash of every position of a game. All are kept, since in Crazyhouse a position can come back
// even after a capture.
type history struct {
	hashes []uint64
	// counts tallies the hashes by their last byte. A low count shows that there is no repetition without a search.
	counts [256]int32
}

// The seeds are random, so no game can be composed to make two positions collide.
var seeds = [...]uint64{
	rand.Uint64(), rand.Uint64(), rand.Uint64(), rand.Uint64(),
	rand.Uint64(), rand.Uint64(), rand.Uint64(), rand.Uint64(),
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// hash covers all that makes two positions the same for repetition.
func (p *Position) hash() uint64 {
	pawns, knights, bishops := p.byRole[chess.Pawn], p.byRole[chess.Knight], p.byRole[chess.Bishop]
	rooks, queens, kings := p.byRole[chess.Rook], p.byRole[chess.Queen], p.byRole[chess.King]
	// Castling rights use only the bits of the back ranks, so the other facts fit in between.
	rights := uint64(p.castling) | uint64(p.turn)<<8 | uint64(p.legalEnPassant())<<16
	rights |= uint64(p.checks[0])<<24 | uint64(p.checks[1])<<32
	return mix(uint64(p.byColor[chess.White])^seeds[0], uint64(pawns|bishops|queens)^seeds[1]) +
		mix(uint64(knights|bishops|kings)^seeds[2], uint64(rooks|queens|kings)^seeds[3]) +
		mix(rights^seeds[4], uint64(p.promoted)^seeds[5]) +
		mix(binary.LittleEndian.Uint64(p.pockets[0][:])^seeds[6], binary.LittleEndian.Uint64(p.pockets[1][:])^seeds[7])
}

func (h *history) push(p *Position) {
	hash := p.hash()
	h.hashes = append(h.hashes, hash)
	h.counts[byte(hash)]++
}

func (h *history) pop() {
	last := len(h.hashes) - 1
	h.counts[byte(h.hashes[last])]--
	h.hashes = h.hashes[:last]
}

// hasOccurred reports whether the last position has been on the board so many times.
func (h *history) hasOccurred(times int32) bool {
	last := h.hashes[len(h.hashes)-1]
	if h.counts[byte(last)] < times {
		return false
	}
	for _, hash := range h.hashes {
		if hash == last {
			times--
		}
	}
	return times <= 0
}
