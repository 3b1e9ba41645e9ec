package cases

import (
	"encoding/json"

	"github.com/aymanbagabas/go-udiff"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

// A Run is one program, and what it did.
type Run struct {
	Role   catalogue.Role `json:"role"`
	Source string         `json:"source"`
	SHA256 string         `json:"sha256"`
	// Diff leads from the failure to this program. The failure has none.
	Diff string `json:"diff,omitempty"`
	// Results has a result for each fixture in order, and Exits the exit status for each variant.
	Results []Result `json:"results"`
	Exits   []int    `json:"exits"`
}

// NewRun returns a program that has not been run yet, given its source and that of the failure.
func NewRun(role catalogue.Role, source, failure string) Run {
	diff := udiff.Unified("failure/main.go", string(role)+"/main.go", failure, source)
	return Run{Role: role, Source: source, SHA256: sum([]byte(source)), Diff: diff}
}

// Record adds what the program printed for its next variant, and its exit status.
func (r *Run) Record(report plain.Report, exit int) {
	for _, check := range report.Checks {
		result := Result{check.Actual, Fail}
		switch {
		case check.Passed:
			result.Outcome = Pass
		case check.Panicked:
			result = Result{Outcome: Crashed}
		case check.Error != "":
			result = Result{Outcome: Errored}
		}
		r.Results = append(r.Results, result)
	}
	r.Exits = append(r.Exits, exit)
}

// A Result is what an implementation made of a fixture.
type Result struct {
	// Actual is null after an error or a crash.
	Actual  json.RawMessage `json:"actual"`
	Outcome Outcome         `json:"outcome"`
}

// An Outcome says whether a fixture passed, and if not, how it failed.
type Outcome string

// The outcomes.
const (
	Pass    Outcome = "pass"
	Fail    Outcome = "fail"
	Errored Outcome = "error"
	Crashed Outcome = "crash"
)

// Failed counts the fixtures that did not pass.
func (r Run) Failed() (n int) {
	for _, result := range r.Results {
		if result.Outcome != Pass {
			n++
		}
	}
	return n
}

// Brief describes the expected and the actual answer, and leaves out what they share.
func (r Result) Brief(fixture Fixture) (expected, actual string) {
	return contract.Compare(fixture.Expected, r.Actual).Brief(fixture.Expected)
}
