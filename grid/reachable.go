package grid

import (
	"math/bits"
	"slices"

	"github.com/referee/referee/ruling"
)

func unreachable(format string, args ...any) *ruling.Fault {
	return ruling.Errorf(ruling.UnreachablePosition, "play cannot reach this board: "+format, args...)
}

// checkReachable gives a diagram its turn and ending, or says why play cannot reach it.
// It does not ask whether overlines or renju's stones could be placed with no five or foul on the way,
// and on a large board with gravity it may skip the order of turns.
func (b *Board) checkReachable() *ruling.Fault {
	if fault := b.floatingDisc(); fault != nil {
		return fault
	}
	xs := 0
	for range b.cellsOf(X) {
		xs++
	}
	os, mover := b.filled-xs, X
	if xs == os {
		mover = O
	} else if xs != os+1 {
		return unreachable("X has %s and O has %d, but X moves first and so has as many as O, or one more",
			count(xs, "mark"), os)
	}
	b.turn = mover.other()
	if fault := b.findEnding(); fault != nil {
		return fault
	}
	if b.turn == mover {
		line := b.winningRuns(mover.other())[0]
		fault := unreachable("%s has won with the line %s, and %s has moved since", mover.other(), line, mover)
		return withCells(fault, line.cells()...)
	}
	if b.filled == 0 {
		return nil
	}
	return b.findLastMove(mover)
}

func (b *Board) floatingDisc() *ruling.Fault {
	for col := 0; b.rules.gravity && col < b.rules.width; col++ {
		gap := Cell{col, b.height(col)}
		if above := b.column(col) >> gap.Row; above != 0 {
			disc := Cell{col, gap.Row + bits.TrailingZeros32(above)}
			return withCells(unreachable("the disc on %s floats above the empty cell %s", disc, gap), disc, gap)
		}
	}
	return nil
}

// findLastMove looks for a mark that can have been the last move: without it, the game would not have ended yet.
func (b *Board) findLastMove(mover Mark) *ruling.Fault {
	decisive := b.winningRuns(mover)
	if overlines := b.overlines(); len(overlines) > 0 {
		if mover != X {
			fault := unreachable("X has lost by the overline %s, and O has moved since", overlines[0])
			return withCells(fault, overlines[0].cells()...)
		}
		decisive = append(decisive, overlines...)
	}
	candidates := slices.Collect(b.cellsOf(mover))
	for _, r := range decisive {
		cells := r.cells()
		candidates = slices.DeleteFunc(candidates, func(c Cell) bool { return !slices.Contains(cells, c) })
	}
	if b.rules.gravity && len(candidates) > 0 {
		return b.checkStackOrder(mover, decisive, candidates)
	}
	for _, c := range candidates {
		if b.inPlayWithout(mover, c) {
			if b.end != wonByLine && len(decisive) > 0 {
				b.end, b.foulCell = lostByFoul, c
			}
			return nil
		}
	}
	return noLastMove(mover, decisive)
}

func noLastMove(mover Mark, lines []run) *ruling.Fault {
	if len(lines) == 0 {
		return unreachable("%s moved last, but without any one of its marks it had already won", mover)
	}
	const most = 4
	var named []string
	var cells []Cell
	for _, r := range lines[:min(len(lines), most)] {
		named, cells = append(named, r.String()), append(cells, r.cells()...)
	}
	if len(lines) > most {
		named = append(named, count(len(lines)-most, "other"))
	}
	noun := "line"
	if len(lines) > 1 {
		noun = "lines"
	}
	fault := unreachable("no single last move completes %s's %s %s, so the game had already ended", mover, noun,
		joinWithAnd(named))
	return withCells(fault, cells...)
}

// overlines returns the runs of X's that are too long for renju.
func (b *Board) overlines() []run {
	if !b.rules.fouls {
		return nil
	}
	return b.runs(X, func(length int) bool { return length > five })
}

// inPlayWithout reports whether nothing has ended the game once a mark is removed.
// Removing one from a long run can leave a line behind.
func (b *Board) inPlayWithout(mover Mark, c Cell) bool {
	b.of(mover).flip(c)
	defer b.of(mover).flip(c)
	return len(b.winningRuns(mover)) == 0 && len(b.overlines()) == 0
}
