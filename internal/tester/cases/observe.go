// Package cases runs the catalogue of known failures, and writes out what it observes.
package cases

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/cases/program"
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
	return Entry{
		c.ID, c.Contract.Family, c.Contract.Name, c.Group,
		c.Title, c.Symptom, c.Cause, c.Repair, c.DeadEnd, c.Impact, c.Scope, c.Reference,
	}
}

// An Observation is a case, and what its three programs did when they were run.
type Observation struct {
	Entry
	// Statement is the contract in words, as the programs have it.
	Statement string    `json:"statement"`
	Fixtures  []Fixture `json:"fixtures"`
	Runs      []Run     `json:"implementations"`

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

// Observe runs a case inside this process. That is the same code as its programs have, down to the checks.
func Observe(c *catalogue.Case, now time.Time) Observation {
	repair := c.Entry(catalogue.Repair)
	fixtures, unfilled := FixturesOf(c)
	o := Observation{Entry: EntryOf(c), Statement: repair.Statement(), Fixtures: fixtures}
	variants := o.Variants()
	sources, unwritten := programsOf(c, variants)
	for i, role := range catalogue.Roles {
		run := NewRun(role, sources[i], sources[0])
		answer := c.Entry(role).Answer
		for v, fixtures := range variants {
			report := answer.Check(v+1, fixtures)
			run.Record(report, report.Print(io.Discard))
		}
		o.Runs = append(o.Runs, run)
	}
	for _, err := range []error{unfilled, unwritten} {
		if err != nil {
			o.Problems = append(o.Problems, err.Error())
		}
	}
	for _, f := range fixtures {
		if _, ruled, ok := repair.Admit(f.Input); !ok || !(plain.Reply{Actual: ruled}).Gives(f.Expected) {
			o.Problems = append(o.Problems, fmt.Sprintf("Referee's rules do not give the expected answer to %s", f.Input))
		}
	}
	o.Conclude(runtime.Version(), now)
	return o
}

// programsOf returns the source of each role, which is empty after an error.
func programsOf(c *catalogue.Case, variants [][]plain.Fixture) ([]string, error) {
	none := make([]string, len(catalogue.Roles))
	var each []program.Steps
	for _, role := range catalogue.Roles {
		steps, err := c.Steps(role)
		if err != nil {
			return none, err
		}
		each = append(each, steps)
	}
	sources, err := program.Write(c.Entry(catalogue.Repair), variants, each...)
	if err != nil {
		return none, err
	}
	return sources, nil
}

// ObserveAll observes cases on all cores, and keeps their order.
func ObserveAll(all []*catalogue.Case, now time.Time) []Observation {
	observations := make([]Observation, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range all {
		group.Go(func() error {
			observations[i] = Observe(c, now)
			return nil
		})
	}
	_ = group.Wait() // none of them fails
	return observations
}

// Variants returns the fixtures as the programs have them.
func (o *Observation) Variants() [][]plain.Fixture {
	variants := make([][]plain.Fixture, Variants)
	for _, f := range o.Fixtures {
		fixture := plain.Fixture{Input: string(contract.JSON(f.Input)), Expected: string(contract.JSON(f.Expected))}
		variants[f.Variant-1] = append(variants[f.Variant-1], fixture)
	}
	return variants
}

// Sum returns the digest of the case and its runs.
func (o *Observation) Sum() string {
	return sum(contract.JSON([]any{o.Entry, o.Statement, o.Fixtures, o.Runs}))
}

// Conclude sets the digest and the verdict once every program has been run on every variant.
// A case is verified only if it has no problem so far, and none in any variant.
func (o *Observation) Conclude(goVersion string, now time.Time) {
	for variant := range Variants {
		for _, problem := range o.problemsIn(variant + 1) {
			o.Problems = append(o.Problems, fmt.Sprintf("in variant %d, %s", variant+1, problem))
		}
	}
	o.Stamp(goVersion, now)
}

// Stamp sets the digest, and the verdict that the problems so far call for.
func (o *Observation) Stamp(goVersion string, now time.Time) {
	o.Digest = o.Sum()
	o.Verified = len(o.Problems) == 0
	o.Go = goVersion
	o.Observed = now.UTC().Truncate(time.Second)
}

func (o *Observation) problemsIn(variant int) (problems []string) {
	failure, attempt, repair := o.Runs[0], o.Runs[1], o.Runs[2]
	var differ, hasControl bool
	for i, fixture := range o.Fixtures {
		if fixture.Variant != variant {
			continue
		}
		differ = differ || !slices.Equal(failure.Results[i].Actual, attempt.Results[i].Actual)
		hasControl = hasControl || failure.Results[i].Outcome == Pass && attempt.Results[i].Outcome == Pass
		if repair.Results[i].Outcome != Pass {
			problems = append(problems, fmt.Sprintf("the repair fails %q", fixture.Name))
		}
	}
	for i, want := range []int{1, 1, 0} {
		if run := o.Runs[i]; run.Exits[variant-1] != want {
			problems = append(problems, fmt.Sprintf("the %s exits with %d", run.Role.Words(), run.Exits[variant-1]))
		}
	}
	if !differ {
		problems = append(problems, "the failure and the unsuccessful fix answer alike")
	}
	if !hasControl {
		problems = append(problems, "no fixture is a control that all three pass")
	}
	return problems
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:])
}
