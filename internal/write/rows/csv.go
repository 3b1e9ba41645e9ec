package rows

import (
	"encoding/binary"
	"io"
	"strings"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write"
)

// NewCSV returns a writer of CSV with a header, in which null is an empty cell.
// It spells the lines itself, because encoding/csv needs a string for each cell and searches each for commas.
// BenchmarkCSV compares the two.
func NewCSV(out io.Writer, columns []Column) write.Writer {
	w := &csvWriter{out: out, chunk: chunkReader{columns: columns}}
	for _, column := range columns {
		w.lines = append(appendText(w.lines, column.Name), ',')
	}
	w.lines[len(w.lines)-1] = '\n'
	return w
}

type csvWriter struct {
	out   io.Writer
	chunk chunkReader
	// lines are those not yet written.
	lines []byte
	// parts are those of each line of the present record, and repeated holds their text.
	parts    []linePart
	repeated []byte
}

// A linePart is cells that are the same in all of a record's rows, and then one that is not, if there is one left.
type linePart struct {
	repeated []byte
	vector   *Vector
}

// mostPending is how many bytes of one record's lines may wait to be written.
const mostPending = 64 << 10

func (w *csvWriter) Write(record write.Encoded) error {
	rows := w.chunk.read(record)
	if rows > 0 {
		w.spellRepeatedCells()
	}
	for range rows {
		w.addLine()
		if len(w.lines) < mostPending {
			continue
		}
		if err := w.flush(); err != nil {
			return err
		}
	}
	return w.flush()
}

func (w *csvWriter) spellRepeatedCells() {
	w.parts, w.repeated = w.parts[:0], w.repeated[:0]
	start := 0
	for i := range w.chunk.vectors {
		if i > 0 {
			w.repeated = append(w.repeated, ',')
		}
		if vector := &w.chunk.vectors[i]; vector.isRepeated() {
			w.repeated = appendNextCell(w.repeated, vector)
		} else {
			w.parts = append(w.parts, linePart{w.repeated[start:], vector})
			start = len(w.repeated)
		}
	}
	w.parts = append(w.parts, linePart{repeated: w.repeated[start:]})
}

func (w *csvWriter) addLine() {
	lines := w.lines
	for _, part := range w.parts {
		lines = append(lines, part.repeated...)
		if part.vector != nil {
			lines = appendNextCell(lines, part.vector)
		}
	}
	if len(lines) == len(w.lines) {
		lines = append(lines, `""`...) // readers pass over an empty line
	}
	lines = append(lines, '\n')
	w.lines = lines
}

// Close has only the header of an empty table left to write.
func (w *csvWriter) Close() error { return w.flush() }

func (w *csvWriter) flush() error {
	_, err := w.out.Write(w.lines)
	w.lines = w.lines[:0]
	return err
}

func appendNextCell(line []byte, vector *Vector) []byte {
	switch encoded := vector.next(); {
	case encoded == nil:
		return line
	case vector.kind == Notation:
		return append(line, encoded[countSize:]...)
	case vector.kind.IsText():
		return appendText(line, string(encoded[countSize:]))
	default:
		return Value{kind: vector.kind, bits: binary.LittleEndian.Uint64(encoded)}.appendSpelled(line)
	}
}

func appendText(line []byte, cell string) []byte {
	cell = text.Cell(cell)
	if strings.ContainsAny(cell, `",`) {
		cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return append(line, cell...)
}
