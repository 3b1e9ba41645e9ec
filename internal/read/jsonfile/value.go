package jsonfile

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/read/table"
)

// A jsonField is a member of an object, with the offset of its value. The value is nil if the text ends within it.
type jsonField struct {
	name, key string
	value     json.RawMessage
	offset    int
}

// jsonFields lists the members of an object in order, as far as they can be told apart.
// Unlike the library's decoder, it takes text that is cut short, and does not check the syntax.
func jsonFields(object []byte) (members []jsonField, isObject bool) {
	rest, isObject := cutJSONMark(object, '{')
	for more := isObject; more && bytes.HasPrefix(rest, []byte(`"`)); rest, more = cutJSONMark(rest, ',') {
		size := jsonValueSize(rest)
		value, hasValue := cutJSONMark(rest[size:], ':')
		if size == 0 || !hasValue {
			break
		}
		name, _ := jsonText(rest[:size], "")
		field := jsonField{name: name, key: table.Key(name), offset: len(object) - len(value)}
		size = jsonValueSize(value)
		if size > 0 {
			field.value = value[:size]
		}
		members, rest = append(members, field), value[size:]
	}
	return members, isObject
}

// cutJSONMark passes over a mark and the space around it.
func cutJSONMark(b []byte, mark byte) (rest []byte, found bool) {
	rest, found = bytes.CutPrefix(skipJSONSpace(b), []byte{mark})
	return skipJSONSpace(rest), found
}

func skipJSONSpace(b []byte) []byte {
	for len(b) > 0 && b[0] <= ' ' {
		b = b[1:]
	}
	return b
}

// jsonValueSize returns the size of the value that b starts with, or 0 if it does not end.
func jsonValueSize(b []byte) int {
	depth, quoted := 0, false
	for at := 0; at < len(b); at++ {
		switch c := b[at]; {
		case quoted && c == '\\':
			at++
		case c == '"' && quoted && depth == 0:
			return at + 1
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case depth == 0 && (c == ',' || c == '}' || c == ']' || c <= ' '):
			return at
		case c == '}' || c == ']':
			depth--
			if depth == 0 {
				return at + 1
			}
		}
	}
	return 0
}

func jsonTextOrItself(value json.RawMessage) string {
	if s, isText := jsonText(value, ""); isText {
		return s
	}
	return string(value)
}

// jsonText reads a string, a number as it is written, null, or a list of these.
func jsonText(value json.RawMessage, joint string) (s string, ok bool) {
	if len(value) > 1 && value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		return string(value[1 : len(value)-1]), true
	}
	switch value[0] {
	case '"', 'n':
		return s, json.Unmarshal(value, &s) == nil
	case '{', 't', 'f':
		return "", false
	case '[':
		var items []json.RawMessage
		ok = joint != "" && json.Unmarshal(value, &items) == nil
		parts := make([]string, len(items))
		for i := 0; i < len(items) && ok; i++ {
			parts[i], ok = jsonText(items[i], "")
		}
		return strings.Join(parts, joint), ok
	default:
		return string(value), true
	}
}

var surrogatePair = lazy.Regexp(`(?i)^\\ud[89ab]..\\ud[c-f]`)

// offsetInJSON finds a character of the text that jsonText makes of a value.
func offsetInJSON(value []byte, character int) int {
	quoted := false
	for at := 0; at < len(value); {
		r, size := utf8.DecodeRune(value[at:])
		switch {
		case r == '"':
			quoted = !quoted
			fallthrough
		case !quoted && strings.ContainsRune("[ \t", r):
			at += size
			continue
		case r == '\\' && at+1 < len(value) && value[at+1] == 'u':
			size = len(`\u0000`)
			if surrogatePair().Match(value[at:min(at+2*size, len(value))]) {
				size *= 2
			}
		case r == '\\':
			size = len(`\n`)
		}
		character--
		if character == 0 {
			return at
		}
		at += size
	}
	return 0
}
