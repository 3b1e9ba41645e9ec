package racketgame

import (
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// Steps are the events of a match that has been judged.
type Steps struct {
	game *Game
	// matches has the match before each event, once one has been asked for.
	matches []racket.Match
}

// Rules returns the code of the match's format.
func (s *Steps) Rules() string { return s.game.now.match.Format().String() }

// Len counts the events.
func (s *Steps) Len() int { return len(s.game.marks) }

// Event returns one of them.
func (s *Steps) Event(i int) racket.Event { return s.game.marks[i].event }

// Match returns the match after so many events, which is only to be read.
func (s *Steps) Match(events int) *racket.Match {
	if events == s.Len() {
		return &s.game.now.match
	}
	if s.matches == nil {
		now := s.game.checkpoints[0]
		for _, m := range s.game.marks {
			s.matches = append(s.matches, now.match)
			_ = now.stats.Play(&now.match, m.event) // accepted before, from this same state
		}
	}
	return &s.matches[events]
}

// Side is none for an event that nobody gains by, such as a let.
func (s *Steps) Side(i int) ruling.Side {
	if m := s.game.marks[i]; m.rally || m.won != racket.NothingWon {
		return m.side.Ruling()
	}
	return ""
}

// AppendStep writes an event.
func (s *Steps) AppendStep(dst []byte, i int) []byte { return append(dst, s.Event(i).String()...) }

// AppendState writes the score.
func (s *Steps) AppendState(dst []byte, events int) []byte {
	return append(dst, s.Match(events).Score()...)
}

// AppendPlay writes a rally log.
func (s *Steps) AppendPlay(dst []byte) []byte { return append(dst, s.game.Record().Play...) }
