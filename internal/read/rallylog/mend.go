package rallylog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A reading is a match in which every rally has a certain winner.
type reading struct {
	log *Match
	// before has the walker as it stood before each rally, and winners the side that won it.
	before  []rallyWalker
	winners []racket.Side
	// faulty lists the rallies whose rows need a change.
	faulty []int
}

// Mend returns a copy of the match in which every fault is corrected, with a warning for each change.
// It returns nil unless all of them are certain: each faulty row must be wrong in one field, the rows
// around it must leave that field only one value, and no other kind of slip may explain them as well.
func (m *Match) Mend() (*Match, []ruling.Fault) {
	best, _ := m.walkInOrder()
	read, isCertain := readForCertain(best.log.newWalker(newScoring(best.start, scoreOnly)))
	if !isCertain || len(read.faulty) == 0 || m.refusal != nil || len(m.broken) > 0 {
		return nil, nil
	}
	var changes []ruling.Fault
	rewritten := map[int][]byte{} // by line
	for _, i := range read.faulty {
		f, cells := read.correction(i)
		if cells == nil || !read.log.rewrite(rewritten, i, f, cells) {
			return nil, nil
		}
		was, now := read.log.written(i, f), strings.Join(cells, "-")
		change := read.before[i].faultIn(f, judge.Mended,
			fmt.Sprintf("changed %s from %q to %q", m.columnName(f), was, now))
		change.Severity = ruling.Warning
		changes = append(changes, change)
	}
	mended := m.newMatch(m.id, m.line)
	for _, place := range m.lines {
		written, changed := rewritten[place.line]
		if !changed {
			written = m.textAt(place)
		}
		mended.add(place.line, written, nil)
	}
	return mended, changes
}

func readForCertain(w rallyWalker) (r reading, isCertain bool) {
	r.log = w.log
	for w.at < len(w.rows) && !w.match.Over() {
		row := &w.rows[w.at]
		winner, isFaulty := row.winner, w.check(row) != noField
		r.before = append(r.before, w)
		if isFaulty {
			winner = w.certainWinner(row)
			r.faulty = append(r.faulty, w.at)
		}
		if !winner.isSide() || len(r.faulty) > MaxFaults {
			return r, false
		}
		r.winners = append(r.winners, winner.side())
		w.take(row, winner.side())
		if isFaulty && r.hasRival(w) {
			return r, false
		}
	}
	return r, true
}

// certainWinner returns the only side from whose rally the next row follows or, if the
// row names no winner, the only one that its score allows. Otherwise it returns blank.
func (w *rallyWalker) certainWinner(row *rally) sideCell {
	if row.broken || row.points == noPair || w.log.showsDamageNear(w.at) {
		return blank
	}
	if !row.winner.isSide() {
		return w.winnerByScore(row)
	}
	return onlySide(func(side racket.Side) bool {
		next := *w
		next.take(row, side)
		return next.at < len(next.rows) && next.check(&next.rows[next.at]) == noField
	})
}

// showsDamageNear reports whether the row of rally i or the next is a copy, or does not follow by its number.
func (m *Match) showsDamageNear(i int) bool {
	skips := func(i int) bool {
		if i == 0 || i == len(m.rallies) || m.rallies[i-1].number == unnumbered {
			return false
		}
		number := m.rallies[i].number
		return number != m.rallies[i-1].number+1 && number != 1 // each set may have its own count
	}
	return m.isDoubled(i) || m.isDoubled(i+1) || skips(i) || skips(i+1)
}

const (
	// maxLostRows is the most rows in a run whose loss is weighed against a wrong cell.
	maxLostRows = 4
	// rowsInDoubt is how far above a fault the slip that caused it is looked for.
	rowsInDoubt = 4
)

// hasRival reports whether the latest faulty row may be right as it is written. That is so if another slip,
// there or just above, explains as many of the rows that follow as the corrected walk does.
func (r *reading) hasRival(corrected rallyWalker) bool {
	faulty := corrected.at - 1
	corrected.Walk()
	for i := max(faulty-rowsInDoubt, 0); i <= faulty; i++ {
		for _, rival := range r.before[i].otherSlips(i < faulty) {
			if rival.Walk(); rival.at >= corrected.at {
				return true
			}
		}
	}
	return false
}

