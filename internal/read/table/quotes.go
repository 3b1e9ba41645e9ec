package table

import "bytes"

// A quoting says what came of splitting a row that has quotes.
type quoting int

const (
	wellQuoted quoting = iota
	unclosed           // a quote opens a cell, and nothing closes it
	trailing           // text follows the quote that closes a cell
	needsMore          // the text ends before the row does
)

// unquote splits the first row of text, and returns its size with no line end; for
// a bad row, it returns the offset of the quote at fault. A quote opens a cell only
// at its start, and anywhere else is a character like any other. A row may run on
// to more lines, but not past the given number of cells. If text is not whole,
// more of it may follow.
func (r *Row) unquote(text []byte, whole bool, cells int) (size int, result quoting) {
	r.quoted, r.separators, r.cells, r.unquoted = true, r.separators[:0], r.cells[:0], r.unquoted[:0]
	runsOn := -1 // the first quote that holds a line end
	for at := 0; ; at++ {
		c := cell{from: int32(len(r.unquoted)), at: int32(at)}
		if opening := r.skipSpaces(text, at); opening < len(text) && text[opening] == '"' {
			c.at, c.inQuotes = int32(opening+1), true
			closing := r.copyQuoted(text, opening+1)
			if closing < 0 {
				if !whole {
					return opening, needsMore
				}
				return firstOf(runsOn, opening), unclosed
			}
			if runsOn < 0 && bytes.IndexByte(text[opening:closing], '\n') >= 0 {
				runsOn = opening
			}
			at = r.skipSpaces(text, closing+1)
			if at < len(text) && text[at] != r.separator && text[at] != '\n' {
				if runsOn >= 0 {
					return runsOn, unclosed
				}
				return closing, trailing
			}
		} else {
			for at < len(text) && text[at] != r.separator && text[at] != '\n' {
				at++
			}
			r.unquoted = append(r.unquoted, text[c.at:at]...)
		}
		c.to = int32(len(r.unquoted))
		r.cells = append(r.cells, c)
		switch {
		case runsOn >= 0 && len(r.cells) > cells:
			return runsOn, unclosed
		case at == len(text) && !whole:
			return firstOf(runsOn, at), needsMore
		case at == len(text) || text[at] == '\n':
			return at, wellQuoted
		}
	}
}

// firstOf returns the earlier offset, unless there is none.
func firstOf(earlier, later int) int {
	if earlier >= 0 {
		return earlier
	}
	return later
}

func (r *Row) skipSpaces(text []byte, at int) int {
	for at < len(text) && (text[at] == ' ' || text[at] == '\t') && text[at] != r.separator {
		at++
	}
	return at
}

// copyQuoted copies a quoted cell, and returns the offset of its closing quote, or -1.
func (r *Row) copyQuoted(text []byte, at int) int {
	for {
		n := bytes.IndexByte(text[at:], '"')
		if n < 0 {
			return -1
		}
		r.unquoted = append(r.unquoted, text[at:at+n]...)
		at += n
		if at+1 == len(text) || text[at+1] != '"' {
			return at
		}
		r.unquoted = append(r.unquoted, '"')
		at += 2
	}
}
