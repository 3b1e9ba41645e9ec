package text

import (
	"bytes"
	"unicode/utf8"
)

// A Passage is part of a file, in UTF-8 and with any line endings,
// and the place where it starts. Places count characters from 1.
type Passage struct {
	Text         []byte
	Line, Column int
}

// Whole returns the passage that starts a file.
func Whole(text []byte) Passage { return Passage{Text: text, Line: 1, Column: 1} }

// From returns what is left of the passage after so many bytes.
func (p Passage) From(offset int) Passage {
	passed := p.Text[:offset]
	if offset > 0 && bytes.HasPrefix(p.Text[offset-1:], []byte("\r\n")) {
		passed = passed[:offset-1]
	}
	if lines := countLines(passed); lines > 0 {
		start := len(passed)
		for !isLineEnd(passed[start-1]) {
			start--
		}
		p.Line, p.Column, passed = p.Line+lines, 1, passed[start:]
	}
	for len(passed) > 0 {
		r, size := utf8.DecodeRune(passed)
		passed = passed[size:]
		if r != ByteOrderMark {
			p.Column++
		}
	}
	p.Text = p.Text[offset:]
	return p
}

func isLineEnd(b byte) bool { return b == '\n' || b == '\r' }

// countLinesPortably counts line endings: LF, CR LF, and CR alone.
func countLinesPortably(b []byte) int {
	lines := bytes.Count(b, []byte("\n"))
	for at := bytes.IndexByte(b, '\r'); at >= 0; at = bytes.IndexByte(b, '\r') {
		b = b[at+1:]
		if len(b) == 0 || b[0] != '\n' {
			lines++
		}
	}
	return lines
}

// An Excerpt is the part of a line around a place, short enough to show.
type Excerpt struct {
	// Before ends at the place, and After starts there.
	Before, After string
}

// How many characters an excerpt keeps on each side of its place.
const (
	excerptBefore = 60
	excerptAfter  = 30
)

// Near returns the passage from as far before a place as its excerpt reaches,
// so that a later place need not be sought from the start.
func (p Passage) Near(line, column int) Passage {
	for p.Line < line {
		end := bytes.IndexAny(p.Text, "\r\n")
		if end < 0 {
			return p
		}
		p = p.From(end + 1)
	}
	for p.Line == line && p.Column < column-excerptBefore && len(p.Text) > 0 && !isLineEnd(p.Text[0]) {
		r, size := utf8.DecodeRune(p.Text)
		p.Text = p.Text[size:]
		if r != ByteOrderMark {
			p.Column++
		}
	}
	return p
}

// Excerpt quotes a line at a column. It is zero if the passage lacks the line.
func (p Passage) Excerpt(line, column int) Excerpt {
	p = p.Near(line, column)
	if p.Line != line {
		return Excerpt{}
	}
	var before, after []rune
	cutBefore, rest := p.Column > 1, p.Text
	for at := p.Column; len(rest) > 0 && !isLineEnd(rest[0]); {
		r, size := utf8.DecodeRune(rest)
		rest = rest[size:]
		switch {
		case r == ByteOrderMark:
			continue
		case at < column:
			before = append(before, r)
		case len(before)+len(after) < excerptBefore+excerptAfter:
			after = append(after, r)
		default:
			after, rest = append(after, '…'), nil
		}
		at++
	}
	if cutBefore {
		before = append([]rune("…"), before...)
	}
	return Excerpt{Before: string(before), After: string(after)}
}
