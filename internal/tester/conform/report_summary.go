package conform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/text"
)

// Summary counts the inputs of each contract, and says whether the run passes.
func (r *Report) Summary(style draw.Style) string {
	rows := [][]string{{"contract", "passed", "failed", ""}}
	inputs := 0
	for _, s := range r.Contracts {
		inputs += s.Passed + s.Failed
		if s.Supported() {
			passed, failed := fmt.Sprintf("%6s", text.Grouped(s.Passed)), fmt.Sprintf("%6s", text.Grouped(s.Failed))
			rows = append(rows, []string{s.Contract.Name, passed, failed, s.notes()})
		} else {
			rows = append(rows, []string{s.Contract.Name, "     -", "     -", s.notes()})
		}
	}
	var out strings.Builder
	for row := range strings.Lines(present.Table(rows)) {
		out.WriteString(strings.TrimRight(row, " \n") + "\n")
	}
	out.WriteString("\n")
	if remarks := r.remarks(); remarks != "" {
		out.WriteString(remarks + "\n")
	}
	for _, complaint := range r.Complaints() {
		out.WriteString(text.Safe(complaint) + "\n")
	}
	verdict := style.Paint(draw.Green, "PASS")
	if !r.Passed() {
		verdict = style.Paint(draw.Red, "FAIL")
		if !slices.ContainsFunc(r.Findings, func(f *Finding) bool { return !f.Known }) {
			verdict += ", for the reason above"
		}
	}
	fmt.Fprintf(&out, "%s: %s in %s, with seed %d\n", verdict, r.tally(), text.Count(inputs, "input"), r.Options.Seed)
	return out.String()
}

// remarks says which conventions were recognised, and what was not tested and why.
func (r *Report) remarks() string {
	var out strings.Builder
	remark := func(label, format string, args ...any) {
		out.WriteString(present.Field(label, 12, text.Safe(fmt.Sprintf(format, args...))))
	}
	for _, c := range r.Recognised {
		remark("convention", "%s. That is no bug, and was allowed for; declare it with --convention %s",
			c.Summary, c.Name)
	}
	nothing := !slices.ContainsFunc(r.Contracts, (*Summary).Supported)
	for _, s := range r.Contracts {
		kinds := strings.Join(s.Untested, ", ")
		switch {
		case s.Untested == nil || s.Stopped != "":
		case s.Supported():
			remark("not tested", "%s, as none of these was answered: %s", s.Contract.Name, kinds)
		case nothing || r.Options.Contracts != nil:
			remark("not tested", "%s: it replied unsupported to all that was asked, %s of %s. The first was %s",
				s.Contract.Name, text.Count(s.Unsupported, "input"), kinds, s.First)
		}
	}
	if len(r.UnknownVariants) > 0 {
		remark("not tested", "%s: the first inputs were not answered by that game's rules. "+
			"To test one all the same, use --game",
			strings.Join(r.UnknownVariants, ", "))
	}
	return out.String()
}

func (r *Report) tally() string {
	var known, unexplained int
	for _, f := range r.Findings {
		if f.Known {
			known++
		} else if f.Case == nil && f.Kind != Hang && f.Kind != BadOutput {
			unexplained++
		}
	}
	var parts []string
	if known > 0 {
		parts = append(parts, fmt.Sprintf("%d known", known))
	}
	if unexplained > 0 {
		parts = append(parts, fmt.Sprintf("%d unexplained", unexplained))
	}
	switch {
	case len(r.Findings) == 0:
		return "no failures"
	case parts == nil:
		return text.Count(len(r.Findings), "distinct failure")
	}
	return text.Count(len(r.Findings), "distinct failure") + " (" + strings.Join(parts, ", ") + ")"
}

func (s *Summary) notes() string {
	notes := slices.Clone(s.Notes)
	switch {
	case s.Stopped != "":
		notes = append(notes, "not finished")
	case !s.Supported():
		notes = append(notes, "unsupported")
	case s.Unsupported > 0:
		notes = append(notes, text.Grouped(s.Unsupported)+" unsupported")
	}
	if s.Perfts > 0 {
		notes = append(notes, "perft from "+text.Count(s.Perfts, "position"))
	}
	if s.LeftOut != nil {
		notes = append(notes, "left out, and not compared: "+strings.Join(s.LeftOut, ", "))
	}
	return strings.Join(notes, "; ")
}
