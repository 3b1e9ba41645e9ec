package record

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// ParseInt reads a whole number of up to nine digits, which a spreadsheet may have saved
// as "1.0" or "1,00". It refuses "1.000", which may be a thousand.
func ParseInt(text []byte) (n int, ok bool) {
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

// withoutExponent spells out a whole number such as "1.5E+01". It leaves alone a large one that
// may have been rounded, as "4.45567E+21" has been.
func withoutExponent(text []byte) []byte {
	const mostToPad = 2 // of an exponent: the usual "1.23E+02" has room for any number under 1,000
	mantissa := text[:len(text)-len("E+00")]
	exponent, err := strconv.Atoi(string(text[len(text)-len("00"):]))
	first, fraction, _ := bytes.Cut(bytes.ReplaceAll(mantissa, []byte(","), []byte(".")), []byte("."))
	digit := bytes.TrimPrefix(first, []byte("-"))
	isMantissa := len(digit) == 1 && isDigit(digit[0]) && len(bytes.Trim(fraction, "0123456789")) == 0
	if err != nil || exponent < 0 || !isMantissa {
		return text
	}
	if len(fraction) < exponent && exponent <= mostToPad {
		fraction = slices.Concat(fraction, bytes.Repeat([]byte{'0'}, exponent-len(fraction)))
	}
	if len(fraction) < exponent || len(bytes.TrimRight(fraction, "0")) > exponent {
		return text
	}
	return slices.Concat(first, fraction[:exponent])
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// ParseNumber reads a decimal number with a point or a comma. Groups of three digits
// after a comma are thousands, as in "1,850".
func ParseNumber(written string) (float64, bool) {
	written = strings.TrimSpace(written)
	if isGrouped(written, ',') {
		written = strings.ReplaceAll(written, ",", "")
	}
	if strings.Trim(written, "0123456789+-.,eE") != "" { // ParseFloat would take words such as "Inf"
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
	return number, err == nil
}

// isGrouped reports whether a separator stands before every three last digits.
func isGrouped(written string, separator byte) bool {
	rest := strings.TrimPrefix(written, "-")
	for len(rest) > 4 && rest[len(rest)-4] == separator {
		rest = rest[:len(rest)-4]
		if len(rest) <= 3 {
			return rest[0] != '0'
		}
	}
	return false
}

// ParseRating reads a rating, which may have a question mark after it. Databases write 0 for none.
func ParseRating(written string) (int, bool) {
	written = strings.Trim(written, " ?")
	if len(written) > len("2389") {
		written = strings.Join(strings.Fields(written), " ") // French groups digits with a no-break space
	}
	if isGrouped(written, ',') || isGrouped(written, '.') || isGrouped(written, ' ') {
		written = written[:len(written)-4] + written[len(written)-3:]
	}
	rating, ok := ParseInt([]byte(written))
	return rating, ok && rating > 0
}
