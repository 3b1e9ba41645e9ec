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
	// answers has, for each contract that the convention touches, a function that writes any answer its
	// way. An answer that is so written already stays as it is, and so does one that cannot be read.
	answers map[*contract.Contract]restatement
	// line, if it is set, writes the input of a chess contract its way.
	line func(contract.Line) contract.Line
}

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
		if after := contract.JSON(restate(in, out)); !slices.Equal(before, after) {
			return after
		}
		return answer
	}
}

// A List is the conventions that are in force together.
type List []*Convention

// Named finds conventions by their exact names.
func Named(names []string) (list List, err error) {
	for _, name := range names {
		i := slices.Index(All.Names(), name)
		if i < 0 {
			return nil, fmt.Errorf("%q is not a convention; the conventions are %s", name, strings.Join(All.Names(), ", "))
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

// Restate writes an answer, right or wrong, as the conventions have it.
func (l List) Restate(asked *contract.Contract, input, answer json.RawMessage) json.RawMessage {
	for _, c := range l {
		if restate := c.answers[asked]; restate != nil {
			answer = restate(input, answer)
		}
	}
	return answer
}

// RestateInput writes an input as the conventions have it.
func (l List) RestateInput(asked *contract.Contract, input json.RawMessage) json.RawMessage {
	for _, c := range l {
		if c.line == nil || !slices.Contains(lineContracts, asked) {
			continue
		}
		line, _ := contract.ChessMoves.Decode(input) // only legal inputs are asked
		if restated := c.line(line); !slices.Equal(restated.Moves, line.Moves) {
			input = contract.JSON(restated)
		}
	}
	return input
}

var lineContracts = []*contract.Contract{contract.ChessMoves.Contract, contract.ChessStatus.Contract, contract.ChessSAN.Contract, contract.ChessFEN.Contract}
