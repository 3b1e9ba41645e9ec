// Package grade judges a proposed repair of a case. It trusts none of the program's own checks: it
// sends inputs to the program, and holds the answers to the fixtures and to Referee's rules.
package grade

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/nearby"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/conform/probe"
)

// A Question is an input with its right answer.
type Question struct {
	// From says where the input comes from, such as "variant 2".
	From     string          `json:"from"`
	Input    json.RawMessage `json:"input"`
	Expected json.RawMessage `json:"expected"`
}

// Questions yields a case's fixtures, and then up to count new inputs of each of three kinds. Those near the
// fixtures show whether the fault is gone. The tester's small and steered inputs show whether anything else broke.
func Questions(c *catalogue.Case, seed uint64, count int) (iter.Seq[Question], error) {
	fixtures, err := cases.FixturesOf(c)
	if err != nil {
		return nil, err
	}
	entry, space := c.Entry(catalogue.Repair), probe.Of(c.Contract)
	sources := []struct {
		name   string
		inputs iter.Seq[json.RawMessage]
	}{
		{"near the fixtures", near(c, fixtures, seed)},
		{"the tester's small inputs", space.Small()},
		{"the tester's steered play", space.Steered(seed, func(probe.Topic) bool { return true })},
	}
	return func(yield func(Question) bool) {
		asked := map[string]bool{}
		for _, f := range fixtures {
			asked[string(f.Input)] = true
			if !yield(Question{fmt.Sprintf("variant %d", f.Variant), f.Input, f.Expected}) {
				return
			}
		}
		for _, source := range sources {
			for q := range admitted(entry, source.inputs, count, asked) {
				q.From = source.name
				if !yield(q) {
					return
				}
			}
		}
	}, nil
}

// near starts with inputs that are sure to meet the fault, however few are asked for.
func near(c *catalogue.Case, fixtures []cases.Fixture, seed uint64) iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) {
		for _, input := range cases.Exposing(c, fixtures, seed) {
			if !yield(input) {
				return
			}
		}
		rng := rand.New(rand.NewPCG(seed, 0))
		for {
			if !yield(nearby.Vary(c.Contract, fixtures[rng.IntN(len(fixtures))].Input, rng)) {
				return
			}
		}
	}
}

// triesPerInput bounds the search in a source that has few inputs within a case's contract.
const triesPerInput = 10

// admitted yields up to count inputs that are within the case's contract, and adds them to those asked.
func admitted(e plain.Entry, inputs iter.Seq[json.RawMessage], count int, asked map[string]bool) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		found, tries := 0, 0
		for input := range inputs {
			tries++
			if found == count || tries > triesPerInput*count {
				return
			}
			input, expected, ok := e.Admit(input)
			if !ok || asked[string(input)] {
				continue
			}
			asked[string(input)] = true
			found++
			if !yield(Question{Input: input, Expected: expected}) {
				return
			}
		}
	}
}

// A Grade is the verdict on a program.
type Grade struct {
	Passed bool `json:"passed"`
	// Right counts the right answers, up to the first that is not.
	Right int `json:"right"`
	// Question is the first that was not answered rightly. It is nil if the program passed, or did not build.
	*Question
	Actual json.RawMessage `json:"actual,omitempty"`
	// Error says why there is no actual answer.
	Error string `json:"error,omitempty"`
}

// Judge asks questions until an answer is wrong.
func Judge(questions iter.Seq[Question], ask func(input json.RawMessage) plain.Reply) Grade {
	right := 0
	for q := range questions {
		reply := ask(q.Input)
		if reply.Error != "" {
			return Grade{Right: right, Question: &q, Error: reply.Error}
		}
		if !reply.Gives(q.Expected) {
			return Grade{Right: right, Question: &q, Actual: reply.Actual}
		}
		right++
	}
	return Grade{Passed: true, Right: right}
}
