package cases

import (
	"fmt"
	"strings"
	"time"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// Show tells a whole case: its prose, a picture of the failure, and each source with its results.
func (o *Observation) Show(style draw.Style) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n%s (%s, contract %s, group %s)\n\n", style.Paint(draw.Bold, o.Title), o.ID, o.Domain, o.Contract, o.Group)
	for _, field := range o.Prose() {
		out.WriteString(present.Field(field.Label, 16, field.Text))
	}
	if o.Reference != "" {
		out.WriteString(present.Field("Reference", 16, o.Reference))
	}
	for _, run := range o.Runs {
		fmt.Fprintf(&out, "\n%s (sha256 %s)\n\n", style.Paint(draw.Bold, "The "+run.Role.Words()), run.SHA256)
		out.WriteString(text.Indent(strings.ReplaceAll(run.Source, "\t", "    "), "    ") + "\n")
		out.WriteString(text.Indent(o.results(run, style), "  "))
		if fixture, picture, ok := o.FirstFailure(run); ok {
			fmt.Fprintf(&out, "\n  %s: %s\n\n%s", fixture.Name, fixture.Input, text.Indent(picture.Draw(style), "    "))
		}
	}
	fmt.Fprintf(&out, "\n%s with %s at %s\nDigest %s\n", o.Verdict(style), o.Go, o.Observed.Format(time.RFC3339), o.Digest)
	for _, problem := range o.Problems {
		out.WriteString("  " + problem + "\n")
	}
	return out.String()
}

// A Paragraph is a part of a case's prose.
type Paragraph struct{ Label, Text string }

// Prose returns the case's paragraphs in the order in which they are told.
func (e Entry) Prose() []Paragraph {
	return []Paragraph{
		{"Symptom", e.Symptom}, {"Root cause", e.Cause}, {"Does not work", e.DeadEnd},
		{"Repair", e.Repair}, {"Why it matters", e.Impact}, {"Scope", e.Scope},
	}
}

// Verdict says in a word or two whether the case holds.
func (o *Observation) Verdict(style draw.Style) string {
	if o.Verified {
		return style.Paint(draw.Green, "verified")
	}
	return style.Paint(draw.Red, "NOT VERIFIED")
}

// FirstFailure pictures the first fixture that a run did not pass, if there is one.
func (o *Observation) FirstFailure(run Run) (Fixture, present.Picture, bool) {
	for i, result := range run.Results {
		if c, err := contract.Named(o.Contract); err == nil && result.Outcome != Pass {
			fixture := o.Fixtures[i]
			return fixture, present.Of(c, fixture.Input, contract.Compare(fixture.Expected, result.Actual).Mismatches), true
		}
	}
	return Fixture{}, present.Picture{}, false
}

func (o *Observation) results(run Run, style draw.Style) string {
	rows := [][]string{{"variant", "fixture", "actual", "expected", "outcome"}}
	for i, result := range run.Results {
		ink := draw.Red
		if result.Outcome == Pass {
			ink = draw.Green
		}
		fixture := o.Fixtures[i]
		expected, actual := result.Brief(fixture)
		rows = append(rows, []string{fmt.Sprint(fixture.Variant), fixture.Name, text.Safe(actual), text.Safe(expected), style.Paint(ink, string(result.Outcome))})
	}
	return present.Table(rows)
}

// Verification gives a line for each case, and then whatever is wrong.
func Verification(observations []Observation, style draw.Style) string {
	rows := [][]string{{"case", "failure passes", "fix passes", "repair passes", "digest", "result"}}
	var problems strings.Builder
	for _, o := range observations {
		row := []string{o.ID}
		for _, run := range o.Runs {
			row = append(row, fmt.Sprintf("%d/%d", len(run.Results)-run.Failed(), len(run.Results)))
		}
		rows = append(rows, append(row, o.Digest[:12], o.Verdict(style)))
		for _, problem := range o.Problems {
			problems.WriteString(o.ID + ": " + problem + "\n")
		}
	}
	return present.Table(rows) + problems.String()
}
