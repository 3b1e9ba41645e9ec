package rallylog

import (
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A trail is a step with all those before it. It is a linked list, so that the
// copies of a walker which try different repairs can share what they have in common.
type trail struct {
	racketgame.Step
	after    racket.Match
	previous *trail
}

// matchToKeep returns the match as it stands, in memory that the walk will not change.
func (s *scoring) matchToKeep() *racket.Match {
	if s.trail != nil && s.trail.after == s.match {
		return &s.trail.after
	}
	return new(s.match)
}

// keep adds the step that has just been played.
func (s *scoring) keep(step racketgame.Step) {
	s.trail = &trail{Step: step, after: s.match, previous: s.trail}
	s.trail.After = &s.trail.after
}

// steps returns the steps in order, as far as the score is known, and the match at their end.
func (s *scoring) steps() (steps []racketgame.Step, end *racket.Match) {
	last, end := s.trail, new(s.match)
	if s.scoreLost {
		last, end = s.trailBeforeGuess, s.beforeGuess
	}
	steps = make([]racketgame.Step, 0, s.accepted+1)
	for ; last != nil; last = last.previous {
		steps = append(steps, last.Step)
	}
	slices.Reverse(steps)
	return steps, end
}

// played completes the record of a walk that has a verdict. An invalid match
// gets no play, since a rally log of its steps would hide what is wrong with it.
func (s *scoring) played(claimed record.Record, verdict *ruling.Verdict, rows racketgame.Rows) *judge.Played {
	list, end := s.steps()
	steps := racketgame.NewSteps(list, end, rows)
	claimed.ID, claimed.Game, claimed.Declared = verdict.ID, verdict.Game, verdict.Declared
	claimed.Rules = steps.Rules()
	if verdict.Valid {
		claimed.Play = string(steps.AppendPlay(nil))
	} else if len(list) > 0 {
		claimed.From = "" // or it would pass for a valid match that has not begun
	}
	return &judge.Played{Record: claimed, Steps: steps}
}
