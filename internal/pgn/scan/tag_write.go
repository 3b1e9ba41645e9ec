package scan

import (
	"slices"
	"unicode/utf8"

	"github.com/referee/referee/internal/text"
)

// AppendTag writes a tag and its line ending. What a name cannot hold becomes an
// underscore, and a control character in the value becomes a space.
func AppendTag(dst []byte, name, value string) []byte {
	dst = append(dst, '[')
	dst = append(dst, TagName(name)...)
	dst = append(dst, ' ', '"')
	plain := 0
	for i, c := range []byte(value) {
		if c == '"' || c == '\\' {
			dst, plain = append(append(dst, value[plain:i]...), '\\'), i
		} else if c < ' ' {
			dst, plain = append(append(dst, value[plain:i]...), ' '), i+1
		}
	}
	dst = append(dst, value[plain:]...)
	return append(dst, '"', ']', '\n')
}

// TagName makes a name that a tag can have of a column's, which may be long, start with a digit, or hold spaces.
func TagName(name string) string {
	const longest = 200
	if name == "" || name[0]|0x20-'a' >= 26 && name[0] < utf8.RuneSelf {
		name = "Tag" + name
	}
	if len(name) > longest {
		name = text.Shorten(name, longest)
	}
	if !slices.ContainsFunc([]byte(name), endsTagName) {
		return name
	}
	plain := []byte(name)
	for i, c := range plain {
		if endsTagName(c) {
			plain[i] = '_'
		}
	}
	return string(plain)
}

func endsTagName(c byte) bool { return c <= ' ' || c == '"' || c == '[' || c == ']' }
