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
// A cell is left Unread unless it is Empty or has one to three bare digits, in a row with no quotes.
func (r *Row) Smalls(numbers []int16) {
	text, separator := r.text, r.separator
	i, at := 0, 0
	for isBare := !r.quoted && !isDigit(separator); isBare && i < len(numbers) && at < len(text); i++ {
		if at+1 < len(text) && text[at+1] == separator && isDigit(text[at]) { // as most are
			numbers[i], at = int16(text[at]-'0'), at+2
			continue
		}
		from, n := at, int16(0)
		for ; at < len(text) && isDigit(text[at]); at++ {
			n = 10*n + int16(text[at]-'0')
		}
		if at < len(text) && text[at] != separator || at-from > 3 {
			others := bytes.IndexByte(text[at:], separator)
			if others < 0 {
				break
			}
			n, at = Unread, at+others
		} else if at == from {
			n = Empty
		}
		numbers[i], at = n, at+1
	}
	for ; i < len(numbers); i++ {
		numbers[i] = Unread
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
