package racket

import (
	"strconv"
	"unicode/utf8"

	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/ruling"
)

// MatchFrom returns a match that stands at a score, written as [Match.Score]
// writes it or as a table of results does. Trailing parts that are 0-0, and a
// tiebreak's points, may be left out. A closing RET, W/O or DEF is against B.
//
// The serve is where it would be had A served first in the match. Where that
// depends on the order of the rallies, A has it if the score allows; a
// [SetServer] event can say otherwise. In pickleball doubles a third number is
// the server's, as in "5-3-2".
func MatchFrom(format Format, score string) (Match, error) {
	m, _, fault := reachLine(format, scoreline.Read(score))
	if fault != nil {
		fault.Text, fault.Message = score, "the score "+strconv.Quote(score)+": "+fault.Message
		return Match{}, fault
	}
	return m, nil
}

// ResultFrom returns the match that a result describes, such as "7-6(5) 3-6 [10-8]"
// or "6-2 3-0 RET". The winner is written first, and so is A.
//
// It refuses whatever [MatchFrom] refuses. It also refuses a match that is unfinished or that B has won, with
// [ruling.ResultMismatch]. The fault's State is the valid part of the score, and its Column is where the result goes
// wrong.
func ResultFrom(format Format, result string) (Match, error) {
	line := scoreline.Read(result)
	if other, ok := line.WithMatchTiebreak(); ok {
		m, _, fault := reachLine(format, other)
		if fault == nil && m.ending == playedOut {
			line = other
		}
	}
	m, at, fault := reachLine(format, line)
	switch {
	case fault != nil:
		fault.Column = utf8.RuneCountInString(result[:at]) + 1
	case !m.Over():
		fault = ruling.Errorf(ruling.ResultMismatch, "under %s the match is unfinished at %s, with no retirement",
			format.Code(), result)
	case m.winner == B:
		fault = ruling.Errorf(ruling.ResultMismatch,
			"a result has the winner's score first, but the other side wins %s", m.ScoreFor(B))
	default:
		return m, nil
	}
	fault.State = m.Score()
	return Match{}, fault
}

// reachLine returns the match at a score. With a fault it returns the match before
// the part at fault, and that part's offset.
func reachLine(format Format, line scoreline.Line) (Match, int, *ruling.Fault) {
	m := NewMatch(format)
	for parts := line.Parts; len(parts) > 0; {
		before := m
		used, fault := m.reach(parts)
		if fault != nil {
			return before, parts[0].At, fault
		}
		parts = parts[used:]
	}
	m.last = effect{}
	fault := m.endBy(line.Ending)
	return m, line.EndingAt, fault
}

// endBy applies the words that close a score, such as RET. An abandoned match stays unfinished.
func (m *Match) endBy(ending scoreline.Ending) *ruling.Fault {
	switch {
	case ending == scoreline.NoEnding:
	case m.Over():
		return unreachable("the match is over at %s, so it cannot be cut short", m.Score())
	case ending == scoreline.Walkover && m.started():
		return unreachable("a walkover comes before any play: write RET")
	case ending != scoreline.Abandoned:
		kinds := [...]Kind{scoreline.Retired: Retire, scoreline.Walkover: Walkover, scoreline.Defaulted: Default}
		m.concede(Event{Kind: kinds[ending], Side: B})
	}
	return nil
}
