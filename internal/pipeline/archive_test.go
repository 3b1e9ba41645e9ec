package pipeline_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/ulikunitz/xz"
	"github.com/xuri/excelize/v2"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read/files"
)

// The writers here go to memory, and cannot fail.

func zipped(members ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(members); i += 2 {
		member, _ := archive.Create(members[i])
		_, _ = io.WriteString(member, members[i+1])
	}
	_ = archive.Close()
	return out.String()
}

func tarred(name, contents string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	_ = archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(contents))})
	_, _ = io.WriteString(archive, contents)
	_ = archive.Close()
	return out.String()
}

func compressed[W io.WriteCloser](contents string, newWriter func(io.Writer) W) string {
	var out bytes.Buffer
	stream := newWriter(&out)
	_, _ = io.WriteString(stream, contents)
	_ = stream.Close()
	return out.String()
}

func newXZ(out io.Writer) *xz.Writer {
	stream, _ := xz.WriterConfig{DictCap: 4 << 10}.NewWriter(out)
	return stream
}

func workbook() string {
	book := excelize.NewFile()
	for cell, value := range map[string]any{"A1": "Club", "A3": "pgn", "B3": "round", "A4": "1. e4\ne5", "A5": "1. e5", "B5": 2} {
		_ = book.SetCellValue("Sheet1", cell, value)
	}
	out, _ := book.WriteToBuffer()
	return out.String()
}

// overstated is a zip whose index says that its member is huge.
func overstated() string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "a.pgn", Method: zip.Deflate, UncompressedSize64: 1 << 30})
	_ = archive.Close()
	return out.String()
}

const twoMoves, judged = "1. e4 e5 *\n", "line 1: 2 events\n"

func TestArchivesAreReadLikeFolders(t *testing.T) {
	nest := func(archive string) string { return zipped("inner.zip", archive) }
	for name, test := range map[string]struct{ packed, want string }{
		"in order of name": {zipped("b.pgn", twoMoves, "a.pgn", "1. e4 *", "README", "hello", "__MACOSX/._a.pgn", "\x00", ".old/c.pgn", "x"), "line 1: 1 events\n" + judged},
		"xz":               {compressed(twoMoves, newXZ), judged},
		"tar.gz":           {compressed(tarred("./a.pgn", twoMoves), gzip.NewWriter), judged},
		"three deep":       {nest(tarred("a.zip", zipped("a.pgn.xz", compressed(twoMoves, newXZ)))), judged},
		"four deep":        {nest(nest(nest(zipped("a.pgn", twoMoves)))), "archives lie within one another past the limit of 3\n"},
		"no records":       {zipped("README", "hello"), "there is no file of records in it\n"},
		"a cut tar":        {tarred("a.pgn", twoMoves+strings.Repeat("1. d4 ", 20))[:550], judged + "the tar archive is truncated; reading stopped after record 1\n"},
		"too large":        {overstated(), "it expands past the limit of 256 MiB and 500 times its size: unpack it first, if it is sound\n"},
		"a workbook":       {workbook(), "line 4: 2 events\nline 5: 0 events, wrong-turn\n"},
	} {
		if got := transcribe(t, strings.NewReader(test.packed), pipeline.Options{}); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestEveryCutOfAnArchiveFails(t *testing.T) {
	for _, whole := range []string{compressed(twoMoves, newXZ), compressed(tarred("a.pgn", twoMoves), gzip.NewWriter), zipped("a.pgn", twoMoves)} {
		for size := 6; size < len(whole); size++ {
			if got := transcribe(t, strings.NewReader(whole[:size]), pipeline.Options{}); !strings.Contains(got, " archive is ") {
				t.Errorf("%d of %d bytes of %q: got %q", size, len(whole), whole[:2], got)
			}
		}
	}
}

func TestRealExports(t *testing.T) {
	for pattern, want := range map[string]int{"lichess_db_puzzle.csv": 1499, "openings-e.tsv": 357, "2moves_v2.pgn.zip": 12092, "FRC_openings.epd.zip": 960, "endgame.epd": 200} {
		summary, err := pipeline.Run(t.Context(), files.Find(corpus.Glob(t, "exports/"+pattern), nil), pipeline.Options{}, new(transcript))
		if err != nil || summary.Records != want || summary.Invalid+summary.Warned+summary.Failed > 0 {
			t.Errorf("%s: got %+v, %v; want %d clean records", pattern, summary, err, want)
		}
	}
}
