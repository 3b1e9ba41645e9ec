package racketgame

import (
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A Step is one event of a match, with the match on either side of it.
type Step struct {
	Event racket.Event
	// Side is the side that gained. It is none for an event such as a let.
	Side ruling.Side
	// Before is the After of the step above, unless the source has lost rallies between the two.
	Before, After *racket.Match
	// Line is that of the step's row in a table of rallies, and otherwise 0.
	Line int
	// ServeKnown is set if the source says whether the rally was an ace or a double fault.
	ServeKnown bool
}

// IsAce reports whether the step is an ace.
func (s *Step) IsAce() bool { return s.Event.Kind == racket.Ace }

// IsDoubleFault reports whether the step is a double fault, or the second of two faults.
func (s *Step) IsDoubleFault() bool {
	isSecondFault := s.Event.Kind == racket.Fault && s.Before.Serve().Second
	return s.Event.Kind == racket.DoubleFault || isSecondFault
}

// Rows are the rows of a table from which a match was read.
type Rows interface {
	// Column returns the number of a column, or -1.
	Column(name string) int
	// Cell returns a cell of the row that starts on a line. It is good until the next call.
	Cell(line, column int) []byte
}

// Steps are the events of a match as they were played when it was judged. They are only to be read.
type Steps struct {
	list []Step
	end  *racket.Match
	rows Rows
}

// NewSteps takes the steps of a match, the match at their end, and their rows if each has one.
// A source without rows is taken to mark all its aces and double faults if it marks any.
func NewSteps(list []Step, end *racket.Match, rows Rows) *Steps {
	marksServes := false
	for i := range list {
		kind := list[i].Event.Kind
		marksServes = marksServes || kind == racket.Ace || kind == racket.Fault || kind == racket.DoubleFault
	}
	if rows == nil {
		for i := range list {
			list[i].ServeKnown = marksServes
		}
	}
	return &Steps{list, end, rows}
}

// Rules returns the code of the match's format.
func (s *Steps) Rules() string { return s.end.Format().String() }

// Len counts the steps.
func (s *Steps) Len() int { return len(s.list) }

// At returns one of them.
func (s *Steps) At(i int) *Step { return &s.list[i] }

// Side returns the side that gained by a step.
func (s *Steps) Side(i int) ruling.Side { return s.list[i].Side }

// Column returns the number of a column in the match's table of rallies, or -1.
func (s *Steps) Column(name string) int {
	if s.rows == nil {
		return -1
	}
	return s.rows.Column(name)
}

// Field returns a cell of a step's row, which is good until the next call.
func (s *Steps) Field(i, column int) []byte {
	if column < 0 {
		return nil
	}
	return s.rows.Cell(s.list[i].Line, column)
}

// AppendStep writes an event.
func (s *Steps) AppendStep(dst []byte, i int) []byte { return append(dst, s.list[i].Event.String()...) }

// AppendState writes the score after so many steps.
func (s *Steps) AppendState(dst []byte, steps int) []byte {
	switch {
	case len(s.list) == 0:
		return append(dst, s.end.Score()...)
	case steps == 0:
		return append(dst, s.list[0].Before.Score()...)
	}
	return append(dst, s.list[steps-1].After.Score()...)
}

// AppendPlay writes a rally log.
func (s *Steps) AppendPlay(dst []byte) []byte {
	play := dst[len(dst):]
	for i := range s.list {
		play = appendEvent(play, s.list[i].Event)
	}
	return append(dst, play...)
}
