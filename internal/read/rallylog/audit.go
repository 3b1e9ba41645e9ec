package rallylog

import (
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
		faults = slices.DeleteFunc(faults, func(f ruling.Fault) bool { return f.Event == 1 && f.Code == ScoreMismatch })
		faults = slices.Insert(faults, 0, *fault)
	}
	if warnings := walk.markWarnings(); len(warnings) > 0 {
		faults = append(faults, warnings...)
		slices.SortStableFunc(faults, func(a, b ruling.Fault) int { return a.Event - b.Event })
	}
	if m.refusal != nil {
		faults = append(faults, *m.refusal)
	} else if len(log.rallies) == 0 {
		fault := ruling.Errorf(ruling.BadRecord, "no row of this match is a rally")
		fault.Line, fault.Column = m.line, 1
		faults = append(faults, *fault)
	}
	audited := judge.Judged{Verdict: walk.verdict(faults, m.options, func() [2]string { return log.players })}
	audited.Line, audited.ID = m.line, m.id
	if m.options.Keep {
		audited.Played = walk.played(log.record(), &audited.Verdict, log)
	}
	return audited
}

// walk returns the best reading of some rallies, under a copy of the match that has them.
func (m *Match) walk(rallies []rally) (rallyWalker, []ruling.Fault) {
	log := new(*m)
	log.rallies = rallies
	starts := log.layout.prepare(log)
	return bestWalk(len(starts), m.options.needsOnlyFaults(), func(i int, counting bool) rallyWalker {
		return log.walkerFrom(&starts[i], counting)
	})
}

func (m *Match) walkerFrom(start *racket.Match, counting bool) rallyWalker {
	w := rallyWalker{scoring: newScoring(start, counting, m.options.Keep), log: m, rows: m.rallies}
	if w.keeping {
		// A record's rules and start do not say who serves, so any choice of server must be a step.
		w.match = matchAt(start.Format(), m.options.From)
		w.setServer(start.Server())
	}
	if server := m.firstServer(start); server.isSide() {
		w.setServer(server.side())
		w.gameStart = w.match
	}
	return w
}

// firstServer returns who served first. In a game of tennis, two rows outvote one.
func (m *Match) firstServer(start *racket.Match) sideCell {
	rows := m.rallies
	opensGame := len(rows) > 2 && !inPoints(start) && start.Points() == [2]int{} && !rows[0].endsGame() && rows[0].game == rows[2].game
	if opensGame && rows[1].server == rows[2].server && rows[1].server.isSide() {
		return rows[1].server
	}
	if len(rows) > 0 {
		return rows[0].server
	}
	return blank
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
	case !points.is(shownPoints(start)) && (!m.serverFirst || !points.seenBy(racket.B).is(shownPoints(start))):
		f = pointsField
	default:
		return nil
	}
	fault := ruling.Errorf(ScoreMismatch, "the match starts at %s, but its first row has %s in %s", start.Score(), m.written(-1, f), m.columnName(f))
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
