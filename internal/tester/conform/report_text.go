package conform

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// Text tells each finding in full, or in a line if it is known.
func (r *Report) Text(style draw.Style) string {
	var out strings.Builder
	for _, f := range r.Findings {
		headline := f.Contract.Name + ": " + text.Safe(f.Headline)
		switch {
		case !f.Known:
			fmt.Fprintf(&out, "%s %s\n", style.Paint(draw.Red, "FAIL"), style.Paint(draw.Bold, headline))
			fmt.Fprintln(&out, text.Indent(r.tell(f, style), "  "))
		case f.Case != nil:
			fmt.Fprintf(&out, "%s %s [%s]\n\n", style.Paint(draw.Yellow, "known"), headline, f.Case.ID)
		default:
			fmt.Fprintf(&out, "%s %s\n\n", style.Paint(draw.Yellow, "known"), headline)
		}
	}
	return out.String()
}

func (r *Report) tell(f *Finding, style draw.Style) string {
	const margin = 10
	var out strings.Builder
	line := func(label, value string) {
		out.WriteString(strings.TrimRight(fmt.Sprintf("%-*s%s", margin, label, text.Safe(value)), " ") + "\n")
	}
	prose := func(label, value string) { out.WriteString(present.Field(label, margin, text.Safe(value))) }

	difference := contract.Compare(f.Expected, f.Actual)
	expected, actual := difference.Brief(f.Expected)
	line("input", string(f.Input))
	if !f.Kind.isOfSearch() {
		line("expected", text.Shorten(expected, 300))
	}
	if f.Actual != nil {
		line("actual", text.Shorten(actual, 300))
	}
	if f.Message != "" {
		prose(string(f.Kind), f.Message)
	}
	label := "stderr"
	for said := range strings.Lines(f.Stderr) {
		line(label, strings.TrimRight(said, "\n"))
		label = ""
	}
	line("seen on", text.Count(f.Count, "input"))
	if p := f.Pattern; p != nil {
		prose("only when", strings.Join(p.Traits, ", and "))
		const evidence = "That is true of all %s examined, where each first goes wrong, and of %s of %s that pass."
		prose("", fmt.Sprintf(evidence,
			text.Count(p.Failures, "failure"), text.Grouped(p.Exceptions), text.Count(p.Passes, "similar input")))
	}
	if f.Fickle {
		prose("note", "A new process that was asked this alone did not fail so. "+
			"The cause is chance, or state that is kept between requests.")
	}
	picture := present.Of(f.Contract, f.Input, difference.Mismatches).Draw(style)
	if picture != "" && !f.Kind.isBreakdown() {
		out.WriteString("\n" + text.Indent(picture, "  ") + "\n")
	}
	switch {
	case f.Case != nil:
		prose("case", f.Case.ID+": "+f.Case.Title)
		agreement := "gives the same wrong answers"
		if f.Confirmed < f.Predicted {
			agreement += fmt.Sprintf(" on %d of the %d inputs that it gets wrong", f.Confirmed, f.Predicted)
		}
		prose("matches", "its "+f.Role.Words()+", which "+agreement)
		prose("cause", f.Case.Cause)
		if f.Role == catalogue.Attempt {
			prose("tried", f.Case.DeadEnd)
		}
		prose("repair", f.Case.Repair)
		line("see", "referee cases show "+f.Case.ID)
	case f.Kind != Hang && f.Kind != BadOutput:
		line("case", "unexplained: no case in the catalogue gives the same wrong answers")
	}
	line("replay", r.replay(f))
	return out.String()
}

// replay returns a command that asks the finding's input alone.
func (r *Report) replay(f *Finding) string {
	options, defaults := r.Options, Defaults()
	words := []string{"referee", "test", "--contract", f.Contract.Name}
	if options.UCI {
		words = []string{"referee", "test", "--uci"}
	} else if options.Gomocup {
		words = []string{"referee", "test", "--gomocup"}
	}
	if options.Depth != defaults.Depth {
		words = append(words, "--depth", strconv.Itoa(options.Depth))
	}
	for _, c := range r.Conventions {
		words = append(words, "--convention", c.Name)
	}
	if options.Timeout != defaults.Timeout {
		words = append(words, "--timeout", options.Timeout.String())
	}
	words = slices.Concat(words, []string{"--input", string(f.Input), "--"}, options.Command)
	return child.ShellLine(words...)
}
