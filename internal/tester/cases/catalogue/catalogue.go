// Package catalogue holds the known failures, and is the only home of deliberately
// wrong code. Each case is one file, case_ID.go, that adds itself.
package catalogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/referee/referee/internal/tester/contract"
)

// A Case is a bug that ships again and again, with the fix that does not work.
type Case struct {
	// ID is stable. Group joins the cases that are too alike to be split between training and testing.
	ID, Group string
	Contract  *contract.Contract

	Title   string
	Symptom string
	Cause   string
	Repair  string
	// DeadEnd is the approach that does not work, and why.
	DeadEnd string
	// Impact is why the case matters.
	Impact string
	// Scope is what the case does not claim.
	Scope string
	// Reference is a public report of the symptom, or source that has it. The code here is not that project's.
	Reference string

	// Failure shows the bug, and Attempt is the unsuccessful fix.
	Failure, Attempt contract.Implementation
	// Rules names the functions of the rules packages in which the repair lies, as "chess.Position.Apply".
	Rules []string
	// Variants are sets of fixtures, each of which tells the three implementations apart.
	Variants [][]Fixture
}

// A Role names one of a case's three implementations.
type Role string

// The roles.
const (
	Failure Role = "failure"
	Attempt Role = "attempt"
	Repair  Role = "repair"
)

// Roles lists the roles in the order in which they are told.
var Roles = []Role{Failure, Attempt, Repair}

// Words names the role for a person.
func (r Role) Words() string {
	if r == Attempt {
		return "unsuccessful fix"
	}
	return string(r)
}

// Implementation returns the code that plays a role. The repair is Referee's own rules.
func (c *Case) Implementation(role Role) contract.Implementation {
	switch role {
	case Failure:
		return c.Failure
	case Attempt:
		return c.Attempt
	}
	return contract.Own()
}

// makers are not called until a case is wanted, which spares the other commands' start.
var makers []func() Case

func add(maker func() Case) { makers = append(makers, maker) }

var cases = sync.OnceValue(func() (made []*Case) {
	for _, maker := range makers {
		c := maker()
		for _, prose := range []*string{&c.Symptom, &c.Cause, &c.Repair, &c.DeadEnd, &c.Impact, &c.Scope} {
			*prose = strings.Join(strings.Fields(*prose), " ")
		}
		made = append(made, &c)
	}
	return made
})

// All returns the cases in the order of their contracts, and then by group and id.
func All() []*Case {
	contracts := contract.All()
	return slices.SortedFunc(slices.Values(cases()), func(a, b *Case) int {
		return cmp.Or(
			cmp.Compare(slices.Index(contracts, a.Contract), slices.Index(contracts, b.Contract)),
			cmp.Compare(a.Group, b.Group),
			cmp.Compare(a.ID, b.ID))
	})
}

// Named finds a case by its id.
func Named(id string) (*Case, error) {
	var near []string
	for _, c := range All() {
		if c.ID == id {
			return c, nil
		}
		if id != "" && strings.Contains(c.ID, strings.ToLower(id)) {
			near = append(near, c.ID)
		}
	}
	if near != nil {
		return nil, fmt.Errorf("no case has the id %q; these come close: %s", id, strings.Join(near, ", "))
	}
	return nil, fmt.Errorf("no case has the id %q; see referee cases list", id)
}

// only implements one contract.
func only[In, Out any](c contract.Of[In, Out], rules func(In) Out) contract.Implementation {
	return contract.Implementation{c.Name: c.Implement(func(in In) (Out, error) { return rules(in), nil })}
}
