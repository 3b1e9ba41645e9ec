package sgf

import (
	"bytes"
	"strings"

	"github.com/referee/referee/ruling"
)

// An SGF game is a tree in brackets, (;SZ[15];B[hh](;W[ih])(;W[hi])), whose first branches are its main line.

// An sgfValue is one value of a property, with the offset of its opening bracket.
type sgfValue struct {
	property, text string
	at             int
}

// splitSGF is a [bufio.SplitFunc] that gives each game, with whatever stands before it.
func splitSGF(data []byte, atEOF bool) (advance int, token []byte, err error) {
	for at, depth := 0, 0; at < len(data); at++ {
		switch c := data[at]; {
		case c == '[' && depth > 0:
			at += sgfValueSize(data[at+1:])
		case c == '(':
			depth++
		case c == ')' && depth == 1:
			return at + 1, data[:at+1], nil
		case c == ')' && depth > 1:
			depth--
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// sgfMainLine returns the values along the first branches of a tree, and checks the syntax of the rest.
// The offset is that of the fault, if there is one.
func sgfMainLine(tree []byte) (values []sgfValue, offset int, fault *ruling.Fault) {
	depth, inMainLine := 0, true
	property, hasValue := "", true
	for at := 0; at < len(tree); at++ {
		switch c := tree[at]; {
		case c <= ' ':
		case 'a' <= c && c <= 'z' && at+1 < len(tree) && tree[at+1] >= 'A': // old files write AddBlack for AB
		case 'A' <= c && c <= 'Z' && len(property) < 16:
			if hasValue {
				property, hasValue = "", false
			}
			property += string(c)
		case c == '[' && property != "":
			size := sgfValueSize(tree[at+1:])
			if inMainLine {
				value := sgfEscapes.Replace(string(tree[at+1 : max(at+size, at+1)]))
				values = append(values, sgfValue{property, strings.TrimSpace(value), at})
			}
			at, hasValue = at+size, true
		case !hasValue:
			return values, at, ruling.Errorf(ruling.Syntax, "the property %s has no value in square brackets", property)
		case c == ';':
			property = ""
		case c == '(':
			depth, property = depth+1, ""
		case c == ')':
			depth, property, inMainLine = depth-1, "", false
		default:
			return values, at, ruling.Errorf(ruling.Syntax, "here SGF needs a property, such as B[hh]")
		}
	}
	if depth > 0 {
		return values, len(bytes.TrimSpace(tree)),
			ruling.Errorf(ruling.Syntax, "the game is cut short: its bracket is never closed")
	}
	return values, 0, nil
}

// sgfValueSize returns the size of a value with its closing bracket.
func sgfValueSize(b []byte) (size int) {
	for ; size < len(b) && b[size] != ']'; size++ {
		if b[size] == '\\' {
			size++
		}
	}
	return min(size+1, len(b))
}

var sgfEscapes = strings.NewReplacer(`\\`, `\`, "\\\n", "", `\`, "")
