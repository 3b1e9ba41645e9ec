package api

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"io/fs"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/xuri/excelize/v2"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
)

const (
	slip         = "[White \"Ada\"]\n\n1. e4 e5 2. Nh3 Nc6 3. Nxe5 Nxe5 *\n\n"
	rallyColumns = "game=badminton&match-column=tie&winner-column=won&score-columns=a,b"
	rallies      = "tie,won,a,b\nf,A,1,0\nf,B,1,1\nf,B,1,3\nf,A,2,2\n"
)

func zipped(t *testing.T, members map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range members {
		member, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(member, content)
	}
	archive.Close()
	return packed.String()
}

func workbook(table string) string {
	book, row := excelize.NewFile(), 0
	for line := range strings.Lines(table) {
		row++
		cell, _ := excelize.CoordinatesToCellName(1, row)
		_ = book.SetSheetRow("Sheet1", cell, new(strings.Split(strings.TrimSpace(line), ",")))
	}
	saved, _ := book.WriteToBuffer()
	return saved.String()
}

func TestCheckTakesTheCommandsOptions(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	damaged := zipped(t, map[string]string{"a.pgn": slip, "b.pgn": "%PDF-"})
	for _, c := range []struct {
		query, body string
		status      int
		want        string
	}{
		{"letters=de", "1. e4 e5 2. Sf3 *", 200, `"valid":true`},
		{"null-moves=true", "1. e4 -- 2. d4 *", 200, `"valid":true`},
		{"encoding=windows-1251&output=json", "[White \"\xd2\xe0\xeb\xfc\"]\n[Black \"B\"]\n\n1. e4 *", 200, `"title":"Таль - B"`},
		{"suggest=true", slip, 200, `"replacement":"Nf3"`},
		{"deep=true", `[FEN "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1"] *`, 200, "dead-position"},
		{"deep=true&game=atomic&output=json", "1. e4 *", 200, "judged without them"},
		{rallyColumns + "&output=json", workbook(rallies), 200, `"codes":[{"code":"score-mismatch","severity":"error","faults":1}]`},
		{"game=squash&result-column=how", "who,how\nLee,11-9 11-9 11-10\n", 200, `"valid":false`},
		{"name=x.zip&output=json", damaged, 200, `"failed":1,"failures":["x.zip/b.pgn: `},
		{"name=x.zip", damaged, 422, "cannot read x.zip/b.pgn: "},
		{"letters=xx", slip, 400, "--letters: "},
		{"encoding=xx", slip, 400, "--encoding: "},
		{"skip-rows=won", rallies, 400, "--skip-rows: "},
		{"winner-column=won", rallies, 400, "needs a racket sport"},
	} {
		if got := s.Want(c.status, post, "/v1/check?"+c.query, "", c.body).Body; !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s in it", c.query, got, c.want)
		}
	}
}

func TestEveryFlagThatAReaderNamesIsAParameter(t *testing.T) {
	parameters := start(t, livetest.SQLite(t), Options{}).server.document.Paths["/v1/check"].Post.Parameters
	flagInText, internal := regexp.MustCompile(`(?m)^[^/\n]*".*`), os.DirFS("../..")
	named := 0
	for _, pattern := range []string{"pipeline/*.go", "read/*.go", "read/*/*.go", "play/judge/*.go", "pgn/*/*.go"} {
		files, _ := fs.Glob(internal, pattern)
		for _, file := range slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, "_test.go") }) {
			source, _ := fs.ReadFile(internal, file)
			for _, flag := range regexp.MustCompile(`[ "]--([a-z][a-z-]+)`).FindAllSubmatch(bytes.Join(flagInText.FindAll(source, -1), nil), -1) {
				named++
				name := string(flag[1])
				// These are zstd's and tar's, and one whose messages only a run that has it can meet.
				isExempt := slices.Contains([]string{"long", "ignore-zeros", "shard"}, name)
				if !isExempt && !slices.ContainsFunc(parameters, func(p *huma.Param) bool { return p.Name == name }) {
					t.Errorf("%s names --%s", file, name)
				}
			}
		}
	}
	expect(t, "some flags are named", named > 10, true)
}

