// Package catalogue holds the known failures, and is the only home of deliberately
// wrong code. Each file named cases_TOPIC.go lists the cases of one topic.
package catalogue

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

// A Case is a bug that ships again and again, with the fix that does not work.
type Case struct {
	// ID is never changed or reused.
	ID string
	// Group joins the cases that replace the same step or teach the same lesson. A split never parts a group.
	Group    string
	Contract *contract.Contract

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

	// Failure shows the bug, and Attempt is the unsuccessful fix. Each is a model with wrong steps.
	// The repair is the same model with none.
	Failure, Attempt plain.Model
	// Variants has the written fixtures of the first variants. Package cases generates the rest.
	Variants [][]Fixture

	implementations map[Role]contract.Implementation
}

// A Role names one of a case's three implementations.
type Role string

// The roles.
const (
	Failure Role = "failure"
	Attempt Role = "attempt"
	Repair  Role = "repair"
)

// Roles lists the roles in the order in which they are shown.
var Roles = []Role{Failure, Attempt, Repair}

// Words names the role for a person.
func (r Role) Words() string {
	if r == Attempt {
		return "unsuccessful fix"
	}
	return string(r)
}

// Model returns the model that plays a role.
func (c *Case) Model(role Role) plain.Model {
	switch role {
	case Failure:
		return c.Failure
	case Attempt:
		return c.Attempt
	}
	return c.Failure.Right()
}

// Entry returns the case's contract as a role answers it. It panics if the model does not have the contract.
func (c *Case) Entry(role Role) plain.Entry {
	entries := c.Model(role).Entries()
	return entries[slices.IndexFunc(entries, func(e plain.Entry) bool { return e.Contract == c.Contract })]
}

// Implementation returns a role's answers to every contract of its model. For the repair, Referee's own
// rules answer the other contracts.
func (c *Case) Implementation(role Role) contract.Implementation { return c.implementations[role] }

// Answer returns a role's answer to an input of a contract that it has. It is nil after an error or a panic.
func (c *Case) Answer(role Role, asked *contract.Contract, input json.RawMessage) json.RawMessage {
	return plain.Answerer(c.implementations[role][asked.Name]).Ask(input).Actual
}

// topics are not called until a case is wanted, so that the other commands start quickly.
var topics = []func() []Case{
	pieceMovesCases, kingSafetyCases, promotionCases, offeredMoveCases, variantCases,
	castlingPathCases, castlingRightsCases, castlingSafetyCases,
	checkmateCases, materialCases, drawClaimCases,
	fenCases, sanCases, readSANPieceCases, readSANPawnCases, undoCases,
	gridMoveCases, gridLineCases, gridEndCases, gomokuCases,
	tennisCases, tiebreakCases, pointsCases,
}

var cases = sync.OnceValue(func() (made []*Case) {
	for _, topic := range topics {
		for _, c := range topic() {
			c.prepare()
			made = append(made, &c)
		}
	}
	return made
})

// prepare puts each paragraph on one line, and makes the implementations.
func (c *Case) prepare() {
	for _, prose := range []*string{&c.Symptom, &c.Cause, &c.Repair, &c.DeadEnd, &c.Impact, &c.Scope} {
		*prose = strings.Join(strings.Fields(*prose), " ")
	}
	c.implementations = map[Role]contract.Implementation{Failure: {}, Attempt: {}, Repair: contract.Own()}
	for role, implementation := range c.implementations {
		maps.Copy(implementation, plain.ImplementationOf(c.Model(role)))
	}
}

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
