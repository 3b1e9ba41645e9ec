package rallylog

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// Mend returns a copy of the match in which every fault is corrected, with a warning
// for each change. It returns nil unless all of them are certain: each faulty row must
// be wrong in one field, and the rows around it must leave that field only one value.
func (m *Match) Mend() (*Match, []ruling.Fault) {
	best, _ := m.walkInOrder()
	log := best.log
	var changes []ruling.Fault
	rewritten := map[int][]byte{} // by line
	for w := log.walkerFrom(best.start, false); w.Walk() && !w.match.Over(); {
		row := &w.rows[w.at]
		winner := w.certainWinner(row)
		if !winner.isSide() {
			return nil, nil
		}
		f, cells := w.correction(*row, winner.side())
		if cells == nil || !log.rewrite(rewritten, w.at, f, cells) {
			return nil, nil
		}
		changes = append(changes, w.describeChange(f, cells))
		w.take(row, winner.side())
	}
	mended := m.newMatch(m.id, m.line)
	for _, place := range m.lines {
		written, changed := rewritten[place.line]
		if !changed {
			written = m.text[place.start:place.end]
		}
		mended.add(place.line, written, nil)
	}
	if len(changes) == 0 || len(changes) > MaxFaults || m.refusal != nil || len(m.broken) > 0 {
		return nil, nil
	}
	return mended, changes
}

// certainWinner returns the only side from whose rally the next row follows or, if the
// row names no winner, the only one that its score allows. Otherwise it returns blank.
func (w *rallyWalker) certainWinner(row *rally) sideCell {
	if row.broken || row.points == noPair {
		return blank
	}
	if !row.winner.isSide() {
		return w.winnerByScore(row)
	}
	var follows []sideCell
	for _, side := range bothSides {
		next := *w
		next.take(row, side)
		if next.at < len(next.rows) && next.check(&next.rows[next.at]) == noField {
			follows = append(follows, named(side))
		}
	}
	if len(follows) != 1 {
		return blank
	}
	return follows[0]
}

// correction returns the one field that is wrong if winner won the rally, and its right
// cells. There are none if more is wrong, or if the field can be written in two ways.
func (w *rallyWalker) correction(row rally, winner racket.Side) (field, []string) {
	log, e := w.log, w.log.preview(&w.match, winner)
	after := w.match
	after.Rally(winner)
	label := func(side racket.Side) []string { return []string{log.word(side)} }
	both := func(score [2]int) []string { return []string{count(score[0]).String(), count(score[1]).String()} }

	f, cells := e.against(&row), []string(nil)
	serverIsRight := row.server == blank || row.server == named(w.match.Server())
	switch {
	case row.winner != named(winner):
		f, cells = winnerField, label(winner)
	case f == noField:
		f, cells, serverIsRight = serverField, label(w.match.Server()), true
	case f == pointsField && e.progress >= racket.GameWon && inPoints(&w.match) && !log.scoreBefore:
		row.points, cells = noPair, both(seenBy(e.first[1], e.finalPoints()))
	case f == pointsField:
		row.points, cells = noPair, both(seenBy(e.first[0], shownPoints(&after)))
	case f == gamesField && log.scoreBefore:
		row.games, cells = noPair, both(after.Games())
	case f == gamesField:
		row.games, cells = noPair, both(e.games())
	case f == setsField:
		row.sets, cells = noPair, both(e.sets())
	case f == setField:
		row.set, cells = absent, []string{strconv.Itoa(e.set())}
	case f == gameWinnerField:
		row.gameWinner, cells = blank, []string{log.winnerOrZero(&e, e.progress >= racket.GameWon)}
	case f == setWinnerField:
		row.setWinner, cells = blank, []string{log.winnerOrZero(&e, e.endsSet)}
	}
	if !serverIsRight || e.against(&row) != noField {
		return f, nil
	}
	if len(cells) > len(log.fields[f]) {
		cells = []string{cells[0] + "-" + cells[1]}
	}
	return f, cells
}

// rewrite puts cells in a field of rally i. It reports false if the table lacks one of its columns.
func (m *Match) rewrite(rewritten map[int][]byte, i int, f field, cells []string) bool {
	if slices.Contains(m.fields[f], -1) {
		return false
	}
	row := m.row(i, f)
	for j, column := range m.fields[f] {
		if earlier, changed := rewritten[row.Line]; changed {
			row.Set(earlier, row.Line)
		}
		rewritten[row.Line] = row.With(column, cells[j])
	}
	return true
}

func (w *rallyWalker) describeChange(f field, cells []string) ruling.Fault {
	now := cells[0]
	if len(cells) == 2 {
		now += "-" + cells[1]
	}
	change := w.faultAt(nthRally(w.at+1), ScoreMismatch, fmt.Sprintf("changed %s from %q to %q", w.log.columnName(f), w.log.written(w.at, f), now))
	w.log.place(&change, w.at, f)
	change.Severity, change.Event, change.State = ruling.Warning, w.at+1, w.score()
	return change
}
