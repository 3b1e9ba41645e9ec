package table

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// Sniff finds the header in the start of a file: the first row that recognise
// accepts, split at commas, semicolons or tabs, or at what Excel's "sep=" line
// says. Whatever stands above it is a title. A row that is refused must not be kept.
func Sniff(head []byte, recognise func(*Header) bool) (*Header, bool) {
	head = head[:min(len(head), SniffSize)]
	separators := []byte(",;\t")
	var splitter headerSplitter
	offset, number, titles := 0, 0, 0
	for line := range bytes.Lines(head) {
		start := offset
		offset, number = offset+len(line), number+1
		if titles > MaxTitleLines || offset == SniffSize && line[len(line)-1] != '\n' {
			break
		}
		if separator, ok := declaredSeparator(line); ok {
			separators = []byte{separator}
			continue
		}
		if len(bytes.Trim(line, ",;\" \t\n")) == 0 {
			continue
		}
		for _, h := range splitter.splitEachWay(head[start:], separators) {
			h.Line, h.NextLine, h.start, h.End = number, number+h.NextLine, start, start+h.End
			if recognise(h) {
				return h, true
			}
		}
		titles++
	}
	return nil, false
}

// Guess returns the row that looks most like a header, for a message about a table
// that nothing recognises: the first of those with the most names, two or more.
func Guess(head []byte) (*Header, bool) {
	most := 2
	Sniff(head, func(h *Header) bool {
		most = max(most, h.words())
		return false
	})
	return Sniff(head, func(h *Header) bool { return h.words() == most })
}

// words counts the names that have a letter.
func (h *Header) words() (n int) {
	for _, key := range h.keys {
		if strings.ContainsFunc(key, unicode.IsLetter) {
			n++
		}
	}
	return n
}

// declaredSeparator reads a line such as "sep=;".
func declaredSeparator(line []byte) (separator byte, ok bool) {
	line = bytes.Trim(line, "\" \n")
	const prefix = "sep="
	if len(line) <= len(prefix) || !bytes.EqualFold(line[:len(prefix)], []byte(prefix)) {
		return 0, false
	}
	separator = line[len(prefix)]
	padding := bytes.Trim(line[len(prefix)+1:], "\",;\t")
	return separator, len(padding) == 0 && separator < 0x80 && separator != '"'
}

// A headerSplitter uses the same memory for each line, as most formats refuse them all.
type headerSplitter struct {
	row     Row
	headers [3]Header
}

// splitEachWay splits the first row of text at each separator, most columns first.
// Their End and NextLine are counted from the start of text.
func (s *headerSplitter) splitEachWay(text, separators []byte) []*Header {
	row, all := &s.row, make([]*Header, 0, len(s.headers))
	line, _, _ := bytes.Cut(text, newline)
	for _, row.separator = range separators {
		if len(all) > 0 && bytes.IndexByte(line, row.separator) < 0 && bytes.IndexByte(line, '"') < 0 {
			continue // it would give one cell
		}
		size, result := row.unquote(text, true, SniffSize)
		if result != wellQuoted || len(all) > 0 && len(row.cells) == 1 {
			continue
		}
		h := &s.headers[len(all)]
		*h = Header{Names: h.Names[:0], keys: h.keys[:0], text: append(h.text[:0], text[:size]...)}
		h.Separator, h.End = row.separator, min(size+1, len(text))
		h.NextLine = bytes.Count(h.text, newline) + 1
		unquoted := string(row.unquoted)
		for i, cell := range row.cells {
			name := strings.TrimSpace(unquoted[cell.from:cell.to])
			h.Names, h.keys = append(h.Names, name), append(h.keys, Key(name))
			if name != "" {
				h.named = i + 1
			}
		}
		all = append(all, h)
	}
	slices.SortStableFunc(all, func(a, b *Header) int { return len(b.Names) - len(a.Names) })
	if len(all) > 1 && len(all[len(all)-1].Names) == 1 {
		all = all[:len(all)-1]
	}
	return all
}
