package probe_test

import (
	"encoding/json"
	"iter"
	"slices"
	"testing"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/conform/probe"
	"github.com/referee/referee/internal/tester/contract"
)

func first(n int, inputs iter.Seq[json.RawMessage]) (some []json.RawMessage) {
	for input := range inputs {
		if some = append(some, input); len(some) == n {
			break
		}
	}
	return some
}

// The plain models are written apart from the rules, so this checks both. It also
// shows that a case is wrong only through the step that it replaces.
func TestInputsAreLegalAndThePlainModelsAgree(t *testing.T) {
	models := []contract.Implementation{
		plain.ImplementationOf(plain.Chess{}), plain.ImplementationOf(plain.Tennis{}),
		plain.ImplementationOf(plain.Points{}), plain.ImplementationOf(plain.Grid{}),
	}
	for _, c := range contract.All() {
		space := probe.Of(c)
		for _, input := range append(first(300, space.Small()), first(1000, space.Steered(1, everyTopic))...) {
			expected, err := c.Answer(input)
			if err != nil {
				t.Fatalf("%s %s: %v", c.Name, input, err)
			}
			for _, model := range models {
				if model[c.Name] == nil {
					continue
				}
				if reply := plain.Answerer(model[c.Name]).Ask(input); !reply.Gives(expected) {
					t.Fatalf("%s %s: the model gives %s (%s), the rules %s", c.Name, input, reply.Actual, reply.Error, expected)
				}
			}
		}
	}
}

func TestSeedsFixThePlay(t *testing.T) {
	same := func(a, b []json.RawMessage) bool { return slices.EqualFunc(a, b, slices.Equal) }
	for _, c := range contract.All() {
		space := probe.Of(c)
		one := first(50, space.Steered(1, everyTopic))
		if !same(one, first(50, space.Steered(1, everyTopic))) || one != nil && same(one, first(50, space.Steered(2, everyTopic))) {
			t.Errorf("%s: the same seed must give the same play, and another seed other play", c.Name)
		}
	}
}

func TestShrinkingStaysLegalAndEnds(t *testing.T) {
	for _, c := range contract.All() {
		space := probe.Of(c)
		for i, input := range first(10, space.Steered(3, everyTopic)) {
			for seen := map[string]bool{}; ; {
				if _, err := c.Answer(input); err != nil || seen[string(input)] {
					t.Fatalf("%s %s: came up twice, or %v", c.Name, input, err)
				}
				seen[string(input)] = true
				smaller := first(1+i, space.Smaller(input))
				if smaller == nil {
					break
				}
				input = smaller[len(smaller)-1]
			}
		}
	}
}

func everyTopic(probe.Topic) bool { return true }

// The steering knows nothing of the catalogue, and must reach each of its bugs in a run of the default size.
func TestEveryCaseIsReached(t *testing.T) {
	for _, c := range contract.All() {
		space := probe.Of(c)
		inputs := append(first(3000, space.Steered(1, everyTopic)), slices.Collect(space.Small())...)
		expected := make([]json.RawMessage, len(inputs))
		isCaught := func(wrong contract.Func) bool {
			for i, input := range inputs {
				if expected[i] == nil {
					expected[i], _ = c.Answer(input)
				}
				if contract.Compare(expected[i], plain.Answerer(wrong).Ask(input).Actual).Mismatches != nil {
					return true
				}
			}
			return false
		}
		for _, known := range catalogue.All() {
			for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
				if known.Contract == c && !isCaught(known.Implementation(role)[c.Name]) {
					t.Errorf("%s %s is not reached", known.ID, role)
				}
			}
		}
	}
}
