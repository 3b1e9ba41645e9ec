// Package table reads delimited tables as people save them, quickly and a row at
// a time. Its input is UTF-8 with LF line ends.
//
// [Sniff] finds the header in the start of a file, and a [Reader] then gives
// the rows below it. A bad row comes with its fault, and never costs the next.
package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/ruling"
)

const (
	// SniffSize is how much of a file Sniff looks at.
	SniffSize = 64 << 10
	// MaxTitleLines is how many lines with text may stand above the header.
	MaxTitleLines = 30
	// MaxRow is the most bytes in a row. A longer one is a fault, and is not held.
	MaxRow = 1 << 20
)

// A Header is the row that names a table's columns.
type Header struct {
	// Names are as written, less quotes and surrounding spaces.
	Names     []string
	Separator byte
	// Line is where the header starts, from 1.
	Line int
	// End is the offset of the byte after the header, which is on the line NextLine.
	End, NextLine int

	keys []string
	// named counts the columns up to the last one with a name.
	named int
	text  []byte
	start int
}

// AsFirstRow serves a table with no header: it returns one that gives these names
// to the columns, and below which the sniffed row is the first.
func (h *Header) AsFirstRow(names ...string) *Header {
	given := &Header{Names: names, Separator: h.Separator, named: len(names)}
	given.Line, given.NextLine, given.End = h.Line, h.Line, h.start
	for _, name := range names {
		given.keys = append(given.keys, Key(name))
	}
	return given
}

// Key is what is left of a name without its letter case, spaces, hyphens and
// underscores, so that "Match ID" finds match_id.
func Key(name string) string {
	if !strings.ContainsFunc(name, func(c rune) bool { return c < '.' || c > ':' }) {
		return name // a number, as most cells are in the rows that are tried as a header
	}
	return strings.Map(func(c rune) rune {
		if unicode.IsSpace(c) || c == '_' || c == '-' {
			return -1
		}
		return unicode.ToLower(c)
	}, name)
}

// Index returns the column of the first of these names that the table has, or -1.
// Letter case, spaces, hyphens and underscores do not count.
func (h *Header) Index(names ...string) int {
	for _, name := range names {
		if i := slices.Index(h.keys, Key(name)); i >= 0 && h.keys[i] != "" {
			return i
		}
	}
	return -1
}

// Has reports whether the table has all of these columns.
func (h *Header) Has(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return h.Index(name) < 0 })
}

// Unique returns a fault if two columns share one of these names, since nothing
// says which of them to read.
func (h *Header) Unique(names ...string) error {
	for _, name := range names {
		first := h.Index(name)
		if first < 0 {
			continue
		}
		if gap := slices.Index(h.keys[first+1:], h.keys[first]); gap >= 0 {
			fault := ruling.Errorf(ruling.BadRecord,
				"columns %d and %d are both named %q: rename or remove one", first+1, first+gap+2, h.Names[first])
			fault.Line = h.Line
			return fault
		}
	}
	return nil
}

// Text returns the header as it was written. One that [Header.AsFirstRow] made has none.
func (h *Header) Text() []byte { return h.text }
