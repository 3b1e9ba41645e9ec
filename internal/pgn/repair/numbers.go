package repair

import (
	"slices"

	"github.com/referee/referee/chess"
)

// A jump is a place where the move numbers stop agreeing with the count of the moves.
type jump struct {
	// from and to are the indexes of the numbered entries on each side of it.
	from, to int
	// plies is how many seem to be missing there. It is negative if there are too many.
	plies int
}

// findJumps compares the written numbers with the count of the moves. One number that is out of step
// with both its neighbours is taken for a misprint. A game from a FEN may start at any number.
func findJumps(game *Game) (jumps []jump) {
	var numbered []int
	for i, move := range game.Moves {
		if move.Ply > 0 {
			numbered = append(numbered, i)
		}
	}
	leadAt := func(i int) int { return game.Moves[i].Ply - 1 - i }
	last, lead := 0, 0
	if len(numbered) > 0 && game.Start != chess.Start() {
		lead = leadAt(numbered[0])
	}
	for n, i := range numbered {
		if leadAt(i) != lead && n+1 < len(numbered) && leadAt(numbered[n+1]) == lead {
			continue
		}
		if leadAt(i) != lead {
			jumps = append(jumps, jump{from: last, to: i, plies: leadAt(i) - lead})
		}
		last, lead = i, leadAt(i)
	}
	return jumps
}

// closes reports whether an edit adds or removes just the plies that a jump calls for, and in its place.
func (e *edit) closes(j jump) bool {
	return e.growth() == j.plies && e.at <= j.to && j.from <= e.at+e.removed
}

// openJumps counts the jumps that are left after an edit.
func (s *sheet) openJumps(e *edit) int {
	if slices.ContainsFunc(s.jumps, e.closes) {
		return len(s.jumps) - 1
	}
	return len(s.jumps)
}

// numbersCost prices what the move numbers say against an edit. Numbers with no jump say little,
// since a program may have written them afresh after the damage.
func (s *sheet) numbersCost(e *edit) cost {
	total := openJump * cost(s.openJumps(e))
	closed := slices.IndexFunc(s.jumps, e.closes)
	if closed < 0 && e.growth() != 0 && s.isNumbered {
		total += renumbered
	}
	if closed >= 0 && e.growth() == 2 && e.at != s.jumps[closed].to {
		total += lostAcrossNumber
	}
	return total
}
