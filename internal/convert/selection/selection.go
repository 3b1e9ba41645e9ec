// Package selection says which records are wanted, by an expression over their columns and by the positions
// that a chess game passes through. It also says which columns are wanted in a table.
package selection

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/expr-lang/expr/ast"

	"github.com/referee/referee/internal/convert/columns"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write/rows"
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
	where, byTags *Expression
	// Each target is a position to look for, in one colouring or both.
	targets [][]target
	invert  bool
}

// New reads conditions. Its error names the flag at fault.
func New(c Conditions) (*Selection, error) {
	s := &Selection{invert: c.Invert}
	var err error
	s.where, s.byTags, err = compileConditions(c.Where)
	if err != nil {
		return nil, fmt.Errorf("--where: %w", err)
	}
	for _, kind := range []struct {
		flag    string
		written []string
		parse   func(string) (target, error)
	}{
		{"position", c.Positions, parsePosition},
		{"pattern", c.Patterns, parsePattern},
		{"material", c.Materials, parseMaterial},
	} {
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

// compileConditions joins conditions into one expression, and those of their parts that tags decide into another.
func compileConditions(conditions []string) (whole, byTags *Expression, err error) {
	var all, tagged []ast.Node
	for _, condition := range conditions {
		tree, kind, err := parse(condition, columns.OfGames)
		if err != nil {
			return nil, nil, err
		}
		if kind != reflect.Bool && kind != reflect.Interface {
			return nil, nil, fmt.Errorf("a condition must be true or false, and %s is of the type %s", condition, kind)
		}
		for _, part := range conjuncts(truthOf(tree)) {
			all = append(all, part)
			if needOf(columnsIn(part, columns.OfGames)) == columns.Tags {
				tagged = append(tagged, part)
			}
		}
	}
	if whole, err = compileAll(all); err != nil {
		return nil, nil, err
	}
	byTags, err = compileAll(tagged)
	return whole, byTags, err
}

// conjuncts returns the parts that must all hold, in their order.
func conjuncts(node ast.Node) []ast.Node {
	if both, ok := node.(*ast.BinaryNode); ok && (both.Operator == "&&" || both.Operator == "and") {
		return append(conjuncts(both.Left), conjuncts(both.Right)...)
	}
	return []ast.Node{node}
}

// compileAll gives nil for no conditions.
func compileAll(conditions []ast.Node) (*Expression, error) {
	if conditions == nil {
		return nil, nil
	}
	tree := conditions[0]
	for _, next := range conditions[1:] {
		tree = and(tree, next)
	}
	return compile(tree, columns.OfGames)
}

// IsEmpty reports whether there is no condition.
func (s *Selection) IsEmpty() bool { return s.where == nil && s.targets == nil }

// Need says how much of a record the conditions look at.
func (s *Selection) Need() (need columns.Need) {
	if s.targets != nil {
		need = columns.Play
	}
	return max(need, s.where.Need())
}

// Names reports whether the conditions name a column.
func (s *Selection) Names(column string) bool { return s.where.Names(column) }

// MayWant reports false if a record's tags alone rule it out.
func (s *Selection) MayWant(tags record.Tags) bool {
	if s.byTags == nil || s.invert && s.Need() > columns.Tags {
		return true
	}
	holds, err := s.byTags.ofTags(tags)
	return err != nil || (holds == rows.BooleanOf(true)) != s.invert
}

// Wants decides on a record. It counts the moves before the first position of each target, if all were found.
// An error means that the expression cannot be worked out for the record.
func (s *Selection) Wants(j *judge.Judged) (wanted bool, plies []int, err error) {
	for _, colourings := range s.targets {
		first, found := find(j.Played.Chess(), colourings)
		if !found {
			return s.invert, nil, nil
		}
		plies = append(plies, first)
	}
	if s.where == nil {
		return !s.invert, plies, nil
	}
	holds, err := s.where.Of(j)
	return (holds == rows.BooleanOf(true)) != s.invert, plies, err
}