func TestAMendedFileLosesNothing(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	mend := func(query, body string) (file mendedFile) {
		decodeBody(t, s.Want(200, post, "/v1/mend?"+query, "", body), &file)
		return file
	}
	const before, after = "; club night\r\n[White  \"Lee\"]\r\n\r\n1.e4   e5 {good} *\r\n\r\n", "[White \"Roy\"]\n\n1. Ke5 Ke4 2. what Qa9 *\n"
	file := mend("fix=likeliest&name=club.pgn", before+slip+after)
	expect(t, "the counts", [3]any{file.Name, file.Mended, file.Invalid}, [3]any{"club-mended.pgn", 1, 1})
	if got := string(file.Content); !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) || !strings.Contains(got, "Nf3 { mended: was Nh3 }") {
		t.Errorf("got %s", got)
	}
	expect(t, "the name, with nothing to mend", mend("", before+after).Name, "")

	// The game that is mended, the valid one and the one that stays invalid all keep their letters.
	german := mend("fix=likeliest&letters=de", "1. e4 e5 2. Lc4 *\n\n"+strings.ReplaceAll(slip, "N", "S")+"1. Ke5 Ke4 2. was Da9 *\n")
	again := mend("fix=likeliest&letters=de", string(german.Content))
	expect(t, "German, mended once and again", [3]int{german.Mended, again.Mended, again.Invalid}, [3]int{1, 0, 1})
	expect(t, "English letters in it", strings.Contains(string(german.Content), ". N"), false)

	file = mend("fix=likeliest&name=round.1.PGN", "[White \"M\xfcller\"]\n\n"+slip+"\n[White \"S\xf8ren\"]\n\n1. e4 *\n")
	expect(t, "a name with dots", file.Name, "round.1-mended.pgn")
	expect(t, "in one character set", utf8.Valid(file.Content) && bytes.Contains(file.Content, []byte("Søren")), true)
	file = mend("fix=likeliest&encoding=windows-1251", "[White \"\xd2\xe0\xeb\xfc\"]\n[Black \"B\"]\n\n1. e4 *\n\n"+slip)
	checked := s.Want(200, post, "/v1/check?encoding=windows-1251&output=json", "", string(file.Content)).Body
	expect(t, "checked again with the same options", strings.Contains(checked, "Таль"), true)

	table := "Finals day\n\n" + rallies + "f,wait,,\ng,A,7,7\ng,A,3,9\n"
	want := strings.Replace(table, "1,3", "1,2", 1)
	expect(t, "a table", string(mend(rallyColumns+"&skip-rows=won%3Dwait", table).Content), want)
	file = mend(rallyColumns+"&name=day.xlsx", workbook(rallies))
	expect(t, "a sheet", file.Name+" "+string(file.Content), "day-mended.csv "+strings.Replace(rallies, "1,3", "1,2", 1))
	expect(t, "a table for Excel", string(mend(rallyColumns, "Caf\xe9\n"+rallies).Content[:8]), "\ufeffCafé")
	s.Want(422, post, "/v1/mend?"+rallyColumns, "", rallies+strings.Repeat("g,A,1,0\n", 10_001))

	file = mend("fix=likeliest&name=all.zip", zipped(t, map[string]string{"a.pgn": after, "may/b.pgn": slip + after, "c.pgn": before}))
	archive, err := zip.NewReader(bytes.NewReader(file.Content), int64(len(file.Content)))
	if err != nil {
		t.Fatal(err)
	}
	member, _ := fs.ReadFile(archive, "may/b.pgn")
	expect(t, "an archive", [3]any{file.Name, len(archive.File), bytes.HasSuffix(member, []byte(after))}, [3]any{"all-mended.zip", 1, true})
}

func TestACheckThatIsGivenUpStopsSearchingBeforeItFreesItsPlace(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	ctx, giveUp := context.WithCancel(t.Context())
	c := &call{w: httptest.NewRecorder(), r: httptest.NewRequestWithContext(ctx, post, "/v1/check", strings.NewReader(strings.Repeat(slip, 50)))}
	searched, goOn := new(atomic.Int32), make(chan struct{})
	options := read.Options{Judging: judge.Options{Deep: true, Suggest: true}}
	consumer := pipeline.Consumer[struct{}]{Take: func(*read.Result, *struct{}) error { return nil }, Prepare: func(result *read.Result, _ *struct{}) {
		giveUp()
		<-goOn
		if result.Detail != nil || result.Faults[0].Suggestions != nil {
			searched.Add(1)
		}
	}}
	place, _ := s.server.takeCheckPlace(c, maxCheckBody)
	_, _, err := runCheck(place, c, "-", options, consumer)
	expect(t, "the fault", faultOf(err).Code, TooLarge)
	place.leave()
	time.Sleep(10 * time.Millisecond) // a place that is freed too soon has had the chance
	expect(t, "the places taken", len(s.server.checks), 1)
	close(goOn)
	eventually(t, "the place is free", func() bool { return len(s.server.checks) == 0 })
	expect(t, "the records searched", searched.Load(), int32(1))
}

func TestUploadsThatStallKeepNobodyWaiting(t *testing.T) {
	s := start(t, livetest.SQLite(t), Options{})
	for _, path := range []string{"/v1/check", "/v1/mend", "/v1/contracts/tennis-game"} {
		body, sender := io.Pipe()
		t.Cleanup(func() { sender.Close() })
		go s.server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(post, path, body))
		_, _ = sender.Write([]byte("1")) // this returns once the server is reading
	}
	s.Get("/v1/export")
	s.Want(200, post, "/v1/check", "", slip)

	s.server.uploaded.Add(maxUploaded)
	s.Want(429, post, "/v1/check", "", slip)
	s.Get("/v1/export")
}
