package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// appendFaults writes each fault as a compiler would, and nothing for a clean record.
func (l Look) appendFaults(dst []byte, r *read.Result) []byte {
	for i := range r.Faults {
		fault := &r.Faults[i]
		dst = l.appendFault(dst, r, i)
		dst = fmt.Appendf(dst, "%s= %s\n", margin(fault), l.Paint(draw.Faint, text.Safe(whereabouts(r, fault))))
		dst = l.appendSuggestions(dst, fault)
		if l.Boards {
			if board := draw.Fault(&r.Verdict, fault, l.Style); board != "" {
				dst = fmt.Appendf(dst, "\n%s\n", text.Indent(board, margin(fault)))
			}
		}
	}
	return dst
}

// appendFault writes the place and the reason, and the source with a caret under it.
func (l Look) appendFault(dst []byte, r *read.Result, index int) []byte {
	fault := &r.Faults[index]
	ink := inkOf(fault.Severity)
	place := fmt.Sprintf("%s:%d:%d:", text.Safe(r.Source), cmp.Or(fault.Line, r.Line), max(fault.Column, 1))
	severity := l.Paint(ink, string(fault.Severity)+":")
	dst = fmt.Appendf(dst, "%s %s %s [%s]\n", l.Paint(draw.Bold, place), severity, text.Safe(fault.Message), fault.Code)
	if index >= len(r.Excerpts) || r.Excerpts[index] == (text.Excerpt{}) {
		return dst
	}
	before, after := text.Safe(r.Excerpts[index].Before), text.Safe(r.Excerpts[index].After)
	caret := "^"
	if marked := text.Safe(fault.Text); marked != "" && strings.HasPrefix(after, marked) {
		caret += strings.Repeat("~", max(text.Width(marked)-1, 0))
	}
	dst = fmt.Appendf(dst, "  %d | %s\n", fault.Line, strings.TrimRight(before+after, " "))
	return fmt.Appendf(dst, "%s| %s%s\n", margin(fault), strings.Repeat(" ", text.Width(before)), l.Paint(ink, caret))
}

// appendSuggestions writes a line for each, under its fault.
func (l Look) appendSuggestions(dst []byte, fault *ruling.Fault) []byte {
	label := "try:"
	for _, edit := range fault.Suggestions {
		dst = fmt.Appendf(dst, "%s= %s %s\n", margin(fault), l.Paint(draw.Green, label), text.Safe(edit.Message))
		label = " or:"
	}
	return dst
}

// margin is as wide as what stands before the bar of a quoted line.
func margin(fault *ruling.Fault) string {
	return strings.Repeat(" ", len(strconv.Itoa(fault.Line))+3)
}

// whereabouts names the record and the event, for someone who does not go by lines.
func whereabouts(r *read.Result, fault *ruling.Fault) string {
	words := "record " + strconv.Itoa(r.Record)
	for _, name := range [...]string{r.ID, r.Title} {
		if name != "" {
			words += " (" + text.Shorten(name, 80) + ")"
		}
	}
	if fault.Event > 0 {
		words += ", event " + strconv.Itoa(fault.Event)
	}
	return words
}

// Judgement gives the whole ruling on one record: its faults, its drawing, and how it stands.
func (l Look) Judgement(r *read.Result) string {
	var out []byte
	drawing := draw.Verdict(&r.Verdict, l.Style)
	for i := range r.Faults {
		out = l.appendSuggestions(l.appendFault(out, r, i), &r.Faults[i])
		// A record stops at its error, so that board, with its marks, is also the last.
		if fault := &r.Faults[i]; fault.State == r.State && len(fault.Squares) > 0 {
			if marked := draw.Fault(&r.Verdict, fault, l.Style); marked != "" {
				drawing = marked
			}
		}
	}
	if len(out) > 0 {
		out = append(out, '\n')
	}
	if drawing != "" {
		out = fmt.Appendf(out, "%s\n", drawing)
	}
	row := func(label, value string) {
		if value != "" {
			out = fmt.Appendf(out, "%s %s\n", l.Paint(draw.Faint, fmt.Sprintf("%-8s", label)), text.Safe(value))
		}
	}
	row("state", r.State)
	row("outcome", r.Outcome.String())
	row("declared", r.Declared.String())
	if r.Detail != nil {
		for _, note := range r.Detail.Notes() {
			row("note", note)
		}
	}
	row("record", map[bool]string{true: "valid", false: "invalid"}[r.Valid]+", "+text.Count(r.Events, "event"))
	return string(out)
}
