package rallylog

import (
	"slices"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// The serve statistics that the tours' files have for the winner and the loser.
const (
	aces = iota
	doubleFaults
	servePoints
	firstServesIn
	firstServesWon
	secondServesWon
	serviceGames
	breakPointsSaved
	breakPointsFaced
	statistics
)

var statisticNames = [statistics]string{
	"ace", "df", "svpt", "1stIn", "1stWon", "2ndWon", "SvGms", "bpSaved", "bpFaced",
}

// serveCounts are one side's statistics.
type serveCounts [statistics]int

func (c *serveCounts) pointsWon() int { return c[firstServesWon] + c[secondServesWon] }

func (c *serveCounts) timesBroken() int { return c[breakPointsFaced] - c[breakPointsSaved] }

// serveColumns has the column of each side's statistics. It is nil for a table that lacks any of them.
type serveColumns [][statistics]int

func findServeCounts(header *table.Header) serveColumns {
	columns := make(serveColumns, 2)
	for side, prefix := range [2]string{"w_", "l_"} {
		for statistic, name := range statisticNames {
			columns[side][statistic] = header.Index(prefix + name)
		}
		if slices.Contains(columns[side][:], -1) {
			return nil
		}
	}
	return columns
}

// A countAudit holds the statistics of one row to each other and to its score.
type countAudit struct {
	row     *table.Row
	columns serveColumns
	// counts is negative where a cell is empty or at fault.
	counts   [2]serveCounts
	warnings []ruling.Fault
}

func (columns serveColumns) audit(row *table.Row, match *racket.Match) []ruling.Fault {
	if columns == nil || !match.Format().Sport().HasSets() {
		return nil
	}
	a := countAudit{row: row, columns: columns}
	if !a.read() {
		return a.warnings
	}
	for _, side := range bothSides {
		a.checkSide(side)
	}
	games := countGames(match)
	a.checkServiceGames(&games)
	// These rest on several counts at once, so one that is known to be wrong would be reported twice.
	if len(a.warnings) == 0 && match.Outcome().Reason == racket.Completed {
		a.checkBreaks(&games)
	}
	return a.warnings
}

func (a *countAudit) warn(side racket.Side, statistic int, format string, args ...any) {
	warning := a.row.At(a.columns[side][statistic], ruling.Warningf(CountMismatch, format, args...))
	a.warnings = append(a.warnings, *warning)
}

// read reports whether the row has statistics. The files write none as empty cells or as zeros.
func (a *countAudit) read() bool {
	for _, side := range bothSides {
		for statistic, column := range a.columns[side] {
			n := readCount(a.row.Cell(column))
			if n < 0 && n != absent {
				a.warn(side, statistic, "expected a count, but the row has %q", a.row.Cell(column))
			}
			a.counts[side][statistic] = int(n)
		}
	}
	return a.counts[racket.A][servePoints] > 0 || a.counts[racket.B][servePoints] > 0
}

// has reports whether a side has all of these statistics.
func (a *countAudit) has(side racket.Side, statistics ...int) bool {
	return !slices.ContainsFunc(statistics, func(statistic int) bool { return a.counts[side][statistic] < 0 })
}

func (a *countAudit) checkSide(side racket.Side) {
	c := &a.counts[side]
	atMost := func(statistic, most int, format string, needed ...int) {
		if c[statistic] > most && a.has(side, needed...) {
			a.warn(side, statistic, format, c[statistic], most)
			c[statistic] = -1
		}
	}
	atMost(firstServesIn, c[servePoints], "%d first serves in, of %d points served", servePoints)
	atMost(firstServesWon, c[firstServesIn], "%d first serves won, of %d that were in", firstServesIn)
	secondServes := c[servePoints] - c[firstServesIn]
	atMost(secondServesWon, secondServes, "%d second serves won, of %d played", servePoints, firstServesIn)
	atMost(doubleFaults, secondServes-c[secondServesWon], "%d double faults, of %d second serves lost",
		servePoints, firstServesIn, secondServesWon)
	atMost(aces, c.pointsWon(), "%d aces, of %d points won on serve", firstServesWon, secondServesWon)
	atMost(breakPointsSaved, c[breakPointsFaced], "%d break points saved, of %d faced", breakPointsFaced)
	atMost(breakPointsSaved, c.pointsWon(), "%d break points saved, of %d points won on serve",
		firstServesWon, secondServesWon)
}

// A gameCount is what a score says of the games of a match. A tiebreak is not counted as a game.
type gameCount struct {
	won [2]int
	// served has the games served by the side that opened the match, then those of the other.
	served [2]int
	// doubtful counts the tiebreaks and any unfinished game, which some sources take for service games.
	doubtful int
}

func countGames(match *racket.Match) (games gameCount) {
	turn := 0
	add := func(won [2]int) {
		games.won[racket.A] += won[racket.A]
		games.won[racket.B] += won[racket.B]
		games.served[turn%2] += (total(won) + 1) / 2
		games.served[1-turn%2] += total(won) / 2
		turn += total(won)
	}
	for _, set := range match.Sets() {
		won, lost := set.Score[set.Winner], set.Score[set.Winner.Other()]
		switch {
		case set.InPoints:
			games.doubtful++
		case won-lost == 1: // by a tiebreak, which takes a turn at serving
			add([2]int{lost, lost})
			games.doubtful++
			turn++
		default:
			add(set.Score)
		}
	}
	if match.Outcome().Reason != racket.Completed {
		add(match.Games())
		games.doubtful++
	}
	return games
}

func (a *countAudit) checkServiceGames(games *gameCount) {
	stated := [2]int{a.counts[racket.A][serviceGames], a.counts[racket.B][serviceGames]}
	if stated == [2]int{} || min(stated[racket.A], stated[racket.B]) < 0 {
		return
	}
	played := total(games.won)
	fewest, most := min(games.served[0], games.served[1]), max(games.served[0], games.served[1])+games.doubtful
	side := racket.A
	if fewest <= stated[side] && stated[side] <= most {
		side = racket.B
	}
	switch {
	case total(stated) < played || total(stated) > played+games.doubtful:
		a.warn(side, serviceGames,
			"%d and %d service games, which make %d, in a match of %d games without its tiebreaks",
			stated[racket.A], stated[racket.B], total(stated), played)
	case stated[side] < fewest || stated[side] > most:
		a.warn(side, serviceGames, "%d and %d service games, but by the score the sides served %d and %d",
			stated[racket.A], stated[racket.B], games.served[0], games.served[1])
	}
}

// checkBreaks needs a finished match. The winner's games are those served, less those lost on serve,
// plus the breaks. The row does not say who served first, so either may have.
func (a *countAudit) checkBreaks(games *gameCount) {
	if !a.has(racket.A, breakPointsSaved, breakPointsFaced) || !a.has(racket.B, breakPointsSaved, breakPointsFaced) {
		return
	}
	lost, gained := a.counts[racket.A].timesBroken(), a.counts[racket.B].timesBroken()
	if won := games.won[racket.A]; !slices.Contains(games.served[:], won+lost-gained) {
		a.warn(racket.A, breakPointsSaved, "by the break points, the winner broke %d times and was broken %d, "+
			"which cannot make %d games to %d without tiebreaks", gained, lost, won, games.won[racket.B])
	}
}
