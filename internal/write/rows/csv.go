package rows

import (
	"io"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write"
)

// NewCSV returns a writer of CSV with a header, in which null is an empty cell.
func NewCSV(out io.Writer, columns []Column) write.Writer {
	lines := []byte("source,record")
	for _, column := range columns {
		lines = append(append(lines, ','), column.Name...)
	}
	return &csvWriter{out: out, columns: columns, lines: append(lines, '\n')}
}

type csvWriter struct {
	out     io.Writer
	columns []Column
	// lines are those not yet written.
	lines []byte
}

func (w *csvWriter) Write(record write.Encoded) error {
	place := strconv.AppendInt(append(appendCell(nil, record.Source), ','), int64(record.Record), 10)
	for rest := record.Text; len(rest) > 0; {
		w.lines = append(w.lines, place...)
		for _, column := range w.columns {
			var field []byte
			field, rest = cut(rest)
			w.lines = append(w.lines, ',')
			if column.Type == Text || column.Type == JSON {
				w.lines = appendCell(w.lines, string(field))
			} else {
				w.lines = append(w.lines, field...)
			}
		}
		w.lines = append(w.lines, '\n')
	}
	return w.Close()
}

// Close has only the header of an empty table left to write.
func (w *csvWriter) Close() error {
	_, err := w.out.Write(w.lines)
	w.lines = w.lines[:0]
	return err
}

// appendCell quotes as encoding/csv does, which cannot append to a line.
func appendCell(line []byte, cell string) []byte {
	cell = text.Cell(cell)
	if strings.ContainsAny(cell, `",`) {
		cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return append(line, cell...)
}
