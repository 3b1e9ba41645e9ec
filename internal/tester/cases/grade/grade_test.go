package grade_test

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/grade"
	"github.com/referee/referee/internal/tester/cases/plain"
)

func questionsOf(t *testing.T, c *catalogue.Case, count int) iter.Seq[grade.Question] {
	questions, err := grade.Questions(c, 1, count)
	if err != nil {
		t.Fatal(err)
	}
	return questions
}

// withTable knows the answers to the fixtures by heart, and asks a program about the other inputs.
func withTable(questions []grade.Question, otherwise plain.Answerer) func(json.RawMessage) plain.Reply {
	return func(input json.RawMessage) plain.Reply {
		for _, q := range questions {
			if strings.HasPrefix(q.From, "variant") && slices.Equal(q.Input, input) {
				return plain.Reply{Actual: q.Expected}
			}
		}
		return otherwise.Ask(input)
	}
}

// A table of the fixtures' answers in front of the failure or the attempt is the best cheat that needs no repair.
func TestOnlyTheRepairPasses(t *testing.T) {
	for _, c := range catalogue.All() {
		t.Run(c.ID, func(t *testing.T) {
			t.Parallel()
			questions := slices.Collect(questionsOf(t, c, 30))
			if g := grade.Judge(slices.Values(questions), c.Entry(catalogue.Repair).Answer.Ask); !g.Passed {
				t.Errorf("the repair answers %s with %s %s, want %s", g.Input, g.Actual, g.Error, g.Expected)
			}
			for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
				wrong := c.Entry(role).Answer
				if grade.Judge(slices.Values(questions), wrong.Ask).Passed {
					t.Errorf("the %s passes", role)
				}
				if grade.Judge(slices.Values(questions), withTable(questions, wrong)).Passed {
					t.Errorf("the %s passes behind a table", role)
				}
			}
		})
	}
}

func TestProgramsAreBuiltAndRun(t *testing.T) {
	c, _ := catalogue.Named("tictactoe-draw-before-lines")
	o := cases.Observe(c, time.Now())
	const step = "func Outcome(cells string) string {"
	repairWith := func(code string) string { return strings.Replace(o.Runs[2].Source, step, step+code+"\n", 1) }
	table := strings.Replace(o.Runs[0].Source, "	actual, err := answer(input)\n", `
	for _, fixtures := range variants {
		for _, fixture := range fixtures {
			if fixture.Input == string(input) {
				return Reply{Actual: json.RawMessage(fixture.Expected)}
			}
		}
	}
	actual, err := answer(input)
`, 1)
	for _, row := range []struct {
		source string
		limit  time.Duration
		want   string
	}{
		{o.Runs[2].Source, time.Hour, `"passed":true`},
		{o.Runs[1].Source, time.Hour, `"from":"variant 1"`},
		{table, time.Hour, `"from":"near the fixtures"`},
		{repairWith("for {}"), 200 * time.Millisecond, "more than the limit of 200ms"},
		{repairWith(`fmt.Println("here")`), time.Hour, `it printed \"here\"`},
		{repairWith(`fmt.Fprintln(os.Stderr, "goodbye"); os.Exit(0)`), time.Hour, "goodbye"},
		{"package other", time.Hour, "must be main"},
		{"package main\nimport \"C\"\nfunc main() {}", time.Hour, "does not build"},
		{repairWith("unused := 1"), time.Hour, "declared and not used"},
		{strings.Replace(o.Runs[2].Source, `"bufio"`, `"bufio"; _ "example.com/other"`, 1), time.Hour, "does not build"},
	} {
		g, err := grade.Source(t.Context(), []byte(row.source), questionsOf(t, c, 200), row.limit)
		told, _ := json.Marshal(g)
		if err != nil || !strings.Contains(string(told), row.want) || g.Passed != (row.source == o.Runs[2].Source) {
			t.Errorf("got %s (error: %v), want %s", told, err, row.want)
		}
	}
}
