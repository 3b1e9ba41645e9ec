package table

import (
	"bytes"
)

// What [Row.Smalls] gives for a cell that is no small number.
const (
	Empty = -1 - iota
	Unread
)

// Smalls reads the row's first cells, one for each number, more quickly than [record.ParseInt] of each [Row.Cell].
// It takes empty cells and those of one to three bare digits, in a row with no quotes. It may leave
// the last ones Unread. It returns the text after those cells, or none if the row has quotes.
func (r *Row) Smalls(numbers []int16) []byte {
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
	return rest
}

func isDigit(c byte) bool { return c-'0' <= 9 }
