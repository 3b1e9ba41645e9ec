// Package convention holds the ways in which correct implementations differ from
// the letter of the contracts, and restates answers so that those do not count.
package convention

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
)

// A Convention is one way to write an answer.
type Convention struct {
	Name, Summary string
	// answers has a restatement for each contract that the convention touches.
	answers byContract
	// input, if it is set, writes the input of a chess contract the convention's way.
	input func(asked *contract.Contract, input json.RawMessage) json.RawMessage
	// contradicts, if it is set, reports whether an answer shows that the convention is not followed.
	// It is for a convention that restates the library's answers and leaves the right ones as they are.
	contradicts func(answer json.RawMessage) bool
}

type byContract = map[*contract.Contract]restatement

// A restatement rewrites an answer, so that one which follows the convention and the right one
// become the same. An answer that it cannot read stays as it is.
type restatement func(input, answer json.RawMessage) json.RawMessage

// typed makes a restatement of a function on Go values.
func typed[In, Out any](restate func(In, Out) Out) restatement {
	return func(input, answer json.RawMessage) json.RawMessage {
		var in In
		var out Out
		if json.Unmarshal(input, &in) != nil || json.Unmarshal(answer, &out) != nil || string(answer) == "null" {
			return answer
		}
		before := contract.JSON(out)
		after := contract.JSON(restate(in, out))
		if slices.Equal(before, after) {
			return answer
		}
		return after
	}
}

// A List is the conventions that are in force together.
type List []*Convention

// Named finds conventions by their exact names.
func Named(names []string) (list List, err error) {
	known := All.Names()
	for _, name := range names {
		i := slices.Index(known, name)
		if i < 0 {
			return nil, fmt.Errorf("%q is not a convention; the conventions are %s", name, strings.Join(known, ", "))
		}
		list = append(list, All[i])
	}
	return list, nil
}

// Names returns the names in order.
func (l List) Names() (names []string) {
	for _, c := range l {
		names = append(names, c.Name)
	}
	return names
}

// Touches reports whether the convention can change an answer of a contract.
func (c *Convention) Touches(asked *contract.Contract) bool { return c.answers[asked] != nil }

// IsContradictedBy reports whether a library that follows the convention could not have given an answer.
func (c *Convention) IsContradictedBy(answer json.RawMessage) bool {
	return c.contradicts != nil && c.contradicts(answer)
}

// Restate writes an answer, right or wrong, as the conventions have it.
func (l List) Restate(asked *contract.Contract, input, answer json.RawMessage) json.RawMessage {
	for _, c := range l {
		if c.Touches(asked) && !c.IsContradictedBy(answer) {
			answer = c.answers[asked](input, answer)
		}
	}
	return answer
}

// RestateInput writes a legal input as the conventions have it.
func (l List) RestateInput(asked *contract.Contract, input json.RawMessage) json.RawMessage {
	for _, c := range l {
		if c.input != nil && asked.TakesLine() {
			input = c.input(asked, input)
		}
	}
	return input
}
