package cases

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/nearby"
	"github.com/referee/referee/internal/tester/cases/plain"
)

// Variants is how many variants every case has.
const Variants = 5

// A purpose is what a generated fixture must show.
type purpose string

const (
	failsFailure purpose = "generated against the failure"
	failsAttempt purpose = "generated against the fix"
	tellsApart   purpose = "generated to tell the two apart"
	control      purpose = "generated control"
)

// purposes has the purpose of each fixture of a variant. The case's written fixtures take the first places.
var purposes = []purpose{
	tellsApart, failsFailure, failsAttempt, control, failsFailure, failsAttempt, control, failsFailure, control, control,
}

// maxTries bounds the search for one fixture.
const maxTries = 5000

// A generator finds fixtures near a case's written ones. The same seed always finds the same. The answer
// to each is that of the right model, which is written apart from Referee's rules.
type generator struct {
	*catalogue.Case
	failure, attempt, repair plain.Entry

	rng *rand.Rand
	// seen has the identities of the inputs that are taken.
	seen map[string]bool
}

func newGenerator(c *catalogue.Case, seed string) *generator {
	return &generator{
		Case:    c,
		failure: c.Entry(catalogue.Failure),
		attempt: c.Entry(catalogue.Attempt),
		repair:  c.Entry(catalogue.Repair),
		rng:     rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))),
		seen:    map[string]bool{},
	}
}

// Exposing returns some inputs that are not among the fixtures, and that the failure or the attempt gets wrong.
func Exposing(c *catalogue.Case, fixtures []Fixture, seed uint64) (inputs []json.RawMessage) {
	g := newGenerator(c, fmt.Sprint(c.ID, " ", seed))
	for _, f := range fixtures {
		g.seen[identity(f.Input)] = true
	}
	for _, p := range slices.Repeat([]purpose{failsFailure, failsAttempt}, Variants) {
		if fixture, found := g.find(p); found {
			inputs = append(inputs, fixture.Input)
		}
	}
	return inputs
}

// FixturesOf returns all the fixtures of a case: the written ones, and generated ones that fill up each variant.
func FixturesOf(c *catalogue.Case) (all []Fixture, err error) {
	g := newGenerator(c, c.ID)
	for _, written := range slices.Concat(c.Variants...) {
		g.seen[identity(written.Input)] = true
	}
	for variant := range Variants {
		var fixtures []catalogue.Fixture
		if variant < len(c.Variants) {
			fixtures = slices.Clone(c.Variants[variant])
		}
		for _, p := range purposes[min(len(fixtures), len(purposes)):] {
			fixture, found := g.find(p)
			if !found {
				err = fmt.Errorf("no fixture could be %s", p)
				break
			}
			fixtures = append(fixtures, fixture)
		}
		for _, fixture := range fixtures {
			all = append(all, Fixture{variant + 1, fixture})
		}
	}
	return all, err
}

var counters = lazy.Regexp(` \d+ \d+",`)

// identity leaves out the counters of a FEN, so that two fixtures always differ in more than those.
func identity(input json.RawMessage) string { return string(counters().ReplaceAll(input, nil)) }

func (g *generator) serves(p purpose, f catalogue.Fixture) bool {
	failure, attempt := g.failure.Answer.Ask(f.Input), g.attempt.Answer.Ask(f.Input)
	switch p {
	case failsFailure:
		return !failure.Gives(f.Expected)
	case failsAttempt:
		return !attempt.Gives(f.Expected)
	case tellsApart:
		return !slices.Equal(failure.Actual, attempt.Actual)
	}
	return failure.Gives(f.Expected) && attempt.Gives(f.Expected)
}

// find varies the written fixtures that serve a purpose, or all of them if none does.
func (g *generator) find(p purpose) (catalogue.Fixture, bool) {
	parents := slices.DeleteFunc(slices.Concat(g.Variants...), func(f catalogue.Fixture) bool { return !g.serves(p, f) })
	if len(parents) == 0 {
		parents = slices.Concat(g.Variants...)
	}
	for try := 0; try < maxTries && len(parents) > 0; try++ {
		input, isNew := g.vary(parents[g.rng.IntN(len(parents))].Input)
		if !isNew {
			continue
		}
		fixture := catalogue.Fixture{Name: string(p), Input: input, Expected: g.repair.Answer.Ask(input).Actual}
		if g.serves(p, fixture) {
			g.seen[identity(input)] = true
			return fixture, true
		}
	}
	return catalogue.Fixture{}, false
}

// vary reports false if the varied input is outside the contract, or is a fixture already.
func (g *generator) vary(parent json.RawMessage) (json.RawMessage, bool) {
	input, _, ok := g.repair.Admit(nearby.Vary(g.Contract, parent, g.rng))
	return input, ok && !g.seen[identity(input)]
}
