// Package repair looks for the slip behind an illegal move: the one small edit
// of a game's moves after which the rest of them can be played.
package repair

import (
	"cmp"
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/record"
)

// A Kind names a slip.
type Kind string

// The slips that are looked for.
const (
	OtherPiece   Kind = "other-piece"
	WrongSquare  Kind = "wrong-square"
	WrongLetter  Kind = "wrong-letter"
	OtherMove    Kind = "other-move"
	MissingMoves Kind = "missing-moves"
	ExtraMoves   Kind = "extra-moves"
	SwappedMoves Kind = "swapped-moves"
)

// A Game is a main line as it was written, with its start and the result that the record gives.
type Game struct {
	Start  chess.Position
	Moves  []Written
	Result record.Score
}

// Written is a word that stands where a move should.
type Written struct {
	// Text has English piece letters.
	Text string
	// Ply is the ply that a move number before it names: 1 for "1." and 2 for "1...". It is 0 if there is none.
	Ply int
}

// A Repair replaces a run of the written moves, perhaps empty, with other moves.
type Repair struct {
	Kind Kind
	// At is the index of the first written move that is replaced or pushed back.
	At      int
	Removed []string
	// Inserted is in SAN, or in UCI if the game is written so.
	Inserted []string
	// Legal counts the written moves after the edit that can then be played, and
	// Complete says whether that is all of them.
	Legal    int
	Complete bool
	// ClosesJump says that the edit accounts for a jump in the move numbers, so the later numbers are then right.
	ClosesJump bool
	// Message says all this in words.
	Message string
}

const (
	// mostRepairs is how many are offered.
	mostRepairs = 3
	// mostExtraCost is how much less likely than the best an edit can be, and still be offered.
	mostExtraCost cost = 120
	// mostWeighed is how many of the likeliest edits have their evidence weighed.
	mostWeighed = 300
)

// Suggest returns the likeliest repairs of the first written move that cannot be
// played, best first. If no edit makes the whole game legal, as when it has a
// second slip, they are those that get furthest.
func Suggest(game Game) []Repair {
	s := readSheet(&game)
	if s.fault() == len(s.entries) {
		return nil
	}
	f := newFinder(s)
	f.trySmallEdits()
	// Pairs are many, so they are left out if an easy slip explains both the moves and the numbers.
	isEasy := func(e edit) bool { return e.slip <= swappedMoves && s.openJumps(&e) == 0 }
	if f.furthest < len(s.entries) || !slices.ContainsFunc(f.edits, isEasy) {
		f.tryPairs(0, s.fault())
	}
	ranked := f.rank()
	var repairs []Repair
	for i := range ranked {
		if len(repairs) == mostRepairs || ranked[i].cost > ranked[0].cost+mostExtraCost {
			break
		}
		if repair := s.describe(&ranked[i]); !slices.ContainsFunc(repairs, repair.repeats) {
			repairs = append(repairs, repair)
		}
	}
	return repairs
}

// rank weighs the evidence against the likeliest edits, and returns them with the best first.
func (f *finder) rank() []edit {
	byCost := func(a, b edit) int { return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(b.at, a.at)) }
	for i := range f.edits {
		e := &f.edits[i]
		e.cost = e.slip + f.numbersCost(e)
	}
	slices.SortStableFunc(f.edits, byCost)
	ranked := f.edits[:min(len(f.edits), mostWeighed)]
	first := f.fault()
	for _, e := range ranked {
		first = min(first, e.at)
	}
	for i := range ranked {
		ranked[i].cost += f.evidenceAgainst(&ranked[i], first)
	}
	slices.SortStableFunc(ranked, byCost)
	return ranked
}

// repeats reports whether two repairs differ only in where they add or drop the same moves.
func (r Repair) repeats(other Repair) bool {
	return r.Kind == other.Kind && (r.Kind == MissingMoves || r.Kind == ExtraMoves) &&
		slices.Equal(r.Removed, other.Removed) && slices.Equal(r.Inserted, other.Inserted)
}
