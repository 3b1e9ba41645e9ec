package rallylog

import (
	"math"
	"slices"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A walker is a place in a log, with the match so far. Copies walk on alone.
type walker[W any] interface {
	*W
	// Walk goes on until the log and the rules part, and reports whether they do.
	Walk() bool
	// Explain describes that fault, and says how much it counts against the format.
	Explain() (fault ruling.Fault, cost int)
	// Repairs returns a walker past the fault for each thing that may have gone wrong, the
	// likeliest first. There is always one. Walkers are large, so it takes an empty slice to fill.
	Repairs(all []W) []W
	// Distance grows with how much of the log has been explained.
	Distance() int
	Standing() *racket.Match
}

// faultCost is what a fault counts against a format. An ignored rally counts 1,
// as does a fault that any format would have.
const faultCost = 4

// usualRepairs is more than most faults have.
const usualRepairs = 16

// bestWalk walks a log from each of n starts, and returns the walk that fits it
// best, the earliest among equals, with its faults. If brief, a walk with none keeps no figures.
func bestWalk[W any, P walker[W]](n int, brief bool, start func(i int, counting bool) W) (best W, faults []ruling.Fault) {
	var w W
	found := false
	for i := 0; i < n && (!found || !P(&best).Standing().Over()); i++ {
		w = start(i, !brief)
		if !P(&w).Walk() && (!found || finishes(P(&w).Standing(), P(&best).Standing())) {
			best, found = w, true
		}
	}
	if found {
		return best, nil
	}
	// A log that reaches the limit of faults has more wrong with it than its format.
	least, repairs := math.MaxInt, make([]W, 0, usualRepairs)
	for i := 0; i < n && (i < 2 || len(faults) <= MaxFaults); i++ {
		w = start(i, true)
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
func walkPastFaults[W any, P walker[W]](w P, budget int, repairs []W) (faults []ruling.Fault, total int) {
	for stopped := w.Walk(); stopped; {
		fault, cost := w.Explain()
		total += cost
		if total > budget {
			return nil, total
		}
		if len(faults) == MaxFaults {
			stop := ruling.Errorf(ruling.LimitExceeded, "after %d faults, the rest of this match is not checked", MaxFaults)
			stop.Line, stop.Column, stop.Event = fault.Line, fault.Column, fault.Event
			return append(faults, *stop), total
		}
		faults = append(faults, fault)
		repairs = w.Repairs(repairs[:0])
		furthest := -1
		for i := range repairs {
			repair := P(&repairs[i])
			stoppedAgain := repair.Walk()
			if repair.Distance() > furthest {
				*w, stopped, furthest = *repair, stoppedAgain, repair.Distance()
			}
		}
	}
	return faults, total
}
