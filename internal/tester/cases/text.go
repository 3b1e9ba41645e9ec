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

// Show describes a case: the two diffs, its prose and its contract, and what each program makes of variant 1.
func (o *Observation) Show(style draw.Style) string {
	var out strings.Builder
	heading := func(title string) { fmt.Fprintf(&out, "\n%s\n\n", style.Paint(draw.Bold, title)) }
	fmt.Fprintln(&out, style.Paint(draw.Bold, o.Title))
	fmt.Fprintf(&out, "%s (%s, contract %s, group %s)\n", o.ID, o.Domain, o.Contract, o.Group)
	for _, run := range o.Runs[1:] {
		heading("From the failure to the " + run.Role.Words())
		for _, line := range run.DiffLines() {
			out.WriteString(paintDiff(line, style) + "\n")
		}
	}
	out.WriteString("\n")
	for _, field := range o.Prose() {
		out.WriteString(present.Field(field.Label, 16, field.Text))
	}
	if o.Reference != "" {
		out.WriteString(present.Field("Reference", 16, o.Reference))
	}
	heading("The contract")
	out.WriteString(text.Indent(o.Statement, "  "))
	for _, run := range o.Runs {
		heading(fmt.Sprintf("The %s fails %d of %d fixtures", run.Role.Words(), run.Failed(), len(run.Results)))
		out.WriteString(text.Indent(o.firstVariant(run, style), "  "))
		if fixture, picture, ok := o.FirstFailure(run); ok {
			fmt.Fprintf(&out, "\n  %s: %s\n\n%s", fixture.Name, fixture.Input, text.Indent(picture.Draw(style), "    "))
		}
	}
	fmt.Fprintf(&out, "\n%s with %s at %s\n", o.Verdict(style), o.Go, o.Observed.Format(time.RFC3339))
	for _, problem := range o.Problems {
		out.WriteString("  " + problem + "\n")
	}
	fmt.Fprintf(&out, "Digest %s\nFor a whole program: referee cases show %s --source failure\n", o.Digest, o.ID)
	return out.String()
}

// DiffLines returns the lines of the diff, without the two that name its files.
func (r Run) DiffLines() []string {
	lines := strings.Split(strings.TrimSuffix(r.Diff, "\n"), "\n")
	return lines[min(2, len(lines)):]
}

func paintDiff(line string, style draw.Style) string {
	line = strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " ")
	for sign, ink := range map[string]draw.Ink{"+": draw.Green, "-": draw.Red, "@": draw.Faint} {
		if strings.HasPrefix(line, sign) {
			return style.Paint(ink, line)
		}
	}
	return line
}

// A Paragraph is a part of a case's prose.
type Paragraph struct{ Label, Text string }

// Prose returns the case's paragraphs in the order in which they are shown.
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
			mismatches := contract.Compare(fixture.Expected, result.Actual).Mismatches
			return fixture, present.Of(c, fixture.Input, mismatches), true
		}
	}
	return Fixture{}, present.Picture{}, false
}

func (o *Observation) firstVariant(run Run, style draw.Style) string {
	rows := [][]string{{"fixture of variant 1", "actual", "expected", "outcome"}}
	for i, fixture := range o.Fixtures {
		if fixture.Variant != 1 {
			break
		}
		result, ink := run.Results[i], draw.Red
		if result.Outcome == Pass {
			ink = draw.Green
		}
		expected, actual := result.Brief(fixture)
		outcome := style.Paint(ink, string(result.Outcome))
		rows = append(rows, []string{fixture.Name, text.Safe(actual), text.Safe(expected), outcome})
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
			problems.WriteString(o.ID + ": " + text.Safe(problem) + "\n")
		}
	}
	return present.Table(rows) + problems.String()
}
