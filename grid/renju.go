package grid

import (
	"math/bits"

	"github.com/referee/referee/ruling"
)

const five = 5

// maxTrials bounds the stones tried in judging one move. The test for a double
// three is recursive, and on a board tiled for the purpose it grows exponentially.
const maxTrials = 2000

// A foul says why a move is forbidden, and in which directions. The zero foul means that the move is allowed. The
// code LimitExceeded means that the search gave up without a ruling.
type foul struct {
	code  ruling.Code
	along [directions]bool
}

// Forbidden returns a warning if renju forbids an empty cell to X, whoever is to
// move, and otherwise nil. Its code is [Overline], [DoubleFour] or [DoubleThree],
// the first that applies. A move that makes exactly five is never forbidden.
// As with [Board.Foul], compare the result with nil before it is used as an error.
//
// On a board so contrived that the test for a double three has tried 2,000 stones
// with no answer, the fault is [ruling.LimitExceeded], and Play refuses the move.
func (b *Board) Forbidden(c Cell) *ruling.Fault {
	if !b.rules.fouls || !b.vacant(c) {
		return nil
	}
	return b.explainFoul(c)
}

// Foul returns the warning for the forbidden move that ended the game, or nil.
// Compare it with nil before it is used as an error: a nil *Fault in an error is not nil.
func (b *Board) Foul() *ruling.Fault {
	if b.end != lostByFoul {
		return nil
	}
	return b.explainFoul(b.foulCell)
}

func (b *Board) explainFoul(c Cell) *ruling.Fault {
	f := b.foulAt(c)
	switch f.code {
	case "":
		return nil
	case ruling.LimitExceeded:
		const message = "%s cannot be judged: the test for a double three is beyond the limit of %d trial stones"
		return withCells(ruling.Errorf(f.code, message, c, maxTrials), c)
	}
	var along []string
	for d, name := range [directions]string{"its row", "its column", "the rising diagonal", "the falling diagonal"} {
		if f.along[d] {
			along = append(along, name)
		}
	}
	what := map[ruling.Code]string{
		Overline: "an overline, six or more stones", DoubleFour: "a double four", DoubleThree: "a double three",
	}[f.code]
	fault := ruling.Warningf(f.code, "%s is forbidden to X: it makes %s along %s", c, what, joinWithAnd(along))
	return withCells(fault, c)
}

// foulAt judges a stone of X's on a cell, whether or not it is there yet.
func (b *Board) foulAt(c Cell) foul {
	if !b.hasFourNearby(c) {
		return foul{}
	}
	s := foulSearch{board: b, black: *b.of(X)}
	if s.black.has(c) {
		s.black.flip(c)
	}
	if f := s.foul(c); s.tried <= maxTrials {
		return f
	}
	return foul{code: ruling.LimitExceeded}
}

// hasFourNearby reports whether X has the four stones near a cell that every foul needs.
func (b *Board) hasFourNearby(c Cell) bool {
	const fourEachWay = 0b1111_0_1111
	near := 0
	for d := range directions {
		line, bit := c.line(d)
		near += bits.OnesCount64(uint64(b.of(X)[d][line]) << 4 >> bit & fourEachWay)
	}
	return near >= 4
}

// A foulSearch tries stones of X's on its own copy of them, and leaves the board alone.
type foulSearch struct {
	board *Board
	black stones
	tried int
}

func (s *foulSearch) vacant(c Cell) bool {
	return s.board.rules.contains(c) && !s.black.has(c) && !s.board.of(O).has(c)
}

// foul judges a stone on an empty cell.
func (s *foulSearch) foul(c Cell) foul {
	s.tried++
	if s.tried > maxTrials || s.makesFive(c) {
		return foul{}
	}
	s.black.flip(c)
	defer s.black.flip(c)

	overline, doubleFour := foul{code: Overline}, foul{code: DoubleFour}
	fours := 0
	for d := range directions {
		r := s.black.run(c, d)
		n := s.fours(r)
		overline.along[d], doubleFour.along[d] = r.length > five, n > 0
		fours += n
	}
	switch {
	case overline.along != [directions]bool{}:
		return overline
	case fours >= 2:
		return doubleFour
	}
	return s.doubleThree(c)
}

func (s *foulSearch) makesFive(c Cell) bool {
	for d := range directions {
		if s.black.length(c, d) == five {
			return true
		}
	}
	return false
}

// fivePoints counts the ends of a run on which one more stone makes exactly five.
func (s *foulSearch) fivePoints(r run) int {
	n := 0
	for _, end := range r.ends() {
		if s.vacant(end) && s.black.length(end, r.direction) == five {
			n++
		}
	}
	return n
}

// fours counts the fours that a run is part of. The two ends of a straight four
// complete the same stones, but X.XXX.X holds two fours in one line.
func (s *foulSearch) fours(r run) int {
	if r.length == 4 {
		return min(s.fivePoints(r), 1)
	}
	return s.fivePoints(r)
}

// makesStraightFour reports whether a stone on the cell makes a straight four: four in a
// row that either end turns into exactly five. A stone that also makes five does not
// count, by the definition of a three in section 3 of the RIF's rules.
func (s *foulSearch) makesStraightFour(c Cell, d direction) bool {
	if !s.vacant(c) || s.black.length(c, d) != 4 || s.makesFive(c) {
		return false
	}
	s.black.flip(c)
	defer s.black.flip(c)
	return s.fivePoints(s.black.run(c, d)) == 2
}

// doubleThree judges a stone that has been placed. A three counts only if X could
// go on to make it a straight four, by a move that is not itself forbidden. That
// test is recursive, so it is made last, and only while it can change the answer.
func (s *foulSearch) doubleThree(c Cell) foul {
	var ends [directions][2]Cell
	var straight [directions][2]bool
	possible := 0
	for d := range directions {
		ends[d] = s.black.run(c, d).ends()
		straight[d] = [2]bool{s.makesStraightFour(ends[d][0], d), s.makesStraightFour(ends[d][1], d)}
		if straight[d] != [2]bool{} {
			possible++
		}
	}
	found, threes := foul{code: DoubleThree}, 0
	for d := across; d < directions && possible >= 2; d++ {
		switch {
		case straight[d] == [2]bool{}:
		case straight[d][0] && s.allowed(ends[d][0]), straight[d][1] && s.allowed(ends[d][1]):
			found.along[d] = true
			threes++
			if threes == 2 {
				return found
			}
		default:
			possible--
		}
	}
	return foul{}
}

func (s *foulSearch) allowed(c Cell) bool { return s.foul(c).code == "" }

// WaiveFoul lets play go on after the forbidden move that has just lost the game,
// as it does when O moves without claiming the win. It reports whether there was one.
func (b *Board) WaiveFoul() bool {
	if b.end != lostByFoul || b.isFull() {
		return false
	}
	b.end = inPlay
	return true
}
