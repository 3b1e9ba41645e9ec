package table

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
)

// Int reads a whole number of up to nine digits, which a spreadsheet may have saved
// as "1.0" or "1,00". It refuses "1.000", which may be a thousand.
func Int(text []byte) (n int, ok bool) {
	text, negative := bytes.CutPrefix(Whole(text), []byte{'-'})
	if len(text) == 0 || len(text) > 9 {
		return 0, false
	}
	for _, c := range text {
		if !isDigit(c) {
			return 0, false
		}
		n = 10*n + int(c-'0')
	}
	if negative {
		n = -n
	}
	return n, true
}

// What [Row.Smalls] gives for a cell that is no small number.
const (
	Empty = -1 - iota
	Unread
)

// Smalls reads the row's first cells, one for each number, more quickly than [Int] of each [Row.Cell].
// It takes empty cells and those of one to three bare digits, in a row with no quotes. It may leave the last ones Unread.
func (r *Row) Smalls(numbers []int16) {
	rest, separator := r.text, r.separator
	if r.quoted || isDigit(separator) {
		rest = nil
	}
	for i := range numbers {
		switch {
		case len(rest) > 2 && rest[1] == separator && isDigit(rest[0]):
			numbers[i], rest = int16(rest[0]-'0'), rest[2:]
		case len(rest) > 3 && rest[2] == separator && isDigit(rest[0]) && isDigit(rest[1]):
			numbers[i], rest = 10*int16(rest[0]-'0')+int16(rest[1]-'0'), rest[3:]
		case len(rest) > 1 && rest[0] == separator:
			numbers[i], rest = Empty, rest[1:]
		case len(rest) > 4 && rest[3] == separator && isDigit(rest[0]) && isDigit(rest[1]) && isDigit(rest[2]):
			numbers[i], rest = 100*int16(rest[0]-'0')+10*int16(rest[1]-'0')+int16(rest[2]-'0'), rest[4:]
		default:
			numbers[i] = Unread
			end := bytes.IndexByte(rest, separator)
			if end < 0 {
				end = len(rest) - 1
			}
			rest = rest[end+1:]
		}
	}
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// Whole gives the bare digits of a whole number such as "15.0", "15,00" or "1.5E+01",
// and any other text as it is. It serves columns that mix numbers and words.
func Whole(text []byte) []byte {
	if sign := len(text) - len("+00"); sign > 1 && text[sign] == '+' && text[sign-1]|0x20 == 'e' {
		return withoutExponent(text)
	}
	point := len(text) - 1
	for point > 0 && text[point] == '0' {
		point--
	}
	zeros := len(text) - 1 - point
	if point < 1 || zeros == 0 || text[point] != '.' && text[point] != ',' {
		return text
	}
	if zeros == 3 && point <= 3 && text[0] != '0' {
		return text
	}
	for i, c := range text[:point] {
		if !isDigit(c) && (c != '-' || i > 0 || point == 1) {
			return text
		}
	}
	return text[:point]
}

var scientific = regexp.MustCompile(`^(-?\d)(?:[.,](\d+))?[eE]\+(\d\d)$`)

// withoutExponent leaves alone a large number that may have been rounded, as
// "4.45567E+21" has been.
func withoutExponent(text []byte) []byte {
	const mostToPad = 2 // of an exponent: the usual "1.23E+02" has room for any number under 1,000
	parts := scientific.FindSubmatch(text)
	if parts == nil {
		return text
	}
	first, fraction := parts[1], parts[2]
	exponent, _ := strconv.Atoi(string(parts[3]))
	if len(fraction) < exponent && exponent <= mostToPad {
		fraction = slices.Concat(fraction, bytes.Repeat([]byte{'0'}, exponent-len(fraction)))
	}
	if len(fraction) < exponent || len(bytes.TrimRight(fraction, "0")) > exponent {
		return text
	}
	return slices.Concat(first, fraction[:exponent])
}
