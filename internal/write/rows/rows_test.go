package rows

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/write"
)

// A sample column makes a value of a random number.
type sample struct {
	Column
	value func(n int) Value
}

var samples = []sample{
	{Column{Name: "side", Type: Notation}, func(n int) Value { return TextOf([]string{"white", "black"}[n%2]) }},
	{Column{Name: "state", Type: Notation, Positions: true},
		func(n int) Value { return TextOf(fmt.Sprint("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP w ", n)) }},
	{Column{Name: "small", Type: Integer}, func(n int) Value { return IntegerOf(n%300 - 150) }},
	{Column{Name: "large", Type: Integer}, func(n int) Value { return IntegerOf(n - 1<<62) }},
	{Column{Name: "clock", Type: Number}, func(n int) Value { return NumberOf(float64(n%900 - 99)) }},
	{Column{Name: "share", Type: Number}, func(n int) Value { return NumberOf(float64(n%7-3) / 8) }},
	{Column{Name: "many", Type: Number}, func(n int) Value { return NumberOf(float64(n%12000) * 1.5) }},
	{Column{Name: "moves", Type: Notation}, func(n int) Value { return TextOf(fmt.Sprint(n % 12000)) }},
	{Column{Name: "check", Type: Boolean}, func(n int) Value { return BooleanOf(n%3 == 0) }},
	{Column{Name: "none", Type: Text}, func(int) Value { return Value{} }},
	{Column{Name: "a, name", Type: Text, Repeats: true}, func(n int) Value {
		texts := []string{"é", "é\x00", "1234567", "12345678", `"Lee", Jo`, "=1", strings.Repeat("long", 50)}
		return TextOf(texts[n%7])
	}},
}

// sampleTable returns chunks in which a column may be repeated and may have nulls, and the same rows as values.
func sampleTable(records int) (columns []Column, chunks []write.Encoded, want [][]Value) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, s := range samples {
		columns = append(columns, s.Column)
	}
	for range records {
		rows := make([][]Value, 1+random.IntN(150))
		chunk := StartChunk(nil, len(rows))
		for i, s := range samples {
			cells, hasNulls := len(rows), random.IntN(3) == 0
			if s.Repeats || random.IntN(8) == 0 {
				cells = 1
			} else if !hasNulls && random.IntN(8) == 0 {
				cells = min(cells, 2)
			}
			for row := range rows {
				value := s.value(random.Int()).If(!hasNulls || random.IntN(2) == 0)
				if row >= cells {
					value = rows[row%cells][i]
				}
				rows[row] = append(rows[row], value)
			}
			chunk = AppendValues(chunk, cells, func(row int) Value { return rows[row][i] })
		}
		chunks, want = append(chunks, write.Encoded{Text: chunk}, write.Encoded{}), append(want, rows...)
	}
	return columns, chunks, want
}

