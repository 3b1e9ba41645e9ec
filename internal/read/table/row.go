package table

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/referee/referee/ruling"
)

var newline = []byte{'\n'}

// A Row is borrowed from its Reader: it, and the bytes that it gives, are good
// until the next call of Next. A column that the row lacks, such as -1, is empty.
type Row struct {
	// Line is where the row starts, from 1.
	Line int
	// Fault is nil unless the row is ragged, badly quoted or too long. Its cells
	// can still be read, for a name to report it under, but cannot be trusted.
	Fault *ruling.Fault

	text      []byte
	separator byte

	// A row with no quotes is split only as far as it is read. Cell i lies between
	// separators[i] and separators[i+1], and scanned bytes of text have been looked at.
	separators []int32
	scanned    int

	// A row with quotes is split at once, and its cells are copied to unquoted.
	quoted   bool
	cells    []cell
	unquoted []byte
}

// A cell lies at unquoted[from:to], and its first character at text[at].
type cell struct {
	from, to, at int32
	inQuotes     bool
}

func (r *Row) reset(text []byte) {
	r.text, r.quoted, r.scanned = text, false, 0
	r.separators = append(r.separators[:0], -1)
}

// Clone returns a copy of the row that may be kept, or handed to another goroutine.
func (r *Row) Clone() *Row {
	clone := *r
	const usualWidth = 20
	clone.text, clone.separators = slices.Clone(r.text), append(make([]int32, 0, usualWidth), r.separators...)
	clone.cells, clone.unquoted = nil, nil
	if r.quoted {
		clone.cells, clone.unquoted = slices.Clone(r.cells), slices.Clone(r.unquoted)
	}
	return &clone
}

// Text returns the whole row as it was written, with no line end.
func (r *Row) Text() []byte { return r.text }

// Cell returns a cell's text, less quotes and surrounding spaces.
func (r *Row) Cell(i int) []byte {
	if i >= 0 && (i+1 < len(r.separators) || !r.quoted && r.splitTo(i)) {
		text := r.text[r.separators[i]+1 : r.separators[i+1]]
		if n := len(text); n == 0 || isPlain(text[0]) && isPlain(text[n-1]) {
			return text
		}
	}
	return bytes.TrimSpace(r.Untrimmed(i))
}

// isPlain reports whether a byte is ASCII, and neither a space nor a control.
func isPlain(c byte) bool { return c-'!' < utf8.RuneSelf-'!' }

// String returns a copy of Cell, which may be kept.
func (r *Row) String(i int) string { return string(r.Cell(i)) }

// Untrimmed returns a cell's text with its surrounding spaces.
func (r *Row) Untrimmed(i int) []byte {
	if r.quoted {
		if uint(i) >= uint(len(r.cells)) {
			return nil
		}
		return r.unquoted[r.cells[i].from:r.cells[i].to]
	}
	if i < 0 || i+1 >= len(r.separators) && !r.splitTo(i) {
		return nil
	}
	return r.text[r.separators[i]+1 : r.separators[i+1]]
}

// Place returns the line and column, in characters from 1, at which Cell(i) starts.
func (r *Row) Place(i int) (line, column int) { return r.PlaceIn(i, 0) }

// PlaceIn returns the line and column of the byte at an offset in Cell(i). For a
// column that the row lacks, it is the end of the row.
func (r *Row) PlaceIn(i, offset int) (line, column int) {
	untrimmed := r.Untrimmed(i)
	if trimmed := bytes.TrimSpace(untrimmed); len(trimmed) > 0 {
		offset += bytes.Index(untrimmed, trimmed)
	}
	offset = min(offset, len(untrimmed))
	at := len(r.text)
	switch {
	case i < 0:
	case !r.quoted && i+1 < len(r.separators):
		at = int(r.separators[i]) + 1 + offset
	case r.quoted && i < len(r.cells):
		at = int(r.cells[i].at) + offset
		if r.cells[i].inQuotes {
			at += bytes.Count(untrimmed[:offset], []byte{'"'})
		}
	}
	return r.placeOf(at)
}

func (r *Row) placeOf(at int) (line, column int) {
	before := r.text[:min(at, len(r.text))]
	return r.Line + bytes.Count(before, newline), utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}

// At gives a fault the place of cell i, and that cell's text if it has none.
func (r *Row) At(i int, fault *ruling.Fault) *ruling.Fault {
	fault.Line, fault.Column = r.Place(i)
	if fault.Text == "" {
		fault.Text = excerpt(r.Cell(i))
	}
	return fault
}

// excerpt copies as much of some text as is worth showing in a fault.
func excerpt(text []byte) string {
	const most = 60
	if len(text) <= most {
		return string(text)
	}
	return string(bytes.ToValidUTF8(text[:most], nil)) + "…"
}

// width counts the row's cells.
func (r *Row) width() int {
	if r.quoted {
		return len(r.cells)
	}
	return bytes.Count(r.text, []byte{r.separator}) + 1
}

// emptyFrom reports whether cell i and all after it, of width in all, are empty.
func (r *Row) emptyFrom(i, width int) bool {
	for ; i < width; i++ {
		if len(r.Cell(i)) > 0 {
			return false
		}
	}
	return true
}
