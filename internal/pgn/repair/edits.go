package repair

import (
	"slices"

	"github.com/referee/referee/chess"
)

// An edit is a Repair while it is being looked for.
type edit struct {
	kind        Kind
	at, removed int
	inserted    []chess.Move
	// order is that in which the removed entries are put back, if they are only swapped.
	order []int
	// stop is the index of the first entry that still cannot be played.
	stop int
	// slip prices the slip itself. cost adds the evidence against the edit.
	slip, cost cost
	// why is given for moves that are removed, if it is known.
	why string
}

// growth is the number of plies that the edit adds to the game.
func (e *edit) growth() int { return len(e.inserted) - e.removed }

// A slip can go unnoticed for a long time: a pawn on the wrong square may not
// matter until the ending. These limits, in plies, bound the work for one fault.
const (
	lookBack      = 200
	longestRepeat = 40
	mostReplayed  = 6_000_000
	// mostKept bounds the memory, in edits.
	mostKept = 20_000
	// leastProgress is how many plies past the fault an edit must get if it does not get to the end.
	leastProgress = 4
)

// A finder tries edits, and keeps those that get furthest.
type finder struct {
	*sheet
	edits    []edit
	furthest int
	// keepsAll also keeps the edits that others get further than, if they reach furthest as it was first set.
	keepsAll bool
	replayed int
	// board is the memory in which each edit is played out.
	board chess.Game
}

func newFinder(s *sheet) *finder {
	return &finder{sheet: s, furthest: min(s.fault()+1+leastProgress, len(s.entries))}
}

// isSpent reports whether the search has reached a limit, so that edits may have been missed.
func (f *finder) isSpent() bool { return f.replayed > mostReplayed || len(f.edits) >= mostKept }

// trySmallEdits tries every kind of edit but a missing pair.
func (f *finder) trySmallEdits() {
	f.tryDroppingSignal()
	for at := f.fault(); at >= max(f.fault()-lookBack, 0); at-- {
		f.tryOneMove(at)
		f.tryDropping(at)
		f.trySwapping(at)
	}
}

// tryOneMove puts each legal move in place of an entry, and in front of it.
func (f *finder) tryOneMove(at int) {
	for _, move := range f.before[at].LegalMoves() {
		if e := f.try(at, 1, move); e != nil {
			e.kind, e.slip = f.misreading(at, move)
		}
		if e := f.try(at, 0, move); e != nil {
			e.kind, e.slip = MissingMoves, missingMove
		}
	}
}

// tryPairs puts each legal move and reply in front of each entry from first to last. It is most of a search's work.
func (f *finder) tryPairs(first, last int) {
	var replies []chess.Move
	for at := min(last, f.fault()); at >= max(first, f.fault()-lookBack) && !f.isSpent(); at-- {
		for _, move := range f.before[at].LegalMoves() {
			p := f.before[at].After(move)
			replies = p.AppendLegalMoves(replies[:0])
			for _, reply := range replies {
				if e := f.try(at, 0, move, reply); e != nil {
					e.kind, e.slip = MissingMoves, missingPair
				}
			}
		}
	}
}

// tryDropping removes one entry or two, or a longer run that repeats the one before it.
func (f *finder) tryDropping(at int) {
	for count := 1; count <= longestRepeat && at+count <= len(f.entries); count++ {
		repeats := at >= count && slices.Equal(f.entries[at-count:at], f.entries[at:at+count])
		if count > 2 && !repeats {
			continue
		}
		if e := f.try(at, count); e != nil {
			e.kind, e.slip = ExtraMoves, strayMove*cost(count)
			if repeats {
				e.slip, e.why = writtenTwice, "written twice"
			}
		}
	}
}

// swaps are the other orders in which a run of entries is tried. Two moves change places,
// or two pairs do, or one move is two places early or late.
var swaps = []struct {
	order []int
	slip  cost
}{
	{[]int{1, 0}, swappedMoves}, {[]int{2, 1, 0}, swappedMoves},
	{[]int{1, 2, 0}, displacedMove}, {[]int{2, 0, 1}, displacedMove},
	{[]int{2, 3, 0, 1}, swappedMoves},
}

func (f *finder) trySwapping(at int) {
	for _, swap := range swaps {
		order := swap.order
		if at+len(order) > len(f.entries) {
			return
		}
		p := f.before[at]
		var moves []chess.Move
		for _, i := range order {
			if move, ok := p.Match(f.sans[at+i]); ok {
				p.Apply(move)
				moves = append(moves, move)
			}
		}
		if len(moves) < len(order) {
			continue
		}
		if e := f.try(at, len(order), moves...); e != nil {
			e.kind, e.slip, e.order = SwappedMoves, swap.slip, order
		}
	}
}

// try plays an edit out. If it gets as far as any, it is kept, and returned for the caller to price.
func (f *finder) try(at, removed int, inserted ...chess.Move) *edit {
	if f.isSpent() {
		return nil
	}
	stop := f.playOut(at, removed, inserted)
	f.replayed += stop - at + len(inserted)
	if stop < f.furthest {
		return nil
	}
	if stop > f.furthest && !f.keepsAll {
		f.edits, f.furthest = f.edits[:0], stop
	}
	f.edits = append(f.edits, edit{at: at, removed: removed, stop: stop})
	kept := &f.edits[len(f.edits)-1]
	kept.inserted = append(kept.inserted, inserted...)
	return kept
}

// playOut plays an edit on the board, and then plays on.
func (f *finder) playOut(at, removed int, inserted []chess.Move) (stop int) {
	f.board.Reset(f.before[at])
	for _, move := range inserted {
		f.board.Push(move)
	}
	return f.playOn(at + removed)
}

// playOn plays the entries from an index on the board. It returns the index of the first that cannot be played.
func (f *finder) playOn(from int) (stop int) {
	for stop = from; ; {
		played := f.board.PushAll(f.sans[stop:])
		stop += played
		// PushAll also stops at an automatic draw, after which old games go on.
		if played == 0 || !f.board.IsDrawnDespiteMoves() {
			return stop
		}
	}
}
