package cases_test

import (
	"encoding/json"
	"go/format"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
)

var observed = sync.OnceValue(func() []cases.Observation { return cases.ObserveAll(catalogue.All(), time.Now()) })

func TestEveryCaseIsVerifiedWithFullVariants(t *testing.T) {
	for _, o := range observed() {
		if !o.Verified {
			t.Errorf("%s: %v", o.ID, o.Problems)
		}
		for i, fixtures := range o.Variants() {
			if len(fixtures) < 10 {
				t.Errorf("%s has %d fixtures in variant %d", o.ID, len(fixtures), i+1)
			}
		}
	}
}

func TestDigestsAreStable(t *testing.T) {
	for i, c := range catalogue.All() {
		if i%8 != 0 {
			continue
		}
		if later := cases.Observe(c, time.Now().Add(time.Hour)); later.Digest != observed()[i].Digest {
			t.Errorf("%s has the digest %s, and then %s", c.ID, observed()[i].Digest, later.Digest)
		}
	}
}

func TestVerificationCanFail(t *testing.T) {
	sound, _ := catalogue.Named("tictactoe-draw-before-lines")
	wrong := catalogue.Fixture{Name: "wrong", Input: sound.Variants[0][0].Input, Expected: json.RawMessage(`"O"`)}
	for want, spoil := range map[string]func(*catalogue.Case){
		"the failure exits with 0":          func(c *catalogue.Case) { c.Failure = c.Failure.Right() },
		"the unsuccessful fix exits with 0": func(c *catalogue.Case) { c.Attempt = c.Attempt.Right() },
		"answer alike":                      func(c *catalogue.Case) { c.Attempt = c.Failure },
		"no fixture could be":               func(c *catalogue.Case) { c.Variants = nil },
		"no file has the case other":        func(c *catalogue.Case) { c.ID = "other" },
		"the repair fails":                  func(c *catalogue.Case) { c.Variants = [][]catalogue.Fixture{{wrong}} },
		"Referee's rules do not":            func(c *catalogue.Case) { c.Variants = [][]catalogue.Fixture{{wrong}} },
	} {
		spoilt := *sound
		spoil(&spoilt)
		o := cases.Observe(&spoilt, time.Now())
		if o.Verified || !strings.Contains(strings.Join(o.Problems, "\n"), want) {
			t.Errorf("verified %v with the problems %q, want %q", o.Verified, o.Problems, want)
		}
		if o.Digest == cases.Observe(sound, time.Now()).Digest {
			t.Errorf("%s: the digest did not change", want)
		}
	}
}

// changed returns the lines that a diff takes out, and those that it puts in.
func changed(run cases.Run) (removed, added []string) {
	for _, line := range run.DiffLines() {
		if text, ok := strings.CutPrefix(line, "-"); ok {
			removed = append(removed, strings.TrimSpace(text))
		} else if text, ok := strings.CutPrefix(line, "+"); ok {
			added = append(added, strings.TrimSpace(text))
		}
	}
	return removed, added
}

// withoutSteps returns a program without the bodies of some functions.
func withoutSteps(source string, names []string) string {
	for _, name := range names {
		_, rest, _ := strings.Cut(source, "\nfunc "+name+"(")
		head, rest, _ := strings.Cut(rest, "\n")
		body, _, _ := strings.Cut(rest, "\n}\n")
		source = strings.Replace(source, name+"("+head+"\n"+body, name+"("+head, 1)
	}
	return source
}

func stepsOf(t *testing.T, c *catalogue.Case) (names []string) {
	for _, role := range catalogue.Roles {
		steps, err := c.Steps(role)
		if err != nil {
			t.Fatal(err)
		}
		for name := range steps {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestProgramsDifferLittleAndOnlyInTheirSteps(t *testing.T) {
	for i, o := range observed() {
		steps := stepsOf(t, catalogue.All()[i])
		for _, run := range o.Runs[1:] {
			lines := slices.Concat(changed(run))
			if len(lines) == 0 || len(lines) > 30 {
				t.Errorf("the %s of %s is %d lines from the failure", run.Role, o.ID, len(lines))
			}
			if strings.Contains(strings.Join(lines, "\n"), "//") {
				t.Errorf("a comment tells the %s of %s from the failure:\n%s", run.Role, o.ID, run.Diff)
			}
			if withoutSteps(run.Source, steps) != withoutSteps(o.Runs[0].Source, steps) {
				t.Errorf("the %s of %s differs outside %v:\n%s", run.Role, o.ID, steps, run.Diff)
			}
		}
	}
}

func TestAFailureIsFormattedAndDoesNotNameItsBug(t *testing.T) {
	for _, o := range observed() {
		source := o.Runs[0].Source
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("the failure of %s is not as gofmt writes it (error: %v)", o.ID, err)
		}
		for _, word := range []string{o.ID, o.Title, o.Symptom, "bug", "wrong", "failure", "generated"} {
			if strings.Contains(source, word) {
				t.Errorf("the failure of %s says %q", o.ID, word)
			}
		}
	}
}

// A split never parts a group, so nothing that is held to one group can lie on both sides of any split.
func TestAStepOrARepairIsInOneGroup(t *testing.T) {
	first := map[string]cases.Entry{}
	for i, o := range observed() {
		removed, added := changed(o.Runs[2])
		lessons := append(stepsOf(t, catalogue.All()[i]), "the diff "+strings.Join(slices.Concat(removed, added), "\n"))
		if len(added) > 0 {
			lessons = append(lessons, "the new lines "+strings.Join(added, "\n"))
		}
		for _, lesson := range lessons {
			if other, ok := first[lesson]; ok && other.Group != o.Group {
				t.Errorf("%s and %s are in different groups, and share %s", other.ID, o.ID, lesson)
			}
			first[lesson] = o.Entry
		}
	}
}

func TestSplitKeepsGroupsWhole(t *testing.T) {
	splits := map[string]bool{}
	for seed := range uint64(50) {
		share := []float64{0.001, 0.25, 0.999}[seed%3]
		parts, count, split := map[string]cases.Part{}, map[cases.Part]int{}, ""
		again := cases.NewExport(observed(), seed, share)
		for i, o := range cases.NewExport(observed(), seed, share).Cases {
			if part, ok := parts[o.Group]; ok && part != o.Split || again.Cases[i].Split != o.Split {
				t.Fatalf("seed %d parts the group %s, or deals it anew", seed, o.Group)
			}
			parts[o.Group] = o.Split
			count[o.Split]++
			split += string(o.Split)
		}
		if count[cases.Train] == 0 || count[cases.Test] == 0 {
			t.Errorf("seed %d with share %v gives %v", seed, share, count)
		}
		splits[split] = true
	}
	if len(splits) < 10 {
		t.Errorf("50 seeds give only %d splits", len(splits))
	}
}
