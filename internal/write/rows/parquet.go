package rows

import (
	"encoding/binary"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/referee/referee/internal/write"
)

// This file lays out a Parquet file. The library gives the structures and encodings, but its own writer
// takes each cell as a separate value, which costs more than all the rest of a conversion.

// A row group is held in memory, compressed, until it has so many rows or bytes. Tests lower them.
var (
	groupRows = 1 << 20
	groupSize = 8 << 20
)

const magic = "PAR1"

// NewParquet returns a writer of Parquet, compressed with Snappy. It keeps to the oldest kinds of page and encoding,
// which every reader knows.
func NewParquet(out io.Writer, columns []Column) write.Writer {
	w := &parquetWriter{out: out, chunk: chunkReader{columns: columns}}
	w.footer = format.FileMetaData{Version: 1, CreatedBy: "referee"}
	w.footer.Schema = []format.SchemaElement{{Name: "schema", NumChildren: thrift.New(int32(len(columns)))}}
	packer := new(pagePacker)
	for _, column := range columns {
		writer := &columnWriter{Column: column, packer: packer}
		writer.reset()
		w.columns = append(w.columns, writer)
		w.footer.Schema = append(w.footer.Schema, schemaOf(column))
		w.footer.ColumnOrders = append(w.footer.ColumnOrders, format.ColumnOrder{Value: &format.TypeDefinedOrder{}})
	}
	return w
}

var storedTypes = [...]format.Type{
	Text: format.ByteArray, Notation: format.ByteArray, JSON: format.ByteArray,
	Integer: format.Int64, Number: format.Double, Boolean: format.Boolean,
}

func schemaOf(column Column) format.SchemaElement {
	element := format.SchemaElement{
		Name: column.Name, Type: thrift.New(storedTypes[column.Type]), RepetitionType: thrift.New(format.Optional),
	}
	if column.Type == JSON {
		element.ConvertedType, element.LogicalType.Value = thrift.New(deprecated.Json), &format.JsonType{}
	} else if column.Type.IsText() {
		element.ConvertedType, element.LogicalType.Value = thrift.New(deprecated.UTF8), &format.StringType{}
	}
	return element
}

type parquetWriter struct {
	out     io.Writer
	chunk   chunkReader
	columns []*columnWriter
	footer  format.FileMetaData
	// rows counts those of the open group, and offset the bytes that have been written.
	rows   int
	offset int64
	// err is the first error. Nothing is written after it.
	err error
}

func (w *parquetWriter) Write(record write.Encoded) error {
	rows := w.chunk.read(record)
	if rows == 0 {
		return w.err
	}
	size := 0
	for i, column := range w.columns {
		column.add(&w.chunk.vectors[i], rows)
		size += column.size()
	}
	if w.rows += rows; w.rows >= groupRows || size >= groupSize {
		w.endGroup()
	}
	return w.err
}

func (w *parquetWriter) endGroup() {
	if w.offset == 0 {
		w.put([]byte(magic))
	}
	if w.rows == 0 {
		return
	}
	group := format.RowGroup{NumRows: int64(w.rows), FileOffset: w.offset, Ordinal: int16(len(w.footer.RowGroups))}
	for _, column := range w.columns {
		dictionary, pages, about := column.finish()
		about.NumValues = group.NumRows
		about.DataPageOffset = w.offset + int64(len(dictionary))
		if len(dictionary) > 0 {
			about.DictionaryPageOffset = w.offset
		}
		w.put(dictionary)
		w.put(pages)
		column.reset()
		group.Columns = append(group.Columns, format.ColumnChunk{MetaData: about})
		group.TotalByteSize += about.TotalUncompressedSize
		group.TotalCompressedSize += about.TotalCompressedSize
	}
	w.footer.RowGroups = append(w.footer.RowGroups, group)
	w.footer.NumRows += group.NumRows
	w.rows = 0
}

func (w *parquetWriter) Close() error {
	w.endGroup()
	footer := marshal(&w.footer)
	w.put(slices.Concat(footer, binary.LittleEndian.AppendUint32(nil, uint32(len(footer))), []byte(magic)))
	return w.err
}

func (w *parquetWriter) put(b []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(b)
	}
	w.offset += int64(len(b))
}

func marshal[T format.PageHeader | format.FileMetaData](structure *T) []byte {
	encoded, _ := thrift.Marshal(new(thrift.CompactProtocol), structure) // only writing can fail, and this is to memory
	return encoded
}
