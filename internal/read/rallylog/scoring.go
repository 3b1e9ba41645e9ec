package rallylog

import (
	"fmt"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

var bothSides = [2]racket.Side{racket.A, racket.B}

// A scoring is the match as far as a walk has taken it.
type scoring struct {
	start *racket.Match
	match racket.Match
	// gameStart is the match before the first point of the game being read.
	gameStart racket.Match
	// stats are kept only if counting is set.
	stats    racket.Stats
	counting bool
	// rallies counts those read, and accepted those of them that were scored.
	rallies, accepted int
	// play, if not nil, gathers the events of a walk that has no faults.
	play *[]byte

	// beforeGuess is the match before the first repair that chose a winner which the
	// log does not give. scoreLost is set once such a choice is more than the rest
	// of the log can confirm: the walk then goes on only to find further faults.
	beforeGuess *racket.Match
	scoreLost   bool
}

func newScoring(start *racket.Match, counting bool) scoring {
	return scoring{start: start, match: *start, gameStart: *start, counting: counting}
}

func (s *scoring) Standing() *racket.Match { return &s.match }

// rally scores a rally, which is an Ace, a DoubleFault or a plain Rally, and returns what it won.
func (s *scoring) rally(winner racket.Side, kind racket.Kind) racket.Progress {
	s.rallies++
	s.accepted++
	if s.play != nil {
		*s.play = racketgame.AppendEvent(*s.play, racket.Event{Kind: kind, Side: winner})
	}
	if !s.counting {
		return s.match.Rally(winner)
	}
	switch server := &s.stats.Sides[s.match.Server()&1]; kind {
	case racket.Ace:
		server.Aces++
	case racket.DoubleFault:
		server.DoubleFaults++
	}
	return s.stats.Rally(&s.match, winner)
}

// setServer does nothing once the match is over.
func (s *scoring) setServer(side racket.Side) {
	event := racket.Event{Kind: racket.SetServer, Side: side}
	if side != s.match.Server() && s.match.Play(event) == nil && s.play != nil {
		*s.play = racketgame.AppendEvent(*s.play, event)
	}
}

// guess notes that a repair is about to choose a winner.
func (s *scoring) guess() {
	if s.beforeGuess == nil {
		s.beforeGuess = new(s.match)
	}
}

// score is empty once it is lost.
func (s *scoring) score() string {
	if s.scoreLost {
		return ""
	}
	return s.match.Score()
}

// faultAt returns an error that says where it is, as in "rally 3, at 1-1: ...".
func (s *scoring) faultAt(where string, code ruling.Code, problem string) ruling.Fault {
	if !s.scoreLost {
		where += ", at " + s.match.Score()
	}
	return *ruling.Errorf(code, "%s: %s", where, problem)
}

// afterTheEnd returns the warning for rallies that are left over. They
// show that any guess was wrong.
func (s *scoring) afterTheEnd(rallies int) ruling.Fault {
	if s.beforeGuess == nil {
		return racketgame.RalliesAfterTheEnd(&s.match, rallies)
	}
	s.scoreLost = true
	return *ruling.Warningf(ruling.GameOver, "the score is not known after %s, and the log is not checked from here on", s.beforeGuess.Score())
}

// verdict sums up a walk. Where it is asked for, it has the state and the detail.
func (s *scoring) verdict(faults []ruling.Fault, options Options, players func() [2]string) ruling.Verdict {
	match := &s.match
	if s.scoreLost {
		match = s.beforeGuess
	}
	verdict := ruling.NewVerdict(match.Format().Sport().String())
	verdict.Events, verdict.Outcome = s.accepted, match.Outcome()
	for _, fault := range faults {
		verdict.Add(fault)
	}
	if !options.Brief || len(faults) > 0 {
		detail := racketgame.Describe(match, s.stats, players())
		detail.Inferred = options.Rules == ""
		verdict.State, verdict.Detail = match.Score(), detail
	}
	return verdict
}

func nthRally(n int) string { return fmt.Sprintf("rally %d", n) }
