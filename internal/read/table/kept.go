package table

import (
	"bytes"
	"encoding/csv"
)

// NewRow returns an empty row of the table, for [Row.Set].
func (h *Header) NewRow() *Row { return &Row{separator: h.Separator} }

// Set makes r the row whose [Row.Text] was kept, and which starts on a line. It does not look for faults again.
func (r *Row) Set(text []byte, line int) {
	r.Line = line
	if bytes.IndexByte(text, '"') >= 0 {
		if _, result := r.unquote(text, true, MaxRow); result == wellQuoted {
			r.text = text
			return
		}
	}
	r.reset(text)
}

// With returns the row's text with one cell replaced. Only the cells that need them have quotes.
func (r *Row) With(column int, cell string) []byte {
	cells := make([]string, r.width())
	for i := range cells {
		cells[i] = string(r.Untrimmed(i))
	}
	cells[column] = cell
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = rune(r.separator)
	_ = writer.WriteAll([][]string{cells}) // a buffer takes anything
	return bytes.TrimSuffix(text.Bytes(), newline)
}
