package files_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/read/formats"
)

// A reading is what came of one file.
type reading struct {
	// written has the text of each record that has no fault.
	written []string
	faults  int
	err     error
}

func readFile(t testing.TB, name, contents string) (r reading) {
	options := read.Options{Judging: judge.Options{Keep: judge.KeepAll}}
	deliver := func(result *read.Result) {
		r.faults += len(result.Faults)
		if len(result.Faults) == 0 {
			r.written = append(r.written, strings.TrimSpace(string(result.Written)))
		}
	}
	walker := files.Walker{Jobs: 1, End: func(_ files.Source, cause error) { r.err = cmp.Or(r.err, cause) }}
	walker.Read = func(source files.Source, bytes io.Reader) error {
		return formats.Read(source.File, bytes, &options, func(task read.Task) error {
			task(deliver)
			return nil
		})
	}
	walker.Walk(t.Context(), files.Stream(name, strings.NewReader(contents)))
	return r
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func compressed(t testing.TB, kind, contents string) string {
	var packed bytes.Buffer
	var writer io.WriteCloser
	var err error
	switch kind {
	case "gzip":
		writer = gzip.NewWriter(&packed)
	case "zstd":
		writer, err = zstd.NewWriter(&packed, zstd.WithWindowSize(1<<12))
	case "xz":
		writer, err = xz.WriterConfig{DictCap: 1 << 12}.NewWriter(&packed)
	}
	must(t, err)
	_, err = io.WriteString(writer, contents)
	must(t, cmp.Or(err, writer.Close()))
	return packed.String()
}

func zipped(t testing.TB, members map[string]string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = io.WriteString(member, members[name])
		must(t, err)
	}
	must(t, archive.Close())
	return packed.String()
}

func tarred(t testing.TB, members ...string) string {
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for i, contents := range members {
		must(t, archive.WriteHeader(&tar.Header{Name: fmt.Sprint(i, ".pgn"), Size: int64(len(contents))}))
		_, err := io.WriteString(archive, contents)
		must(t, err)
	}
	must(t, archive.Close())
	return packed.String()
}

