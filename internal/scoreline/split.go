package scoreline

import (
	"slices"
	"strings"
	"unicode"
)

// cutDuration takes off the end of a score how long the match took, as in "(71m)" or "(1h 11min)".
func cutDuration(text string) (score, note string) {
	open := max(strings.LastIndexByte(text, '('), strings.LastIndexByte(text, '['))
	if open <= 0 || !strings.ContainsAny(text[open:], "hmHM") {
		return text, ""
	}
	inside, bracketed := inBrackets(strings.TrimSpace(text[open:]))
	units := strings.FieldsFunc(strings.ToLower(inside), func(c rune) bool { return c == ' ' || unicode.IsDigit(c) })
	isOther := func(word string) bool { return !slices.Contains(timeUnits, word) }
	if !bracketed || slices.ContainsFunc(units, isOther) {
		return text, ""
	}
	return text[:open], text[open:]
}

var timeUnits = []string{"h", "hr", "hrs", "hour", "hours", "m", "min", "mins", "minutes"}

func separates(c rune) bool { return c == ',' || c == ';' || c == '|' || unicode.IsSpace(c) }

func skipSeparators(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], func(c rune) bool { return c == '/' || separates(c) }))
}

// endOfPart returns the offset of the next separator. The spaces in "6 - 4" are none.
// A slash is one in "6-4/7-5", but not in "6/4" or "7-6(7/5)".
func endOfPart(text string, start int) int {
	hasDash := false
	for i, c := range text[start:] {
		at := start + i
		switch {
		case c == '-' || c == '–' || c == ':' || c == ')':
			hasDash = true
		case c == '(' || c == '[':
			hasDash = false
		case c == ' ' && isBesideDash(text[start:at], text[at:]):
		case separates(c), c == '/' && hasDash:
			return at
		}
	}
	return len(text)
}

// isBesideDash reports whether the space that starts rest is one of the two in "6 - 4".
func isBesideDash(before, rest string) bool {
	return strings.HasPrefix(rest, " - ") || strings.HasPrefix(rest, " – ") ||
		strings.HasSuffix(before, " -") || strings.HasSuffix(before, " –")
}

// plain undoes what typists and word processors do to a dash.
func plain(part string) string {
	return strings.Map(func(c rune) rune {
		switch c {
		case ' ':
			return -1
		case '–', '—', '−', '‐', '‑':
			return '-'
		}
		return c
	}, part)
}
