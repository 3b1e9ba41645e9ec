package convert

import (
	"maps"
	"slices"
	"strings"

	"github.com/referee/referee/internal/text"
)

// Summary says in one line where the records went. A line before it names the files whose text may be garbled.
func (c *Converter) Summary() string {
	line := text.Count(c.Written, "game") + " written"
	if c.parts != nil {
		line += " to " + text.Count(len(c.parts.byValue), "file")
	}
	if among := listCounts(count{c.Mended, "mended"}, count{c.Enriched, "merged"}, count{c.Lines, "from variations"},
		count{c.Unjudged, "not judged"}, count{c.Invalid, "invalid"}); among != "" {
		line += " (" + strings.TrimPrefix(among, ", ") + ")"
	}
	unkept := "left out (--rejects FILE would keep them)"
	if c.Rejects != "" {
		unkept = "rejected and not kept"
	}
	duplicates := "duplicates dropped"
	if c.Dropped == 1 {
		duplicates = "duplicate dropped"
	}
	line += listCounts(count{c.NotSelected, "not selected"}, count{c.Dropped, duplicates},
		count{c.Rejected - c.Unkept, "rejected to " + text.Safe(c.Rejects)},
		count{c.Unkept, unkept}, count{c.PastLimit, "past the limit"})
	if c.Limit > 0 && c.Written == c.Limit {
		line += "; stopped at the limit"
	}
	return c.noteOnCharsets() + line + "\n"
}

func (c *Converter) noteOnCharsets() string {
	if len(c.assumed) == 0 {
		return ""
	}
	names := text.Shorten(strings.Join(slices.Sorted(maps.Keys(c.assumed)), ", "), 400)
	return "not Unicode, so read as Windows-1252 (--encoding names another set): " + text.Safe(names) + "\n"
}

type count struct {
	n    int
	what string
}

// listCounts leaves out those that are 0, and puts a comma before each of the others.
func listCounts(counts ...count) (list string) {
	for _, each := range counts {
		if each.n > 0 {
			list += ", " + text.Grouped(each.n) + " " + each.what
		}
	}
	return list
}
