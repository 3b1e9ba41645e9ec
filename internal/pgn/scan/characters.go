package scan

import (
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/internal/text"
)

// endOfFileMark is what DOS programs put after the last line.
const endOfFileMark = 0x1a

func isDigit(c byte) bool   { return c-'0' <= 9 }
func isLetter(c byte) bool  { return c|0x20-'a' < 26 }
func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

// blankAt returns the size of the white space that b starts with, if it is no line ending.
func blankAt(b []byte) int {
	switch {
	case len(b) == 0:
		return 0
	case b[0] < utf8.RuneSelf:
		if c := b[0]; c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == endOfFileMark {
			return 1
		}
		return 0
	}
	if r, size := utf8.DecodeRune(b); unicode.IsSpace(r) || r == text.ByteOrderMark || r == '\u200b' || r == '\u200e' {
		return size
	}
	return 0
}

// blanksAt returns the size of all the white space that b starts with, up to a line ending.
func blanksAt(b []byte) (size int) {
	for width := blankAt(b); width > 0; width = blankAt(b[size:]) {
		size += width
	}
	return size
}

// gapAt is blanksAt, but passes over one line ending too.
func gapAt(b []byte) int {
	if len(b) > 0 && b[0] > ' ' && b[0] < utf8.RuneSelf {
		return 0
	}
	size := blanksAt(b)
	switch rest := b[size:]; {
	case hasPrefix(rest, "\r\n"):
		size += 2
	case len(rest) > 0 && isLineEnd(rest[0]):
		size++
	}
	return size + blanksAt(b[size:])
}

// lineAt returns the size of the line that b starts with, without its ending.
func lineAt(b []byte) int {
	for i, c := range b {
		if isLineEnd(c) {
			return i
		}
	}
	return len(b)
}

// dotsAt returns the size of the dots and ellipses that b starts with.
func dotsAt(b []byte) (size int) {
	for size < len(b) {
		r, width := utf8.DecodeRune(b[size:])
		if r != '.' && r != '…' {
			break
		}
		size += width
	}
	return size
}

// isBracketedPromotion reports whether b starts with a last rank and a piece in brackets, as in "8(Q)".
func isBracketedPromotion(b []byte) bool {
	return len(b) >= len("8(Q)") && (b[0] == '1' || b[0] == '8') && b[1] == '(' && isLetter(b[2]) && b[3] == ')'
}

// wordAt returns the size of the word that b starts with.
func wordAt(b []byte) (size int) {
	for size < len(b) {
		switch c := b[size]; {
		case c == '(' && size > 1 && isBracketedPromotion(b[size-1:]):
			size += len("(Q)")
		case endsWord[c] || c >= utf8.RuneSelf && blankAt(b[size:]) > 0:
			return size
		case c >= utf8.RuneSelf:
			_, width := utf8.DecodeRune(b[size:])
			size += width
		default:
			size++
		}
	}
	return size
}

var endsWord = bytesUpTo(' ', "{}()[;,$*")

// bytesUpTo returns the set of the bytes from 0 to the last, and of some others.
func bytesUpTo(last byte, others string) (set [256]bool) {
	for c := range last + 1 {
		set[c] = true
	}
	for _, c := range []byte(others) {
		set[c] = true
	}
	return set
}
