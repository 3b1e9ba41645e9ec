package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// IsUnsafe reports whether a character could command a terminal or reorder a line.
func IsUnsafe(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Safe returns s fit for a terminal, on one line: a tab becomes a space, and
// whatever else is unsafe is spelled out, as in \x1b.
func Safe(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, IsUnsafe) {
		return s
	}
	var safe strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			safe.WriteByte(' ')
		case IsUnsafe(r):
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// Cell returns s fit for a spreadsheet: what would start a formula gets an apostrophe before it.
// So does a formula that has one already, which lets [FromCell] tell the two apart.
func Cell(s string) string {
	s = Safe(s)
	first := strings.TrimSpace(strings.TrimLeft(s, "'"))
	if first != "" && strings.ContainsRune("=+-@", rune(first[0])) {
		return "'" + s
	}
	return s
}

// Width returns how many cells of a terminal safe text fills.
func Width(s string) (cells int) {
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			cells += 2
		default:
			cells++
		}
	}
	return cells
}

// Shorten cuts s to at most n characters and an ellipsis.
func Shorten(s string, n int) string {
	for i := range s {
		n--
		if n < 0 {
			return s[:i] + "…"
		}
	}
	return s
}

// Indent puts a margin before each line that is not empty.
func Indent(lines, margin string) string {
	var indented strings.Builder
	for line := range strings.Lines(lines) {
		if line != "\n" {
			indented.WriteString(margin)
		}
		indented.WriteString(line)
	}
	return indented.String()
}

// FromCell takes off the apostrophe that Cell puts before what would start a formula.
func FromCell(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && Cell(rest) == cell {
		return rest
	}
	return cell
}
