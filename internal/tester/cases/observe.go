// Package cases runs the catalogue of known failures, and writes out what it observes.
package cases

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// An Entry is what the catalogue says of a case, without running it.
type Entry struct {
	ID        string       `json:"id"`
	Domain    games.Family `json:"domain"`
	Contract  string       `json:"contract"`
	Group     string       `json:"group"`
	Title     string       `json:"title"`
	Symptom   string       `json:"symptom"`
	Cause     string       `json:"cause"`
	Repair    string       `json:"repair"`
	DeadEnd   string       `json:"dead_end"`
	Impact    string       `json:"impact"`
	Scope     string       `json:"scope"`
	Reference string       `json:"reference,omitempty"`
}

// EntryOf returns a case's entry.
func EntryOf(c *catalogue.Case) Entry {
	return Entry{c.ID, c.Contract.Family, c.Contract.Name, c.Group, c.Title, c.Symptom, c.Cause, c.Repair, c.DeadEnd, c.Impact, c.Scope, c.Reference}
}

// An Observation is a case, and what its three implementations did when they were run.
type Observation struct {
	Entry
	Fixtures []Fixture `json:"fixtures"`
	Runs     []Run     `json:"implementations"`

	// Digest is the SHA-256 of all that stands above, and the same on every run.
	Digest   string `json:"digest"`
	Verified bool   `json:"verified"`
	// Problems says why the case is not verified.
	Problems []string  `json:"problems,omitempty"`
	Go       string    `json:"go"`
	Observed time.Time `json:"observed"`
	// Split is set in an export.
	Split Part `json:"split,omitempty"`
}

// A Fixture is one of a case's, with the number of its variant, from 1.
type Fixture struct {
	Variant int `json:"variant"`
	catalogue.Fixture
}

// A Run is one implementation, with a result for each fixture in order.
type Run struct {
	Role    catalogue.Role `json:"role"`
	Source  string         `json:"source"`
	SHA256  string         `json:"sha256"`
	Results []Result       `json:"results"`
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

// Try runs an implementation on one input, and survives its panic.
func Try(implementation contract.Func, input, expected json.RawMessage) (result Result) {
	defer func() {
		if recover() != nil {
			result = Result{Outcome: Crashed}
		}
	}()
	actual, err := implementation(input)
	switch {
	case err != nil:
		return Result{Outcome: Errored}
	case len(contract.Compare(expected, actual).Mismatches) > 0:
		return Result{actual, Fail}
	}
	return Result{actual, Pass}
}

// Observe runs a case. It is verified only if, in every variant, the failure fails,
// the unsuccessful fix fails too but differently, and the repair passes.
func Observe(c *catalogue.Case, now time.Time) Observation {
	o := Observation{Entry: EntryOf(c)}
	for i, variant := range c.Variants {
		for _, fixture := range variant {
			o.Fixtures = append(o.Fixtures, Fixture{i + 1, fixture})
		}
	}
	var problems []string
	for _, role := range catalogue.Roles {
		source, err := c.Source(role)
		if err != nil {
			problems = append(problems, err.Error())
		}
		run := Run{Role: role, Source: source, SHA256: sum([]byte(source))}
		for _, fixture := range o.Fixtures {
			run.Results = append(run.Results, Try(c.Implementation(role)[c.Contract.Name], fixture.Input, fixture.Expected))
		}
		o.Runs = append(o.Runs, run)
	}
	o.Digest = sum(contract.JSON([]any{o.Entry, o.Fixtures, o.Runs}))
	if len(c.Variants) == 0 {
		problems = append(problems, "the case has no fixtures")
	}
	for variant := range c.Variants {
		problems = append(problems, o.problemsIn(variant+1)...)
	}
	o.Problems, o.Verified = problems, problems == nil
	o.Go, o.Observed = runtime.Version(), now.UTC().Truncate(time.Second)
	return o
}

// ObserveAll observes cases in order.
func ObserveAll(all []*catalogue.Case, now time.Time) (observations []Observation) {
	for _, c := range all {
		observations = append(observations, Observe(c, now))
	}
	return observations
}

func (o *Observation) problemsIn(variant int) (problems []string) {
	failure, attempt, repair := o.Runs[0].Results, o.Runs[1].Results, o.Runs[2].Results
	var failureFails, attemptFails, differ bool
	for i, fixture := range o.Fixtures {
		if fixture.Variant != variant {
			continue
		}
		failureFails = failureFails || failure[i].Outcome != Pass
		attemptFails = attemptFails || attempt[i].Outcome != Pass
		differ = differ || !slices.Equal(failure[i].Actual, attempt[i].Actual)
		if repair[i].Outcome != Pass {
			problems = append(problems, fmt.Sprintf("the repair fails %q in variant %d", fixture.Name, variant))
		}
	}
	for _, check := range []struct {
		holds     bool
		otherwise string
	}{
		{failureFails, "the failure passes all of"},
		{attemptFails, "the unsuccessful fix passes all of"},
		{differ, "the failure and the unsuccessful fix answer alike in all of"},
	} {
		if !check.holds {
			problems = append(problems, fmt.Sprintf("%s variant %d", check.otherwise, variant))
		}
	}
	return problems
}

// Failed counts the fixtures that did not pass.
func (r Run) Failed() (n int) {
	for _, result := range r.Results {
		if result.Outcome != Pass {
			n++
		}
	}
	return n
}

// Brief words what a fixture expected and what came, leaving out what they share.
func (r Result) Brief(fixture Fixture) (expected, actual string) {
	return contract.Compare(fixture.Expected, r.Actual).Brief(fixture.Expected)
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:])
}
