package rallylog

import (
	"cmp"
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// Audit rules on the match.
func (m *Match) Audit() judge.Judged {
	walk, faults := m.walkInOrder()
	log := walk.log
	if fault := log.checkOpening(walk.start); fault != nil {
		// A log that begins in mid-match has gone wrong at its first rally too.
		isTheSame := func(f ruling.Fault) bool { return f.Event == 1 && f.Code == ScoreMismatch }
		faults = slices.Insert(slices.DeleteFunc(faults, isTheSame), 0, *fault)
	}
	if warnings := walk.markWarnings(); len(warnings) > 0 {
		faults = append(faults, warnings...)
		slices.SortStableFunc(faults, func(a, b ruling.Fault) int { return a.Event - b.Event })
	}
	if log.refusal == nil && len(log.rallies) == 0 {
		log.refuse(m.line, ruling.Errorf(ruling.BadRecord, "no row of this match is a rally"))
	}
	if log.refusal != nil {
		faults = append(faults, *log.refusal)
	}
	audited := walk.verdict(faults, m.options, func() [2]string { return log.players })
	audited.Line, audited.ID = m.line, m.id
	if m.options.Keep {
		walk.addRecord(&audited, log.record(), log)
	}
	return audited
}

// walkInOrder sorts the rallies by their numbers if the table is unsorted. In any other
// table it does so, with a warning, only if that gives fewer faults than the file's order.
func (m *Match) walkInOrder() (rallyWalker, []ruling.Fault) {
	m.readRallies()
	if m.unsorted {
		return m.walk(m.sorted())
	}
	walk, faults := m.walk(m.rallies)
	if len(faults) == 0 {
		return walk, nil
	}
	if warning := m.outOfOrder(); warning != nil {
		if sortedWalk, fewer := m.walk(m.sorted()); len(fewer) < len(faults) {
			return sortedWalk, append([]ruling.Fault{*warning}, fewer...)
		}
	}
	return walk, faults
}

// outOfOrder returns a warning at the first row that stands above an earlier
// rally's. It is nil unless every row has a number.
func (m *Match) outOfOrder() *ruling.Fault {
	if slices.ContainsFunc(m.rallies, func(r rally) bool { return r.number == unnumbered }) {
		return nil
	}
	for i := 1; i < len(m.rallies); i++ {
		if above, below := m.rallies[i-1].number, m.rallies[i].number; above > below {
			return m.split(m.rallies[i-1].span).At(m.number, ruling.Warningf(ruling.BadRecord,
				"rally %d stands above rally %d, so the rows of this match are read in the order of %s",
				above, below, m.header.Names[m.number]))
		}
	}
	return nil
}

// sorted returns the rallies in the order of their numbers. Where two share a
// number, each set is taken to have its own count.
func (m *Match) sorted() []rally {
	numbers, bySet := map[int32]bool{}, false
	for _, r := range m.rallies {
		bySet = bySet || r.number != unnumbered && numbers[r.number]
		numbers[r.number] = true
	}
	return slices.SortedStableFunc(slices.Values(m.rallies), func(a, b rally) int {
		if bySet && a.set != b.set {
			return cmp.Compare(a.set, b.set)
		}
		return cmp.Compare(a.number, b.number)
	})
}

// walk returns the best reading of some rallies, under a copy of the match that has them.
func (m *Match) walk(rallies []rally) (rallyWalker, []ruling.Fault) {
	log := new(*m)
	log.rallies = rallies
	return bestWalk(log.complete(log), m.options.extent(), log.newWalker)
}

func (m *Match) newWalker(s scoring) rallyWalker {
	w := rallyWalker{scoring: s, log: m, rows: m.rallies}
	if w.extent == withSteps {
		// A record's rules and start do not say who serves, so any choice of server must be a step.
		w.match = matchAt(w.start.Format(), m.options.From)
		w.setServer(w.start.Server())
	}
	if server := m.firstServer(w.start); server.isSide() {
		w.setServer(server.side())
		w.gameStart = w.match
	}
	return w
}

// firstServer returns who served first. In a game of tennis, the second and third rows together outweigh the first.
func (m *Match) firstServer(start *racket.Match) sideCell {
	rows := m.rallies
	if len(rows) == 0 {
		return blank
	}
	opensGame := len(rows) > 2 && !inPoints(start) && start.Points() == [2]int{} && !rows[0].endsGame()
	if opensGame && rows[0].game == rows[2].game && rows[1].server == rows[2].server && rows[1].server.isSide() {
		return rows[1].server
	}
	return rows[0].server
}

// checkOpening holds the score before the first rally to the start, where the rows give it.
func (m *Match) checkOpening(start *racket.Match) *ruling.Fault {
	if m.opening == nil {
		return nil
	}
	points := m.opening.points
	var f field
	switch {
	case !m.opening.sets.is(start.SetsWon()):
		f = setsField
	case !m.opening.games.is(start.Games()):
		f = gamesField
	case !points.is(shownPoints(start)) && (!m.serverFirst || !seenBy(racket.B, points).is(shownPoints(start))):
		f = pointsField
	default:
		return nil
	}
	fault := ruling.Errorf(ScoreMismatch, "the match starts at %s, but its first row has %s in %s",
		start.Score(), m.written(-1, f), m.columnName(f))
	m.place(fault, -1, f)
	fault.Event, fault.State = 1, start.Score()
	return fault
}

// record returns what the rows say of the match as a whole.
func (m *Match) record() record.Record {
	tags := m.tags
	for _, tag := range m.sharedTags() {
		tags = tags.With(tag.Name, tag.Value)
	}
	players := m.players
	if players == [2]string{} {
		players = [2]string{tags.Get("player1"), tags.Get("player2")}
	}
	return record.Record{From: m.options.From, Players: players, Tags: tags}
}
