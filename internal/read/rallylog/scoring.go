package rallylog

import (
	"fmt"
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

var bothSides = [2]racket.Side{racket.A, racket.B}

// An extent is how much a walk keeps besides the score. Each includes those before it, and costs more.
type extent uint8

const (
	scoreOnly extent = iota
	withStats
	withSteps
)

// extent is what is needed of a match that has no fault.
func (o Options) extent() extent {
	switch {
	case o.Keep:
		return withSteps
	case o.Brief:
		return scoreOnly
	}
	return withStats
}

// A scoring is the match as far as a walk has taken it.
type scoring struct {
	start *racket.Match
	match racket.Match
	// gameStart is the match before the first point of the game being read.
	gameStart racket.Match
	// rallies counts those that were read, and accepted those of them that were scored.
	rallies, accepted int
	extent            extent
	stats             racket.Stats
	lastStep          *step

	// beforeGuess and stepBeforeGuess are from before the first repair that chose a winner which the log does not give.
	beforeGuess     *racket.Match
	stepBeforeGuess *step
	// scoreLost is set if the log cannot confirm such a guess. The walk then goes on only to find further faults.
	scoreLost bool
}

// A step is linked to the one before it, so that walkers which try different repairs can share their earlier steps.
type step struct {
	racketgame.Step
	after    racket.Match
	previous *step
}

func newScoring(start *racket.Match, extent extent) scoring {
	return scoring{start: start, match: *start, gameStart: *start, extent: extent}
}

func (s *scoring) Standing() *racket.Match { return &s.match }

// rally scores a rally, which is an Ace, a DoubleFault or a plain Rally, and returns what it won.
func (s *scoring) rally(winner racket.Side, kind racket.Kind) racket.Progress {
	s.rallies++
	s.accepted++
	if s.extent == scoreOnly {
		return s.match.Rally(winner)
	}
	switch server := &s.stats.Sides[s.match.Server()&1]; kind {
	case racket.Ace:
		server.Aces++
	case racket.DoubleFault:
		server.DoubleFaults++
	}
	if s.extent == withStats {
		return s.stats.Rally(&s.match, winner)
	}
	var before *racket.Match
	if s.lastStep != nil && s.lastStep.after == s.match {
		before = &s.lastStep.after
	} else {
		before = new(s.match)
	}
	progress := s.stats.Rally(&s.match, winner)
	event := racket.Event{Kind: kind}
	if kind == racket.Rally {
		event.Side = winner
	}
	s.keep(racketgame.Step{Event: event, Side: winner.Ruling(), Before: before})
	return progress
}

// keep adds the step that has just been played.
func (s *scoring) keep(played racketgame.Step) {
	s.lastStep = &step{Step: played, after: s.match, previous: s.lastStep}
	s.lastStep.After = &s.lastStep.after
}

// setServer does nothing once the match is over.
func (s *scoring) setServer(side racket.Side) {
	if side == s.match.Server() {
		return
	}
	before, event := new(s.match), racket.Event{Kind: racket.SetServer, Side: side}
	if s.match.Play(event) == nil && s.extent == withSteps {
		s.keep(racketgame.Step{Event: event, Before: before})
	}
}

// guess notes that a repair is about to choose a winner.
func (s *scoring) guess() {
	if s.beforeGuess == nil {
		s.beforeGuess, s.stepBeforeGuess = new(s.match), s.lastStep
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

// afterTheEnd returns the warning for rallies that are left over. They show that any guess was wrong.
func (s *scoring) afterTheEnd(rallies int) ruling.Fault {
	if s.beforeGuess == nil {
		return racketgame.RalliesAfterTheEnd(&s.match, rallies)
	}
	s.scoreLost = true
	return *ruling.Warningf(ruling.GameOver,
		"the score is not known after %s, and the log is not checked from here on", s.beforeGuess.Score())
}

// known returns the match and its last step, as far as the score is known.
func (s *scoring) known() (*racket.Match, *step) {
	if s.scoreLost {
		return s.beforeGuess, s.stepBeforeGuess
	}
	return &s.match, s.lastStep
}

// verdict sums up a walk. It asks for the players only if it gives the state and the detail.
func (s *scoring) verdict(faults []ruling.Fault, options Options, players func() [2]string) judge.Judged {
	match, _ := s.known()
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
	return judge.Judged{Verdict: verdict}
}

// addRecord gives a verdict its steps and its record, which it completes. An invalid match gets no play,
// since a list of its rallies would hide what is wrong with it.
func (s *scoring) addRecord(audited *judge.Judged, claimed record.Record, rows racketgame.Rows) {
	end, last := s.known()
	list := make([]racketgame.Step, 0, s.accepted+1)
	for ; last != nil; last = last.previous {
		list = append(list, last.Step)
	}
	slices.Reverse(list)
	steps := racketgame.NewSteps(list, new(*end), rows)
	claimed.ID, claimed.Game, claimed.Declared = audited.ID, audited.Game, audited.Declared
	claimed.Rules = steps.Rules()
	if audited.Valid {
		claimed.Play = string(steps.AppendPlay(nil))
	} else if len(list) > 0 {
		claimed.From = "" // or it would pass for a valid match that has not begun
	}
	audited.Played = &judge.Played{Record: claimed, Steps: steps}
}

func nthRally(n int) string { return fmt.Sprintf("rally %d", n) }
