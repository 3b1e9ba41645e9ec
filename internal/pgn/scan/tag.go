package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

// quotes are the marks that people and word processors put around a value.
const quotes = `"“”„`

// maxName is the most characters that the standard allows in a tag's name.
const maxName = 255

// continuesName reports whether b starts with a character that a tag's name may have.
func continuesName(b []byte) bool {
	return len(b) > 0 && b[0] > ' ' && b[0] != ']' && b[0] != '[' && blankAt(b) == 0 && quoteAt(b) == 0
}

// tagNameAt reads a bracket and a name, and returns where what follows them
// starts. A name that is too long is none.
func tagNameAt(b []byte) (name []byte, size int) {
	if len(b) == 0 || b[0] != '[' {
		return nil, 0
	}
	start := 1 + gapAt(b[1:])
	end := start
	for length := 0; continuesName(b[end:]); length++ {
		if length == maxName {
			return nil, 0
		}
		_, width := utf8.DecodeRune(b[end:])
		end += width
	}
	if value := end + gapAt(b[end:]); quoteAt(b[value:]) > 0 {
		return b[start:end], value
	}
	return b[start:end], end + blanksAt(b[end:])
}

// opensTag is the test for a tag where one is expected.
func opensTag(b []byte) bool {
	if !hasPrefix(b, "[") {
		return false
	}
	name := 1 + gapAt(b[1:])
	return name < len(b) && isLetter(b[name])
}

// isTag is the test for a tag among moves or comments, where brackets have other uses.
func isTag(b []byte) bool {
	_, size := tagNameAt(b)
	return opensTag(b) && quoteAt(b[size:]) > 0
}

func isTagLine(b []byte) bool { return isTag(b[blanksAt(b):]) }

func quoteAt(b []byte) int {
	if r, size := utf8.DecodeRune(b); strings.ContainsRune(quotes, r) {
		return size
	}
	return 0
}

func (s *Scanner) scanTag(afterBlankLine bool) Kind {
	name, size := tagNameAt(s.rest())
	if s.startsAnotherRecord(name, afterBlankLine) {
		return End
	}
	s.phase = inTags
	if len(name) == 0 {
		return s.scanLine(BrokenTag)
	}
	start := s.at + bytes.Index(s.rest(), name)
	s.Token.Name = name
	s.names = append(s.names[:min(len(s.names), maxNames)], PlainTag{Start: start - len("["), NameEnd: start + len(name)})
	s.at += size
	opening := quoteAt(s.rest())
	value, size := standardValueAt(s.rest())
	s.at += opening
	s.Token.ValueStart = s.at
	if size == 0 {
		value, size = looseValueAt(s.rest())
	}
	if opening > 0 && size > 0 {
		s.Token.Value, s.Token.Irregular = value, opening > 1 || hasStrayQuote(value)
		s.at += size
		return Tag
	}

	// With a quote or the bracket missing, the value is still plain if the other ends it.
	s.scanLine(Tag)
	value, bracketed := bytes.CutSuffix(bytes.TrimRight(s.Token.Value, " \t"), []byte("]"))
	s.Token.Value, s.Token.Irregular = value, true
	for _, quote := range [...]string{`"`, "”", "“"} {
		if unquoted, quoted := bytes.CutSuffix(value, []byte(quote)); quoted {
			s.Token.Value = unquoted
			return Tag
		}
	}
	if !bracketed {
		return BrokenTag
	}
	return Tag
}

// maxNames bounds the work of looking for a repeated tag.
const maxNames = 64

// startsAnotherRecord reports whether a tag follows a record that has nothing but tags.
func (s *Scanner) startsAnotherRecord(name []byte, afterBlankLine bool) bool {
	if string(name) == "Event" && s.Token.Kind == BrokenTag {
		return true
	}
	return (afterBlankLine || string(name) == "Event" && len(s.names) > 1) &&
		slices.ContainsFunc(s.names, func(earlier PlainTag) bool { return bytes.Equal(earlier.Name(s.text), name) })
}

// standardValueAt reads from a straight quote to the next with no escape, if a
// bracket follows that. The size leaves out the opening quote.
func standardValueAt(b []byte) (value []byte, size int) {
	b, quoted := bytes.CutPrefix(b, []byte(`"`))
	for i := 0; quoted && i < len(b) && !isLineEnd(b[i]); i++ {
		switch rest := b[i:]; {
		case hasPrefix(rest, `"]`):
			return b[:i], i + len(`"]`)
		case rest[0] == '"':
			return nil, 0
		case hasPrefix(rest, `\"`), hasPrefix(rest, `\\`):
			i++
		}
	}
	return nil, 0
}

// looseValueAt reads up to a quote on the same line, and a bracket. One that is escaped
// counts only if a tag or no other follows, since people end values with a backslash.
func looseValueAt(b []byte) (value []byte, size int) {
	escaped := false
	for i := 0; i < len(b) && !isLineEnd(b[i]); i++ {
		if b[i] == '"' {
			if end := i + 1 + gapAt(b[i+1:]); end < len(b) && b[end] == ']' {
				value, size = b[:i], end+1
				if !escaped || isTagLine(b[size:]) {
					break
				}
			}
		}
		escaped = b[i] == '\\' && !escaped
	}
	return value, size
}

func hasStrayQuote(value []byte) bool {
	return bytes.Count(value, []byte(`"`)) > bytes.Count(value, []byte(`\"`))
}
