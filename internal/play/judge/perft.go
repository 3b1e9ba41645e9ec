package judge

import (
	"strconv"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// PerftMismatch is the fault of a count of move paths that is not the true one.
const PerftMismatch ruling.Code = "perft-mismatch"

// Paths are counted only if those of one move less are at most maxPaths, which takes some seconds.
const (
	maxPaths = 50_000_000
	maxDepth = 20
)

// Perft holds a written count of move paths to a position that has been accepted.
// A count that is too deep to check gets a warning.
func Perft(name, fen string, depth int, written string) *ruling.Fault {
	kind, _ := games.Named(name)
	position, _, err := kind.Chess.Start(fen)
	if err != nil {
		return new(ruling.FaultOf(err))
	}
	if depth > maxDepth {
		return tooDeep()
	}
	paths := uint64(1)
	for moves := 1; moves <= depth; moves++ {
		if paths > maxPaths {
			return tooDeep()
		}
		paths = position.Perft(moves)
	}
	if strconv.FormatUint(paths, 10) == written {
		return nil
	}
	fault := ruling.Errorf(PerftMismatch,
		"the count at depth %d is %d, not %s", depth, paths, text.Shorten(written, 40))
	fault.State = position.FEN()
	return fault
}

func tooDeep() *ruling.Fault {
	return ruling.Warningf(ruling.LimitExceeded, "this count is too deep to check here: use referee perft")
}
