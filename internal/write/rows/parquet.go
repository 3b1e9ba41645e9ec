package rows

import (
	"bytes"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/snappy"
	"github.com/referee/referee/internal/write"
)

// groupSize is about how many bytes of rows make a row group, which is held in memory, compressed, until it is whole.
const groupSize = 16 << 20

// parquetFields say how each type is stored: its Go type, and the options of its field.
var parquetFields = map[Type]struct {
	example any
	options string
}{
	Text: {"", ",plain"}, Notation: {"", ",plain"}, JSON: {"", ",json,plain"},
	Integer: {int64(0), ",delta"}, Number: {0.0, ""}, Boolean: {false, ""},
}

// NewParquet returns a writer of Parquet, compressed with Snappy.
func NewParquet(out io.Writer, columns []Column) write.Writer {
	// A struct is the one way to give a schema whose columns keep their order.
	var fields []reflect.StructField
	options := []parquet.WriterOption{parquet.Compression(&fastSnappy{})}
	for i, column := range append([]Column{{"source", Text, true}, {"record", Integer, true}}, columns...) {
		stored := parquetFields[column.Type]
		if i == 0 {
			stored.options = ",dict"
		}
		if !column.Required {
			stored.options += ",optional"
		}
		tag := `parquet:"` + column.Name + stored.options + `"`
		fields = append(fields, reflect.StructField{Name: strings.ToUpper(column.Name), Type: reflect.TypeOf(stored.example), Tag: reflect.StructTag(tag)})
		if column.Type == Notation || column.Type == JSON || i == 0 {
			options = append(options, parquet.SkipPageBounds(column.Name), parquet.SkipPageStatistics(column.Name))
		}
	}
	schema := parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface())
	return &parquetWriter{file: parquet.NewGenericWriter[any](out, append(options, schema)...), columns: columns, small: make([][smallNumbers]parquet.Value, len(columns))}
}

// smallNumbers is how many whole numbers count as small, from -999.
const smallNumbers = 1999

type parquetWriter struct {
	file    *parquet.GenericWriter[any]
	columns []Column
	// values has those of one record, column after column.
	values []parquet.Value
	// small has, for each column, the values of the whole numbers that have been met. They cost less to copy than to make.
	small [][smallNumbers]parquet.Value
	// size is that of the rows in the open group.
	size int
}

func (w *parquetWriter) Write(record write.Encoded) error {
	source := parquet.ByteArrayValue([]byte(strings.ToValidUTF8(record.Source, "\ufffd")))
	number := parquet.Int64Value(int64(record.Record))
	count := bytes.Count(record.Text, []byte{End}) / len(w.columns)
	w.values = slices.Grow(w.values[:0], count*(2+len(w.columns)))[:count*(2+len(w.columns))]
	clear(w.values) // to nulls
	for row, rest := 0, record.Text; row < count; row++ {
		w.values[row], w.values[count+row] = source, number
		for i := range w.columns {
			if rest[0] == End {
				rest = rest[1:]
				continue
			}
			var field []byte
			field, rest = cut(rest)
			w.parse(&w.values[(2+i)*count+row], field, i)
		}
	}
	for i, column := range w.file.ColumnWriters() {
		if _, err := column.WriteRowValues(w.values[i*count:][:count]); err != nil {
			return err
		}
	}
	w.size += len(record.Text)
	if w.size < groupSize {
		return nil
	}
	w.size = 0
	return w.file.Flush()
}

func (w *parquetWriter) Close() error { return w.file.Close() }

// parse trusts a field to be of its column's type.
func (w *parquetWriter) parse(value *parquet.Value, field []byte, i int) {
	column := &w.columns[i]
	n, isSmall := 0, column.Type == Integer || column.Type == Number
	if isSmall {
		n, isSmall = smallNumber(field)
	}
	if !isSmall {
		makeValue(value, field, column)
		return
	}
	known := &w.small[i][n+smallNumbers/2]
	if known.IsNull() {
		makeValue(known, field, column)
	}
	*value = *known
}

func smallNumber(field []byte) (n int, ok bool) {
	digits := field
	if field[0] == '-' {
		digits = field[1:]
	}
	for _, c := range digits {
		if c == '.' || len(digits) > 3 {
			return 0, false
		}
		n = 10*n + int(c-'0')
	}
	if len(digits) < len(field) {
		n = -n
	}
	return n, true
}

func makeValue(value *parquet.Value, field []byte, column *Column) {
	switch column.Type {
	case Integer:
		n, _ := strconv.Atoi(string(field))
		*value = parquet.Int64Value(int64(n))
	case Number:
		x, _ := strconv.ParseFloat(string(field), 64)
		*value = parquet.DoubleValue(x)
	case Boolean:
		*value = parquet.BooleanValue(field[0] == 't')
	default:
		*value = parquet.ByteArrayValue(field)
	}
	if !column.Required {
		*value = value.Level(0, 1, 0) // it is not null
	}
}

// fastSnappy gives slightly larger pages than the library's Snappy, in under half the time.
type fastSnappy struct{ snappy.Codec }

func (*fastSnappy) Encode(dst, src []byte) ([]byte, error) {
	return s2.EncodeSnappy(dst[:cap(dst)], src), nil
}
