// Package rows writes typed tables, as CSV or Parquet.
//
// Workers encode the rows of one record as a chunk, which is plain bytes and so can wait in a temporary file.
// A chunk has the number of its rows, and then a vector for each column. A vector has:
//
//   - its number of cells. If that is less than the number of rows, the cells repeat, and all or none are null;
//   - the size of its values in bytes;
//   - a byte for each cell, which is 0 for null and otherwise 1;
//   - the values that are not null. Text follows its size, and any other value takes eight bytes.
//
// Counts and sizes take four bytes, and all is little-endian, so the values are as Parquet stores them.
package rows

import (
	"encoding/binary"
	"math"

	"github.com/referee/referee/internal/write"
)

// A Column is a name with a type.
type Column struct {
	Name string
	Type Type
	// Repeats means that many rows in turn have the same value.
	Repeats bool
	// Positions means that each value is much like the one above, as the positions of a game are.
	Positions bool
	// Place is set for a column that has no vector in a chunk, since only the writer knows its value.
	Place func(write.Encoded) Value
}

const (
	countSize  = 4
	numberSize = 8
)

// StartChunk begins a chunk of so many rows, which must be more than none. Its vectors must follow.
func StartChunk(dst []byte, rows int) []byte { return appendCount(dst, rows) }

// AppendRepeated adds a vector in which all the rows have one value.
func AppendRepeated(dst []byte, value Value) []byte {
	return AppendValues(dst, 1, func(int) Value { return value })
}

// AppendValues adds a vector, and asks for the value of each row in turn. The values must be of the column's type.
func AppendValues(dst []byte, rows int, valueAt func(row int) Value) []byte {
	vector := StartVector(dst, rows)
	for row := range rows {
		switch value := valueAt(row); value.kind {
		case 0:
		case Text:
			vector.encoded = append(appendCount(vector.encoded, len(value.text)), value.text...)
			vector.encoded[vector.cells+row] = 1
		default:
			vector.setBits(row, value.bits)
		}
	}
	return vector.End()
}

// AppendTexts is AppendValues for text that spell writes straight into the vector. It must be UTF-8. No text is null.
func AppendTexts(dst []byte, rows int, spell func(dst []byte, row int) []byte) []byte {
	vector := StartVector(dst, rows)
	dst = vector.encoded
	for row := range rows {
		start := len(dst)
		dst = spell(appendCount(dst, 0), row)
		if size := len(dst) - start - countSize; size > 0 {
			binary.LittleEndian.PutUint32(dst[start:], uint32(size))
			dst[vector.cells+row] = 1
		} else {
			dst = dst[:start]
		}
	}
	vector.encoded = dst
	return vector.End()
}

// A Builder fills a vector of numbers with no call for each row. Rows must be set in order, and the others are null.
type Builder struct {
	encoded []byte
	// cells and values are the offsets at which those start.
	cells, values int
}

// StartVector begins a vector at the end of dst.
func StartVector(dst []byte, rows int) Builder {
	dst = appendCount(appendCount(dst, rows), 0)
	return Builder{encoded: append(dst, make([]byte, rows)...), cells: len(dst), values: len(dst) + rows}
}

// SetInteger gives a row its value.
func (b *Builder) SetInteger(row, n int) { b.setBits(row, uint64(n)) }

// SetNumber gives a row its value, which must be finite and not a negative zero.
func (b *Builder) SetNumber(row int, x float64) { b.setBits(row, math.Float64bits(x)) }

func (b *Builder) setBits(row int, bits uint64) {
	b.encoded = binary.LittleEndian.AppendUint64(b.encoded, bits)
	b.encoded[b.cells+row] = 1
}

// End returns dst with the vector added.
func (b *Builder) End() []byte {
	binary.LittleEndian.PutUint32(b.encoded[b.cells-countSize:], uint32(len(b.encoded)-b.values))
	return b.encoded
}

func appendCount(dst []byte, count int) []byte {
	return binary.LittleEndian.AppendUint32(dst, uint32(count))
}

func countAt(encoded []byte) int { return int(binary.LittleEndian.Uint32(encoded)) }

// CutCount returns the number of a chunk's rows, and its vectors. No bytes are a chunk with no rows.
func CutCount(chunk []byte) (rows int, vectors []byte) {
	if len(chunk) == 0 {
		return 0, nil
	}
	return countAt(chunk), chunk[countSize:]
}

// A Vector reads the cells of one column, in order.
type Vector struct {
	kind          Type
	cells, values []byte
	// row and at are how far the cells and the values have been read.
	row, at int
}

// CutVector takes the first vector off some bytes.
func CutVector(encoded []byte, kind Type) (first Vector, rest []byte) {
	cells, size := countAt(encoded), countAt(encoded[countSize:])
	encoded = encoded[2*countSize:]
	return Vector{kind: kind, cells: encoded[:cells], values: encoded[cells : cells+size]}, encoded[cells+size:]
}

func (v *Vector) isRepeated() bool { return len(v.cells) == 1 }

// Next returns the value of the next row.
func (v *Vector) Next() Value { return decode(v.next(), v.kind) }

// next returns the next row's value as it is encoded, or nil for null.
func (v *Vector) next() (encoded []byte) {
	if v.cells[v.row] != 0 {
		encoded = v.values[v.at:]
		encoded = encoded[:sizeOfFirst(encoded, v.kind)]
	}
	if v.row, v.at = v.row+1, v.at+len(encoded); v.row == len(v.cells) {
		v.row, v.at = 0, 0
	}
	return encoded
}

func sizeOfFirst(values []byte, kind Type) int {
	if kind.IsText() {
		return countSize + countAt(values)
	}
	return numberSize
}

func decode(encoded []byte, kind Type) Value {
	switch {
	case encoded == nil:
		return Value{}
	case kind.IsText():
		return Value{kind: Text, text: string(encoded[countSize:])}
	default:
		return Value{kind: kind, bits: binary.LittleEndian.Uint64(encoded)}
	}
}

// A chunkReader cuts one chunk after another into its vectors.
type chunkReader struct {
	columns []Column
	// vectors are those of the last chunk, and places holds the ones that the chunk itself lacks.
	vectors []Vector
	places  []byte
}

// read returns the number of a record's rows.
func (r *chunkReader) read(record write.Encoded) int {
	rows, rest := CutCount(record.Text)
	if rows == 0 {
		return 0
	}
	r.vectors, r.places = r.vectors[:0], r.places[:0]
	for _, column := range r.columns {
		var vector Vector
		if column.Place == nil {
			vector, rest = CutVector(rest, column.Type)
		} else {
			start := len(r.places)
			r.places = AppendRepeated(r.places, column.Place(record))
			vector, _ = CutVector(r.places[start:], column.Type)
		}
		r.vectors = append(r.vectors, vector)
	}
	return rows
}
