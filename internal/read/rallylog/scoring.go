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
	// trail is the latest step. Steps are kept only if keeping is set.
	trail   *trail
	keeping bool

	// beforeGuess is the match before the first repair that chose a winner which the
	// log does not give. scoreLost is set once such a choice is more than the rest
	// of the log can confirm: the walk then goes on only to find further faults.
	beforeGuess      *racket.Match
	trailBeforeGuess *trail
	scoreLost        bool
}

func newScoring(start *racket.Match, counting, keeping bool) scoring {
	return scoring{start: start, match: *start, gameStart: *start, counting: counting, keeping: keeping}
}

func (s *scoring) Standing() *racket.Match { return &s.match }

// rally scores a rally, which is an Ace, a DoubleFault or a plain Rally, and returns what it won.
func (s *scoring) rally(winner racket.Side, kind racket.Kind) racket.Progress {
	s.rallies++
	s.accepted++
	if !s.counting {
		return s.match.Rally(winner)
	}
	switch server := &s.stats.Sides[s.match.Server()&1]; kind {
	case racket.Ace:
		server.Aces++
	case racket.DoubleFault:
		server.DoubleFaults++
	}
	if !s.keeping {
		return s.stats.Rally(&s.match, winner)
	}
	before := s.matchToKeep()
	progress := s.stats.Rally(&s.match, winner)
	event := racket.Event{Kind: kind}
	if kind == racket.Rally {
		event.Side = winner
	}
	s.keep(racketgame.Step{Event: event, Side: winner.Ruling(), Before: before})
	return progress
}

// setServer does nothing once the match is over.
func (s *scoring) setServer(side racket.Side) {
	if side == s.match.Server() {
		return
	}
	before, event := new(s.match), racket.Event{Kind: racket.SetServer, Side: side}
	if s.match.Play(event) == nil && s.keeping {
		s.keep(racketgame.Step{Event: event, Before: before})
	}
}

// guess notes that a repair is about to choose a winner.
func (s *scoring) guess() {
	if s.beforeGuess == nil {
		s.beforeGuess, s.trailBeforeGuess = new(s.match), s.trail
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
