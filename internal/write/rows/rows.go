// Package rows writes typed tables, as CSV or Parquet.
//
// Both take the rows of a record in one compact form: each field as text, followed by
// [End]. An empty field is null. The columns source and record come first in every
// table, and the writer fills them in.
package rows

import (
	"bytes"
	"strings"

	"github.com/referee/referee/internal/swar"
)

// End ends a field. UTF-8 never has this byte.
const End = 0xff

// A Type is that of a column's values.
type Type int

// The types.
const (
	// Text comes from a user, so a spreadsheet must not take it for a formula.
	Text Type = iota
	// Notation is Referee's own, such as a move or a score, and has no quote or comma.
	Notation
	JSON
	Integer
	Number
	Boolean
)

// A Column is a name with a type.
type Column struct {
	Name string
	Type Type
	// Required means that no value is null.
	Required bool
}

// Append adds fields to a row.
func Append(row []byte, fields ...string) []byte {
	for _, field := range fields {
		if strings.IndexByte(field, End) >= 0 {
			field = strings.ToValidUTF8(field, "\ufffd")
		}
		row = append(append(row, field...), End)
	}
	return row
}

// cut takes the first field off some rows.
func cut(rows []byte) (field, rest []byte) {
	if len(rows) >= 8 { // most fields are short
		if end := swar.First(swar.Equal(swar.Load(rows, 0), End)); end < 8 {
			return rows[:end], rows[end+1:]
		}
	}
	end := bytes.IndexByte(rows, End)
	return rows[:end], rows[end+1:]
}