const (
	game   = "[Result \"1-0\"]\n\n1. e4 e5 2. Qh5 1-0\n\n"
	object = `{"game":"chess","play":"e4 e5"}`
	texts  = `<sst><si><t>pgn</t></si><si><r><t>1. e4</t></r><r><t> e5</t></r><rPh><t>hint</t></rPh></si></sst>`
	styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mmm\-yy"/></numFmts>
		<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`
	sheet = `<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="inlineStr"><is><t>date</t></is></c></row>
		<row r="3"><c t="s"><v>1</v></c><c r="B3" s="1"><v>45360</v></c></row></sheetData></worksheet>`
)

func workbook(t testing.TB, sheet, texts, styles string) string {
	return zipped(t, map[string]string{
		"xl/workbook.xml": `<workbook><sheets><sheet name="Games" id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="sheet.xml"/>
			<Relationship Id="b" Type="x/sharedStrings" Target="texts.xml"/>
			<Relationship Id="c" Type="x/styles" Target="styles.xml"/></Relationships>`,
		"xl/sheet.xml": sheet, "xl/texts.xml": texts, "xl/styles.xml": styles,
	})
}

// closedFiles are of the kinds that mark their own end, so that any cut can be seen.
func closedFiles(t testing.TB) map[string]string {
	rif := `<game bresult="1"><move>h8 i9</move></game>`
	return map[string]string{
		"a.pgn.gz":  compressed(t, "gzip", game+game),
		"a.pgn.zst": compressed(t, "zstd", game+game),
		"a.pgn.xz":  compressed(t, "xz", game+game),
		"a.tar":     tarred(t, game, game),
		"a.tar.gz":  compressed(t, "gzip", tarred(t, game, game)),
		"a.zip":     zipped(t, map[string]string{"a.pgn": game, "b.pgn": game}),
		"a.xlsx":    workbook(t, sheet, texts, styles),
		"list.json": "[" + object + ",\n" + object + "]",
		"held.json": `{"a":[` + object + "],\n" + `"b":{"c":[` + object + "]}}",
		"a.rif":     "<database><games>" + rif + rif + "</games></database>",
	}
}

func TestLawAFileThatIsCutShortIsAnError(t *testing.T) {
	for name, whole := range closedFiles(t) {
		if r := readFile(t, name, whole); r.err != nil || r.faults > 0 || len(r.written) == 0 {
			t.Errorf("the whole of %s gives %+v", name, r)
		}
		step := 1
		if len(whole) > 1024 {
			step = 32 // which meets the end of each block of a tar archive
		}
		for size := 0; size < len(whole); size += step {
			if r := readFile(t, name, whole[:size]); r.err == nil && r.faults == 0 {
				t.Errorf("%s, cut to %d of %d bytes, passes with %q", name, size, len(whole), r.written)
				break
			}
		}
	}
	for size := range len(sheet) {
		r := readFile(t, "a.xlsx", workbook(t, sheet[:size], texts, styles))
		if r.err == nil || !strings.Contains(r.err.Error(), `the sheet "Games" is damaged after row`) {
			t.Errorf("a sheet cut to %d bytes gives %+v", size, r)
		}
	}
}

// In these files only a record marks its end, so a cut between two cannot be seen.
func TestLawARecordThatIsCutShortHasAFault(t *testing.T) {
	for name, parts := range map[string][2]string{
		"a.pgn":   {"", game},
		"a.jsonl": {"", object + "\n"},
		"a.sgf":   {"", "(;GM[4]RU[Renju];B[hh];W[hi])\n"},
		"a.csv":   {"game,play\n", "chess,\"e4 e5\"\n"},
	} {
		before, record := parts[0]+parts[1], strings.TrimSpace(parts[1])
		// A cut row that ends before its last cell's quote is a whole row.
		for size := max(strings.Index(record, `,"e4`)+2, 1); size < len(record); size++ {
			if r := readFile(t, name, before+record[:size]); r.err == nil && r.faults == 0 {
				t.Errorf("%s passes when it ends with %q", name, record[:size])
			}
		}
	}
}

func TestAWorkbookGivesItsValues(t *testing.T) {
	r := readFile(t, "a.xlsx", workbook(t, sheet, texts, styles))
	if !slices.Equal(r.written, []string{"1. e4 e5,2024-03-09"}) {
		t.Errorf("got %+v", r)
	}
}

func TestWhatWouldTakeMuchMemoryIsRefused(t *testing.T) {
	many := "<styleSheet><cellXfs>" + strings.Repeat("<xf/>", 140_000) + "</cellXfs></styleSheet>"
	if r := readFile(t, "a.xlsx", workbook(t, sheet, texts, many)); !strings.Contains(fmt.Sprint(r.err), "styles") {
		t.Errorf("a workbook of many styles gives %+v", r)
	}
	// This is the start of a stream that xz wrote with a dictionary of 1 GiB.
	const wide = "\xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x24\x00\x00\x00\x5e\x1f\xc7\xf9"
	if r := readFile(t, "a.xz", compressed(t, "xz", game)+wide); !strings.Contains(fmt.Sprint(r.err), "128 MiB") {
		t.Errorf("a second stream with a wide window gives %+v", r)
	}
}

func failOnPanic(t *testing.T, r reading) {
	if r.err != nil && strings.Contains(r.err.Error(), "a bug in Referee") {
		t.Fatal(r.err)
	}
}

func FuzzArchive(f *testing.F) {
	for _, whole := range closedFiles(f) {
		f.Add(whole)
	}
	f.Fuzz(func(t *testing.T, contents string) { failOnPanic(t, readFile(t, "a", contents)) })
}

func FuzzWorkbook(f *testing.F) {
	f.Add(sheet, texts, styles)
	f.Fuzz(func(t *testing.T, sheet, texts, styles string) {
		failOnPanic(t, readFile(t, "a.xlsx", workbook(t, sheet, texts, styles)))
	})
}
