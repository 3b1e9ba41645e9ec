package rallylog

import (
	"math"
	"slices"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A walker is a place in a log, with the match so far. A copy of one can walk on by itself.
type walker[W any] interface {
	*W
	// Walk goes on until the log disagrees with the rules, and reports whether it does.
	Walk() bool
	// Explain describes that fault, and says how much it counts against the format.
	Explain() (fault ruling.Fault, cost int)
	// Repair adds a walker past the fault for each thing that may have gone wrong, the likeliest first.
	// It always adds at least one.
	Repair(all *copies[W])
	// Distance grows with how much of the log has been explained.
	Distance() int
	Standing() *racket.Match
}

// copies are the walkers that try different repairs. Walkers are large, so the slice is used again.
type copies[W any] []W

// add appends a copy of a walker, and returns it to be changed.
func (all *copies[W]) add(w *W) *W {
	*all = append(*all, *w)
	return &(*all)[len(*all)-1]
}

// faultCost is what a fault counts against a format. An ignored rally counts 1,
// as does a fault that any format would have.
const faultCost = 4

// bestWalk walks a log from each start. It returns the walk that fits best, with its faults.
// Of two that fit as well it takes the earlier, unless only the later finishes the match.
func bestWalk[W any, P walker[W]](starts []racket.Match, e extent, begin func(scoring) W) (W, []ruling.Fault) {
	var w, best W
	found := false
	for i := 0; i < len(starts) && (!found || !P(&best).Standing().Over()); i++ {
		w = begin(newScoring(&starts[i], e))
		if !P(&w).Walk() && (!found || finishes(P(&w).Standing(), P(&best).Standing())) {
			best, found = w, true
		}
	}
	if found {
		return best, nil
	}
	var faults []ruling.Fault
	least, repairs := math.MaxInt, new(copies[W])
	// A log that reaches the limit of faults under two formats has more wrong with it than its format.
	for i := 0; i < len(starts) && (i < 2 || len(faults) <= MaxFaults); i++ {
		w = begin(newScoring(&starts[i], max(e, withStats)))
		all, cost := walkPastFaults(P(&w), least, repairs)
		if cost < least || cost == least && finishes(P(&w).Standing(), P(&best).Standing()) {
			best, faults, least = w, all, cost
		}
	}
	return best, faults
}

// finishes reports whether a match is over where another reading of the log is not.
// They must agree on the sets that both finish, or some format would end by chance
// wherever a log of bare winners stops.
func finishes(match, other *racket.Match) bool {
	if !match.Over() || other.Over() {
		return false
	}
	sets, otherSets := match.Sets(), other.Sets()
	return len(sets) >= len(otherSets) && slices.Equal(sets[:len(otherSets)], otherSets)
}

// walkPastFaults walks to the end of the log, unless its faults cost more than budget.
func walkPastFaults[W any, P walker[W]](w P, budget int, repairs *copies[W]) (faults []ruling.Fault, total int) {
	for stopped := w.Walk(); stopped; {
		fault, cost := w.Explain()
		total += cost
		if total > budget {
			return nil, total
		}
		if len(faults) == MaxFaults {
			stop := ruling.Errorf(ruling.LimitExceeded,
				"after %d faults, the rest of this match is not checked", MaxFaults)
			stop.Line, stop.Column, stop.Event = fault.Line, fault.Column, fault.Event
			return append(faults, *stop), total
		}
		faults = append(faults, fault)
		*repairs = (*repairs)[:0]
		w.Repair(repairs)
		furthest := -1
		for i := range *repairs {
			repair := P(&(*repairs)[i])
			stoppedAgain := repair.Walk()
			if repair.Distance() > furthest {
				*w, stopped, furthest = *repair, stoppedAgain, repair.Distance()
			}
		}
	}
	return faults, total
}
