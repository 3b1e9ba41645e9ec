package winnable

import (
	"math"
	"math/bits"

	"github.com/referee/referee/chess"
)

// frequencies counts how often the search has met parts of positions. Parts that share a hash share a count.
type frequencies [1 << 15]uint16

// note counts the position that a move has made, and fills in how often its parts have been seen.
func (f *frequencies) note(measured *features, p *chess.Position, move chess.Move, winner chess.Color) {
	piece := uint64(p.PieceAt(move.To()))<<6 | uint64(move.To())
	king := uint64(p.King(winner.Other())) << 10
	measured[seenPiece] = f.count(seenPiece, piece)
	measured[seenPieceAndKing] = f.count(seenPieceAndKing, piece|king)
	measured[seenPawns] = f.count(seenPawns, uint64(p.ByRole(chess.Pawn))|uint64(p.Occupied().Count()))
	measured[seenKings] = f.count(seenKings, uint64(p.King(winner))|king)
}

// count returns the logarithm of the count.
func (f *frequencies) count(kind feature, part uint64) int {
	high, low := bits.Mul64(part^0x9e3779b97f4a7c15, uint64(kind)^0xd1b54a32d192ed03)
	count := &f[(high^low)%uint64(len(f))]
	if *count < math.MaxUint16 {
		*count++
	}
	return bits.Len16(*count)
}
