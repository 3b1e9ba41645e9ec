package rallylog

import (
	"fmt"

	"github.com/referee/referee/ruling"
)

// Some tables give no games, and write 0-0 after each. There a deciding point with
// the wrong winner shows only later, when its set ends too soon or too late.

const (
	// maxDecidingPoints is more than the games of any set with a tiebreak.
	maxDecidingPoints = 16
	// rowsToConfirm is how far past a mismatch the other winner must lead.
	rowsToConfirm = 8
)

func (w *rallyWalker) noteDecidingPoint(row *rally) {
	if row.set != absent && w.match.DecidingPoint() && w.fits(row, row.winner.side().Other()) {
		before := *w
		w.unconfirmed = &before
	}
}

// reversals looks for earlier deciding points that would remove the present mismatch if they had gone the other way.
// Of those that then explain the most, it returns the walks before each, the latest first.
func (w *rallyWalker) reversals() (all []*rallyWalker) {
	furthest := 0
	for before, n := w.unconfirmed, 0; before != nil && n < maxDecidingPoints; before, n = before.unconfirmed, n+1 {
		other := before.reversed()
		finishes := !other.Walk() && other.match.Over()
		switch distance := other.Distance(); {
		case !finishes && other.at < w.at+rowsToConfirm:
		case distance > furthest:
			all, furthest = []*rallyWalker{before}, distance
		case distance == furthest:
			all = append(all, before)
		}
	}
	return all
}

// reversed gives the next rally to the side that its row says lost it.
func (w *rallyWalker) reversed() rallyWalker {
	other, row := *w, &w.rows[w.at]
	other.unconfirmed = nil
	other.take(row, row.winner.side().Other())
	return other
}

func (w *rallyWalker) explainReversal(reversals []*rallyWalker) ruling.Fault {
	latest, log := reversals[0], w.log
	others := ""
	for _, earlier := range reversals[1:] {
		others += fmt.Sprintf(", or that on line %d", log.rallies[earlier.at].line)
	}
	if others != "" {
		others += ","
	}
	return latest.faultIn(winnerField, ScoreMismatch,
		fmt.Sprintf("the row on line %d fits only if this deciding point%s went to %s",
			log.rallies[w.at].line, others, log.label(log.rallies[latest.at].winner.side().Other())))
}