// otherSlips returns a walker for each way in which the rows may be damaged at the next one, other than in its score.
func (w *rallyWalker) otherSlips(seemedRight bool) (all copies[rallyWalker]) {
	row := &w.rows[w.at]
	if !row.winner.isSide() { // that is a slip of its own, whatever else may be wrong
		return nil
	}
	w.tryLostRows(&all, maxLostRows)
	all.add(w).at++ // the row is spare
	if w.at+1 == len(w.rows) {
		return all
	}
	swapped := slices.Clone(w.rows)
	swapped[w.at], swapped[w.at+1] = swapped[w.at+1], swapped[w.at]
	all.add(w).rows = swapped
	if !w.fits(row, row.winner.side().Other()) {
		return all
	}
	// The winner is wrong. For the faulty row itself that is no rival, unless the next winner is wrong too.
	reversed := w.reversed()
	if seemedRight {
		all.add(&reversed)
	}
	next := &w.rows[reversed.at]
	if next.winner.isSide() && reversed.winnerByScore(next) == named(next.winner.side().Other()) {
		all = append(all, reversed.reversed())
	}
	return all
}

// correction returns the one field that is wrong in a rally's row, and its right cells.
// There are none if more is wrong, or if the field could be written in two ways.
func (r *reading) correction(i int) (f field, cells []string) {
	w, row, e := &r.before[i], &r.log.rallies[i], r.effect(i)
	wrong := e.against(row) | winnerField.unless(row.winner == named(e.winner)) | serverField.unless(w.hasServerOf(row))
	if f = wrong.first(); wrong != 1<<f {
		return f, nil
	}
	switch f {
	case winnerField:
		cells = []string{r.log.word(e.winner)}
	case serverField:
		cells = r.serverCell(w.match.Server())
	case pointsField, gamesField:
		cells = r.scoreCells(i, f)
	case setsField:
		cells = cellsOf(e.sets())
	case setField:
		cells = []string{count(e.set()).String()}
	case gameWinnerField, setWinnerField:
		cells = []string{r.log.winnerOrZero(&e, f)}
	}
	if len(cells) > len(r.log.fields[f]) {
		cells = []string{strings.Join(cells, "-")}
	}
	return f, cells
}

func (r *reading) effect(i int) effect { return r.log.preview(&r.before[i].match, r.winners[i]) }

// serverCell returns a side as the sound rows write it. It is nil if they have two ways, as in doubles.
func (r *reading) serverCell(side racket.Side) []string {
	var ways []string
	for i := range r.winners {
		if r.log.rallies[i].server == named(side) && !slices.Contains(r.faulty, i) {
			ways = append(ways, r.log.written(i, serverField))
		}
	}
	switch ways = slices.CompactFunc(ways, strings.EqualFold); len(ways) {
	case 0:
		return []string{r.log.word(side)}
	case 1:
		return ways
	}
	return nil
}

// scoreCells returns a rally's points or games in the notation that the sound rows have.
// It is nil if they leave open how this one would be written.
func (r *reading) scoreCells(i int, f field) []string {
	own := r.effect(i)
	if own.progress < racket.GameWon || r.log.scoreBefore {
		return cellsOf(own.spelled(f, asNextGameStarts))
	}
	fitting := []notation{asNextGameStarts, withZeros, withFinalScores, withFinalScoresAndWord, withWord}
	for j := range r.winners {
		if e, row := r.effect(j), &r.log.rallies[j]; !slices.Contains(r.faulty, j) {
			cells := [fields]pair{pointsField: row.points, gamesField: row.games}[f]
			fitting = slices.DeleteFunc(fitting, func(n notation) bool { return !cells.is(e.spelled(f, n)) })
		}
	}
	var ways [][2]int
	for _, n := range fitting {
		ways = append(ways, own.spelled(f, n))
	}
	if ways = slices.Compact(ways); len(ways) != 1 {
		return nil
	}
	return cellsOf(ways[0])
}

// A notation is a way to write the score on the last row of a game or set.
type notation uint8

const (
	asNextGameStarts notation = iota
	withZeros
	withFinalScores        // those of a set, and of a game that is counted in points
	withFinalScoresAndWord // the same, and GAME in any other game
	withWord               // GAME in every game
)

// spelled returns the points or the games after the rally in a notation.
func (e *effect) spelled(f field, n notation) [2]int {
	switch {
	case f == gamesField && n == asNextGameStarts:
		return e.after().Games()
	case f == gamesField:
		return e.games()
	case e.progress < racket.GameWon || n == asNextGameStarts:
		return seenBy(e.first[0], shownPoints(e.after()))
	case inPoints(e.before) && (n == withFinalScores || n == withFinalScoresAndWord):
		return seenBy(e.first[1], e.finalPoints())
	case n == withFinalScoresAndWord || n == withWord:
		return seenBy(e.first[1], e.wordedPoints())
	}
	return [2]int{}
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
