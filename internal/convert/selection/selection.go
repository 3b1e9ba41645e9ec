// Package selection says which records are wanted: by an expression over their columns,
// and by the positions that a chess game passes through.
package selection

import (
	"errors"
	"fmt"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
)

// Conditions are as a user wrote them. All must hold.
type Conditions struct {
	Where, Positions, Patterns, Materials []string
	// EitherColor also looks for each position, pattern and material with the colours changed round.
	EitherColor bool
	// Invert selects the records of which they do not all hold.
	Invert bool
}

// A Selection is safe to use from many goroutines.
type Selection struct {
	// where is the whole expression, and byTags the part of it that tags alone decide. Either may be nil.
	where, byTags *expression
	// Each target is a position to look for, in one colouring or both.
	targets [][]target
	invert  bool
}

// New reads conditions. Its error names the flag at fault.
func New(c Conditions) (*Selection, error) {
	s := &Selection{invert: c.Invert}
	var err error
	s.where, s.byTags, err = compile(c.Where)
	if err != nil {
		return nil, fmt.Errorf("--where: %w", err)
	}
	for _, kind := range []struct {
		flag    string
		written []string
		parse   func(string) (target, error)
	}{{"position", c.Positions, parsePosition}, {"pattern", c.Patterns, parsePattern}, {"material", c.Materials, parseMaterial}} {
		for _, written := range kind.written {
			found, err := kind.parse(written)
			if err != nil {
				return nil, fmt.Errorf("--%s %q: %w", kind.flag, written, err)
			}
			colourings := []target{found}
			if c.EitherColor {
				colourings = append(colourings, found.otherColors())
			}
			s.targets = append(s.targets, colourings)
		}
	}
	switch {
	case c.EitherColor && s.targets == nil:
		return nil, errors.New("--either-color needs --position, --pattern or --material")
	case c.Invert && s.IsEmpty():
		return nil, errors.New("--invert needs a condition")
	}
	return s, nil
}

// IsEmpty reports whether there is no condition.
func (s *Selection) IsEmpty() bool { return s.where == nil && s.targets == nil }

// Need says how much of a record the conditions look at.
func (s *Selection) Need() (need columns.Need) {
	if s.targets != nil {
		need = columns.Play
	}
	if s.where != nil {
		need = max(need, s.where.need)
	}
	return need
}

// MayWant reports false if a record's tags alone rule it out.
func (s *Selection) MayWant(j *judge.Judged) bool {
	if s.byTags == nil || s.invert && s.Need() > columns.Tags {
		return true
	}
	holds, err := s.byTags.holds(s.byTags.appendValues(make([]string, 0, 8), j))
	return err != nil || holds != s.invert
}

// A Match is what a worker has found out of a record.
type Match struct {
	// Plies counts the moves before the first position of each target, if all were found.
	Plies []int
	found bool
	// values are those of the expression's columns, but for the record's place.
	values []string
}

// Try looks for the positions in a record, and takes its columns.
func (s *Selection) Try(j *judge.Judged) (m Match) {
	for _, colourings := range s.targets {
		plies, found := find(j, colourings)
		if !found {
			return Match{}
		}
		m.Plies = append(m.Plies, plies)
	}
	m.found = true
	if s.where != nil {
		m.values = s.where.appendValues(make([]string, 0, len(s.where.columns)), j)
	}
	return m
}

// Wants decides on a record that was tried. If the selection needs its place, that must be
// set by now; nothing else of it is looked at. An error means that the expression cannot be worked out for it.
func (s *Selection) Wants(j *judge.Judged, m Match) (bool, error) {
	if !m.found || s.where == nil {
		return m.found != s.invert, nil
	}
	for i := range s.where.columns {
		if column := &s.where.columns[i]; column.Need == columns.Place {
			m.values[i] = column.Value(j)
		}
	}
	holds, err := s.where.holds(m.values)
	return holds != s.invert, err
}