func writeAll(tb testing.TB, w write.Writer, chunks []write.Encoded) {
	tb.Helper()
	for _, chunk := range chunks {
		if err := w.Write(chunk); err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
}

func fromParquet(value parquet.Value) Value {
	switch value.Kind() {
	case parquet.ByteArray:
		return TextOf(value.String())
	case parquet.Int64:
		return IntegerOf(int(value.Int64()))
	case parquet.Double:
		return NumberOf(value.Double())
	case parquet.Boolean:
		return BooleanOf(value.Boolean())
	default:
		return Value{}
	}
}

func TestParquetIsReadBackWithTrueBounds(t *testing.T) {
	defer func(rows int) { groupRows = rows }(groupRows)
	groupRows = 30_000
	for records, groups := range map[int]int{0: 0, 1: 1, 900: 3} {
		columns, chunks, want := sampleTable(records)
		var out bytes.Buffer
		writeAll(t, NewParquet(&out, columns), chunks)
		file, err := parquet.OpenFile(bytes.NewReader(out.Bytes()), int64(out.Len()))
		if err != nil || len(file.RowGroups()) != groups || int(file.NumRows()) != len(want) {
			t.Fatalf("%d records: %v", records, err)
		}
		for _, group := range file.RowGroups() {
			checkGroup(t, group, want[:group.NumRows()])
			want = want[group.NumRows():]
		}
	}
}

func checkGroup(t *testing.T, group parquet.RowGroup, want [][]Value) {
	t.Helper()
	reader, got, nulls := group.Rows(), make([]parquet.Row, 1), make([]int64, len(samples))
	defer reader.Close()
	for row := range want {
		if n, err := reader.ReadRows(got); n != 1 || err != nil && !errors.Is(err, io.EOF) {
			t.Fatalf("row %d: %v", row, err)
		}
		for i, value := range got[0] {
			chunk := group.ColumnChunks()[i].(*parquet.FileColumnChunk)
			least, greatest, hasBounds := chunk.Bounds()
			switch {
			case fromParquet(value) != want[row][i]:
				t.Fatalf("row %d, %s: got %v, want %v", row, samples[i].Name, value, want[row][i])
			case value.IsNull():
				nulls[i]++
			case hasBounds && (chunk.Type().Compare(value, least) < 0 || chunk.Type().Compare(value, greatest) > 0):
				t.Fatalf("%s: %v is not from %v to %v", samples[i].Name, value, least, greatest)
			case !hasBounds && (samples[i].Type == Integer || samples[i].Type == Number || samples[i].Name == "side"):
				t.Fatalf("%s has no bounds", samples[i].Name)
			}
		}
	}
	for i, chunk := range group.ColumnChunks() {
		if stated := chunk.(*parquet.FileColumnChunk).NullCount(); stated != nulls[i] {
			t.Errorf("%s has %d nulls, and states %d", samples[i].Name, nulls[i], stated)
		}
	}
}

// A libraryCSV is what NewCSV would be with encoding/csv.
type libraryCSV struct {
	*csv.Writer
	chunk chunkReader
}

func newLibraryCSV(out io.Writer, columns []Column) write.Writer {
	w := &libraryCSV{csv.NewWriter(out), chunkReader{columns: columns}}
	var header []string
	for _, column := range columns {
		header = append(header, column.Name)
	}
	_ = w.Writer.Write(header) // Close returns any error
	return w
}

func (w *libraryCSV) Write(record write.Encoded) error {
	cells := make([]string, len(w.chunk.columns))
	for row := range w.chunk.read(record) {
		for i := range cells {
			vector := &w.chunk.vectors[i]
			if row > 0 && vector.isRepeated() {
				continue
			}
			if cells[i] = vector.Next().String(); vector.kind == Text {
				cells[i] = text.Cell(cells[i])
			}
		}
		_ = w.Writer.Write(cells)
	}
	return nil
}

func (w *libraryCSV) Close() error {
	w.Flush()
	return w.Error()
}

func TestCSVIsAsTheLibraryWritesIt(t *testing.T) {
	columns, chunks, _ := sampleTable(100)
	var got, want bytes.Buffer
	writeAll(t, NewCSV(&got, columns), chunks)
	writeAll(t, newLibraryCSV(&want, columns), chunks)
	if !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("got\n%.600s\nwant\n%.600s", &got, &want)
	}
}

func TestARowWithOnlyANullIsNoEmptyLine(t *testing.T) {
	var out bytes.Buffer
	writeAll(t, NewCSV(&out, []Column{{Name: "eval", Type: Integer}}),
		[]write.Encoded{{Text: AppendRepeated(StartChunk(nil, 2), Value{})}})
	if got, err := csv.NewReader(&out).ReadAll(); err != nil ||
		!slices.Equal(slices.Concat(got...), []string{"eval", "", ""}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func BenchmarkCSV(b *testing.B) {
	columns, chunks, rows := sampleTable(100)
	for name, newWriter := range map[string]func(io.Writer, []Column) write.Writer{
		"ours": NewCSV, "library": newLibraryCSV,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				writeAll(b, newWriter(io.Discard, columns), chunks)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(rows)), "ns/row")
		})
	}
}
