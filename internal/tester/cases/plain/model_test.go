package plain_test

import (
	"encoding/json"
	"iter"
	"testing"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/conform/probe"
)

// The models are written apart from Referee's rules, so this checks both.
func TestRightModelsAgreeWithTheRules(t *testing.T) {
	for _, model := range []plain.Model{
		plain.UCIMove{}, plain.TennisGame{}, plain.TicTacToe{}, plain.Tennis{}, plain.Points{}, plain.Grid{},
		plain.Chess{}, plain.Chess{Game: "antichess"}, plain.Chess{Game: "atomic"}, plain.Chess{Game: "crazyhouse"},
	} {
		for _, entry := range model.Entries() {
			t.Run(entry.Func, func(t *testing.T) {
				t.Parallel()
				space := probe.Of(entry.Contract)
				steered := space.Steered(1, func(probe.Topic) bool { return true })
				if checked := check(t, entry, space.Small(), 300) + check(t, entry, steered, 2000); checked < 20 {
					t.Errorf("only %d inputs are within the model", checked)
				}
			})
		}
	}
}

func check(t *testing.T, entry plain.Entry, inputs iter.Seq[json.RawMessage], most int) (checked int) {
	for input := range inputs {
		if input, expected, ok := entry.Admit(input); ok {
			checked++
			if reply := entry.Answer.Ask(input); !reply.Gives(expected) {
				t.Fatalf("%s: the model gives %s %s, and the rules %s", input, reply.Actual, reply.Error, expected)
			}
		}
		if most--; most == 0 {
			break
		}
	}
	return checked
}
