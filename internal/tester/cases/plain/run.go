package plain

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strconv"
)

// Illegal is the answer when the rules refuse a move.
const Illegal = "illegal"

// Number reads decimal digits. It returns 0 if there are none.
func Number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// An Answerer answers an input. Both are JSON.
type Answerer func(input json.RawMessage) (json.RawMessage, error)

// inJSON makes an Answerer of a function.
func inJSON[In, Out any](answer func(In) (Out, error)) Answerer {
	return func(input json.RawMessage) (json.RawMessage, error) {
		var in In
		if err := json.Unmarshal(input, &in); err != nil {
			return nil, err
		}
		out, err := answer(in)
		if err != nil {
			return nil, err
		}
		return json.Marshal(out)
	}
}

// A Reply is what came of one input. Actual is null after an error or a panic.
type Reply struct {
	Actual   json.RawMessage `json:"actual"`
	Error    string          `json:"error,omitempty"`
	Panicked bool            `json:"panicked,omitempty"`
}

// Ask answers one input, and survives a panic.
func (answer Answerer) Ask(input json.RawMessage) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Reply{Error: fmt.Sprint(cause), Panicked: true}
		}
	}()
	actual, err := answer(input)
	if err != nil {
		return Reply{Error: err.Error()}
	}
	return Reply{Actual: actual}
}

// Gives reports whether the reply has the expected value.
func (r Reply) Gives(expected json.RawMessage) bool {
	var got, want any
	if json.Unmarshal(r.Actual, &got) != nil || json.Unmarshal(expected, &want) != nil {
		return false
	}
	return reflect.DeepEqual(got, want)
}

// A Fixture is an input and its right answer, both in JSON.
type Fixture struct{ Input, Expected string }

// A Check is what came of a fixture.
type Check struct {
	Label  string          `json:"label"`
	Passed bool            `json:"passed"`
	Input  json.RawMessage `json:"input"`
	Reply
	Expected json.RawMessage `json:"expected"`
}

// A Report is what came of a variant.
type Report struct {
	Variant int     `json:"variant"`
	Passed  bool    `json:"passed"`
	Checks  []Check `json:"checks"`
}

// Check runs the fixtures of a variant.
func (answer Answerer) Check(variant int, fixtures []Fixture) Report {
	report := Report{Variant: variant, Passed: true}
	for i, fixture := range fixtures {
		check := Check{Label: fmt.Sprintf("check %d.%d", variant, i+1)}
		check.Input = json.RawMessage(fixture.Input)
		check.Expected = json.RawMessage(fixture.Expected)
		check.Reply = answer.Ask(check.Input)
		check.Passed = check.Gives(check.Expected)
		report.Checks = append(report.Checks, check)
		report.Passed = report.Passed && check.Passed
	}
	return report
}

// Print writes the report as one JSON object with a line for each check, and returns the exit status.
func (r Report) Print(out io.Writer) int {
	fmt.Fprintf(out, `{"variant":%d,"passed":%t,"checks":[`, r.Variant, r.Passed)
	for i, check := range r.Checks {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		line, _ := json.Marshal(check)
		fmt.Fprintf(out, "\n%s", line)
	}
	fmt.Fprintln(out, "\n]}")
	if !r.Passed {
		return 1
	}
	return 0
}

// Main runs the program with its arguments, and returns the exit status.
func (answer Answerer) Main(args []string, variants [][]Fixture, in io.Reader, out, errs io.Writer) int {
	if len(args) == 0 {
		args = []string{"1"}
	}
	if args[0] == "-" {
		for lines := bufio.NewScanner(in); lines.Scan(); {
			line, _ := json.Marshal(answer.Ask(lines.Bytes()))
			fmt.Fprintf(out, "%s\n", line)
		}
		return 0
	}
	variant := Number(args[0])
	if len(args) > 1 || variant < 1 || variant > len(variants) {
		fmt.Fprintf(errs, "give a variant from 1 to %d, or - to answer the inputs on standard input\n", len(variants))
		return 2
	}
	return answer.Check(variant, variants[variant-1]).Print(out)
}
