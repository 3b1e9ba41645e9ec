package scan

import (
	"unicode/utf8"

	"github.com/referee/referee/internal/text"
)

// AppendTag writes a tag and its line ending. What a name cannot hold becomes an
// underscore, and a control character in the value becomes a space.
func AppendTag(dst []byte, name, value string) []byte {
	dst = append(append(dst, '['), TagName(name)...)
	dst = append(dst, ' ', '"')
	plain := 0
	for i, c := range []byte(value) {
		switch {
		case !needsCare[c]:
		case c < ' ':
			dst, plain = append(append(dst, value[plain:i]...), ' '), i+1
		default:
			dst, plain = append(append(dst, value[plain:i]...), '\\'), i
		}
	}
	dst = append(dst, value[plain:]...)
	return append(dst, '"', ']', '\n')
}

// needsCare has the bytes that a value cannot hold as they are.
var needsCare = bytesUpTo(' '-1, `"\`)

// TagName makes a name that a tag can have of a column's, which may be long, start with a digit, or hold spaces.
func TagName(name string) string {
	const longest = 200
	if name == "" || name[0]|0x20-'a' >= 26 && name[0] < utf8.RuneSelf {
		name = "Tag" + name
	}
	if len(name) > longest {
		name = text.Shorten(name, longest)
	}
	for i := range len(name) {
		if endsTagName[name[i]] {
			name = name[:i] + "_" + name[i+1:]
		}
	}
	return name
}

var endsTagName = bytesUpTo(' ', `"[]`)
