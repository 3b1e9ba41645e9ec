package table_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
)

func hasPlay(h *table.Header) bool { return h.Has("play") }

func sniff(tb testing.TB, text string) *table.Header {
	tb.Helper()
	header, ok := table.Sniff([]byte(text), hasPlay)
	if !ok {
		tb.Fatalf("no header in %q", text)
	}
	return header
}

// describe gives each row as "line:cell|cell", or as its fault's place and code.
func describe(r *table.Reader, header *table.Header) []string {
	var rows []string
	for r.Next() {
		row := r.Row()
		if f := row.Fault; f != nil {
			rows = append(rows, fmt.Sprintf("%d:%d %s", f.Line, f.Column, f.Code))
			continue
		}
		cells := make([]string, len(header.Names))
		for i := range cells {
			cells[i] = row.String(i)
		}
		rows = append(rows, fmt.Sprintf("%d:%s", row.Line, strings.Join(cells, "|")))
	}
	return rows
}

// readEveryWay reads a table from memory and a byte at a time, which must agree.
func readEveryWay(tb testing.TB, text string, header *table.Header) []string {
	tb.Helper()
	block := describe(table.NewBlockReader([]byte(text[header.End:]), header.NextLine, header), header)
	stream := describe(table.NewReader(iotest.OneByteReader(strings.NewReader(text)), header), header)
	if !slices.Equal(block, stream) {
		tb.Fatalf("from memory %q, but from a stream %q", block, stream)
	}
	return block
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"plain", "id,play\n1,AB\n2,BA", []string{"2:1|AB", "3:2|BA"}},
		{"semicolons", "id;play\n1,5;A,B\n", []string{"2:1,5|A,B"}},
		{"tabs", "id\tplay\n\t\"A\tB\"\n", []string{"2:|A\tB"}},
		{"sep line", "sep=|\nid|play\n1|A;B\n", []string{"3:1|A;B"}},
		{"one column", "play\nA;B\n", []string{"2:A;B"}},
		{"title", "Club night, \"May\n,,\n\nid,play\n1,A\n", []string{"5:1|A"}},
		{"loose header", " ID , \"Play\" \n 1\u00a0, A \n", []string{"2:1|A"}},
		{"header on two lines", "\"match\nid\",play\n1,A\n", []string{"3:1|A"}},
		{"empty rows", "id,play\n\n,\n \n\"\",\"\"\n,,,\n1,A\n\n", []string{"7:1|A"}},
		{"joined files", "id,play\n1,A\nid,play\n2,B\n", []string{"2:1|A", "4:2|B"}},
		{"quotes", "id,play\n\"a,\"\"b\"\"\", \"A\"\n5'11\",B\n", []string{"2:a,\"b\"|A", "3:5'11\"|B"}},
		{"line end in a cell", "id,play\n1,\"A\n\nB\"\n2,B\n", []string{"2:1|A\n\nB", "5:2|B"}},
		{"spare separators", "id,play,\n1,A\n2,B,,,\n", []string{"2:1|A|", "3:2|B|"}},
		{"short row", "id,play\né\n2,B\n", []string{"2:2 bad-record", "3:2|B"}},
		{"long row", "id,play\n1,A,B\n2,B\n", []string{"2:5 bad-record", "3:2|B"}},
		{"unclosed quote", "id,play\n1,\"A\n2,B\n", []string{"2:3 bad-record", "3:2|B"}},
		{"unclosed before quoted", "id,play\n1,\"A\n2,\"B\"\n", []string{"2:3 bad-record", "3:2|B"}},
		{"stray quotes pair up", "id,play\n1,\"A\n2,B\n3,A\"\n", []string{"2:3 bad-record", "3:2|B", "4:3|A\""}},
		{"text after quote", "id,play\n\"1\"x,A\n2,B\n", []string{"2:3 bad-record", "3:2|B"}},
		{"fenced", "```csv\nid,play\n1,A\n```\n", []string{"3:1|A"}},
		{"no rows", "id,play", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := readEveryWay(t, c.text, sniff(t, c.text)); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestHeaderNames(t *testing.T) {
	h := sniff(t, "Match ID;play;;P1_score;p1 score\n")
	got := []int{h.Index("match_id"), h.Index("none", "PLAY"), h.Index(""), h.Index("none")}
	if !slices.Equal(got, []int{0, 1, -1, -1}) {
		t.Errorf("indexes %v", got)
	}
	if err := h.Unique("play", "none"); err != nil {
		t.Error(err)
	}
	if err := h.Unique("P1Score"); err == nil || !strings.Contains(err.Error(), "columns 4 and 5") {
		t.Errorf("a doubled name gives %v", err)
	}
	if h, ok := table.Guess([]byte("Results, May\nwho;won;when\nAl;1;2\n")); !ok || h.Line != 2 || h.Separator != ';' {
		t.Errorf("guessed %+v", h)
	}
	if h, ok := table.Sniff([]byte(strings.Repeat("title\n", table.MaxTitleLines+1)+"play\n"), hasPlay); ok {
		t.Errorf("found a header on line %d", h.Line)
	}
}

func TestPlaces(t *testing.T) {
	const text = "id,note,play\né,b,  AB\n\"x\",\"1\n2\",\"A\"\"B\"\n"
	r := table.NewReader(strings.NewReader(text), sniff(t, text))
	for _, want := range [][4]int{{2, 7, 2, 9}, {4, 5, 4, 8}} {
		r.Next()
		var got [4]int
		got[0], got[1] = r.Row().Place(2)
		got[2], got[3] = r.Row().PlaceIn(2, 2)
		if got != want {
			t.Errorf("places %v, want %v", got, want)
		}
	}
}

// checkSmalls holds the quick reading of a row's cells to the usual one, and counts those that it read.
func checkSmalls(t *testing.T, row *table.Row) (read int) {
	t.Helper()
	var numbers [12]int16
	row.Smalls(numbers[:])
	for i, small := range numbers {
		if small == table.Unread {
			continue
		}
		read++
		n, isInt := record.ParseInt(row.Cell(i))
		if small == table.Empty && len(row.Cell(i)) > 0 || small != table.Empty && (!isInt || n != int(small)) {
			t.Errorf("cell %d of %q is read as %d", i, row.Text(), small)
		}
	}
	return read
}

func TestSmalls(t *testing.T) {
	header, _ := table.Sniff([]byte("id,play\n"), hasPlay)
	for text, want := range map[string]int{
		"7,15,,999,040,0,x": 6, "1000,0X,AD,-1, 1,1.0,65537,3,x": 1, ",,1,x": 3, `1,"2,3",4`: 0, "": 0,
	} {
		row := header.NewRow()
		row.Set([]byte(text), 2)
		if got := checkSmalls(t, row); got != want {
			t.Errorf("%d cells of %q are read, want %d", got, text, want)
		}
	}
}

func TestInt(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "15": 15, "1.0": 1, "10,00": 10, "-2.0": -2, "0.000": 0, "100": 100, "1.000000": 1,
		"1E+00": 1, "0.00E+00": 0, "4e+01": 40, "1,50E+01": 15, "-2E+00": -2, "1.0419067E+07": 10419067,
		"1.500000000000000000e+01": 15,
	} {
		if got, ok := record.ParseInt([]byte(text)); !ok || got != want {
			t.Errorf("%q reads as %d, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "-", ".0", "-.0", "1.", "1.5", "1.000", "0X", "AD", "1e3", "12345678901",
		"1.55E+01", "1.11E+03", "1.04191E+07", "1E-01", "E+00"} {
		if got, ok := record.ParseInt([]byte(text)); ok {
			t.Errorf("%q reads as %d", text, got)
		}
	}
}

func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "word", ",", ";", "\"", "é", "x y", "1\n2\n3", "\t."}
	for range 300 {
		var file bytes.Buffer
		w := csv.NewWriter(&file)
		w.Comma = rune(",;\t"[random.IntN(3)])
		rows := [][]string{{"id", "play", "a", "b"}}
		for range 20 {
			row := []string{"r", "", "", ""}
			for range random.IntN(12) {
				row[random.IntN(4)] += pieces[random.IntN(len(pieces))]
			}
			rows = append(rows, row)
		}
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		r := table.NewReader(bytes.NewReader(file.Bytes()), sniff(t, file.String()))
		for _, want := range rows[1:] {
			if !r.Next() || r.Row().Fault != nil {
				t.Fatalf("%q is lost: %v", want, r.Row().Fault)
			}
			for _, i := range random.Perm(4) {
				if got := string(r.Row().Untrimmed(i)); got != want[i] {
					t.Fatalf("cell %d of %q is %q", i, want, got)
				}
			}
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestLongRowsAreRefusedInBoundedMemory(t *testing.T) {
	const head = "id,play\n1,\"A\n2,"
	header := sniff(t, head)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	source := io.MultiReader(strings.NewReader(head), io.LimitReader(endless('A'), 32*table.MaxRow),
		strings.NewReader("\n3,B\n"))
	got := describe(table.NewReader(source, header), header)
	runtime.ReadMemStats(&after)
	if want := []string{"2:3 bad-record", "3:1 limit-exceeded", "4:3|B"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 10*table.MaxRow {
		t.Errorf("allocated %d bytes", used)
	}
}

func TestAFailedReadIsReported(t *testing.T) {
	const text = "id,play\n1,A\n2,AB"
	header := sniff(t, text)
	r := table.NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrUnexpectedEOF)), header)
	if got := describe(r, header); !slices.Equal(got, []string{"2:1|A"}) || !errors.Is(r.Err(), io.ErrUnexpectedEOF) {
		t.Errorf("got %q and the error %v", got, r.Err())
	}
}

var wideRow = "2031-open-1101,0:12:40,1,3,2,0,6,0,41,1,2,188,,15,30" + strings.Repeat(",0", 35) +
	strings.Repeat(",", 15) + "\n"

func wideTable(rows int) string {
	return "play" + strings.Repeat(",c", strings.Count(wideRow, ",")) + "\n" + strings.Repeat(wideRow, rows)
}

func TestRowsAllocateNothing(t *testing.T) {
	for _, text := range []string{wideTable(3000), "id,play\n" + strings.Repeat("\"a\"\"\",\"1.0\"\n", 3000)} {
		r := table.NewReader(strings.NewReader(text), sniff(t, text))
		if n := testing.AllocsPerRun(1, func() {
			for range 1000 {
				r.Next()
				record.ParseInt(r.Row().Cell(1))
			}
		}); n != 0 {
			t.Errorf("1,000 rows allocate %v times", n)
		}
	}
}

// BenchmarkWideRow reads seven of the first 15 cells in a row of 65.
func BenchmarkWideRow(b *testing.B) {
	text := wideTable(20_000)
	header := sniff(b, text)
	r := table.NewBlockReader(nil, 1, header)
	b.SetBytes(int64(len(wideRow)))
	for b.Loop() {
		if !r.Next() {
			r = table.NewReader(strings.NewReader(text), header)
			continue
		}
		for _, i := range [...]int{14, 13, 10, 9, 4, 3, 0} {
			r.Row().Cell(i)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add("id,play\n1,\"A\nB\"\n\"2\"x,B\n3\n")
	f.Add("sep=;\nTitle\nplay;x\n\"\"\"\";1.0\n")
	f.Fuzz(func(t *testing.T, text string) {
		table.Guess([]byte(text))
		header, ok := table.Sniff([]byte(text+"\n"), func(*table.Header) bool { return true })
		if !ok {
			return
		}
		readEveryWay(t, text+"\n", header)

		// Whatever came before, a plain last row is read.
		last := "end" + strings.Repeat(string(header.Separator), len(header.Names)-1)
		lines := strings.Split(text+"\n"+last, "\n")
		r, found := table.NewReader(strings.NewReader(text+"\n"+last), header), false
		for r.Next() {
			row := r.Row()
			found = row.Line == len(lines)
			checkSmalls(t, row)
			for i := -1; i <= len(header.Names); i++ {
				record.ParseInt(row.Cell(i))
				if line, column := row.Place(i); line < row.Line || column < 1 || column > len(lines[line-1])+1 {
					t.Fatalf("cell %d of line %d is placed at %d:%d", i, row.Line, line, column)
				}
			}
		}
		if !found && !strings.Contains(text, "end") {
			t.Fatal("the last row is lost")
		}
	})
}
