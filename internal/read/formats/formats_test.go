package formats_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/read/formats"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

func readText(name, contents string, options read.Options) ([]read.Result, error) {
	var results []read.Result
	err := formats.Read(read.File{Name: name}, strings.NewReader(contents), &options, func(task read.Task) error {
		task(func(result *read.Result) { results = append(results, *result) })
		return nil
	})
	return results, err
}

// digest gives each record's id, events, declared end and faults, and then any failure.
// A warning is marked with a tilde.
func digest(name, contents string, options read.Options) string {
	results, err := readText(name, contents, options)
	var records []string
	for _, r := range results {
		record := fmt.Sprint(r.ID, " ", r.Events, " ", r.Declared)
		for _, f := range r.Faults {
			record += fmt.Sprintf(
				" %s%s@%d:%d", map[ruling.Severity]string{ruling.Warning: "~"}[f.Severity], f.Code, f.Line, f.Column)
		}
		records = append(records, strings.Join(strings.Fields(record), " "))
	}
	if err != nil {
		records = append(records, err.Error())
	}
	return strings.Join(records, " | ")
}

const (
	start    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	afterE4  = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"
	backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
	monthly  = `{"pgn":"[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1","rules":"chess","fen":"` +
		backRank + `","white":{"username":"A"}}`
	renju = "(;GM[4]RU[Renju]"
)

var samples = []struct{ name, contents, want string }{
	{"time.ndjson", `{"id":"a","variant":"standard","status":"outoftime","winner":"black","moves":"e4 e5"}`,
		"a 2 black won (timeout)"},
	{"drawn.ndjson", `{"variant":"standard","status":"draw","moves":"e4"}`, "1 draw"},
	{"start.ndjson", `{"variant":"fromPosition","initialFen":"` + backRank +
		`","status":"mate","winner":"white","moves":"Ra8#"}`, "1 white won (checkmate)"},
	{"no mate.ndjson", `{"status":"mate","winner":"white","moves":"e4"}`,
		"1 white won (resignation) ~result-mismatch@1:1"},
	{"no moves.ndjson", `{"initialFen":"` + backRank + `","status":"resign"}`, "0 bad-record@1:1"},
	{"bughouse.json", `{"games":[{"fen":"` + start + `","white":{"username":"A"}}]}`, "0 bad-record@1:11"},
	{"no play.jsonl", `{"game":"chess","opening":"e4"}` + "\n" + `{"game":"chess"}`, "0 bad-record@1:1 | 0"},
	{"near.jsonl", `{"game":"tennis","format":"fast4","play":"A"}` + "\n" +
		`{"game":"chess","fen":"` + backRank + `","play":"e4"}`, "1 ~bad-record@1:1 | 1 ~bad-record@2:1"},
	{"cut.jsonl", `{"pgn":"[Result \"1-0\"] 1. e4"}`, "1 white won (resignation) ~cut-short@1:1"},
	{"month.json", `{"n":[1],"games":[` + monthly + ",\n" + `{"pgn":"1. e4 Ke3"}]}`,
		"4 black won (checkmate) | 1 wrong-movement@2:15"},
	{"months.ndjson", strings.Repeat(`{"games":[`+monthly+"]}\n", 2),
		"4 black won (checkmate) | 4 black won (checkmate)"},
	{"lists.json", `{"a":[{"moves":"e4"}],"n":[{"x":1}],"m":{"game":"chess","b":[{"moves":"d4 d5"},7]}}`,
		"1 | 2 | 0 syntax@1:80"},
	{"unknown end.ndjson", `{"status":"unknownFinish","winner":"black","moves":"e4"}`, "1 black won"},
	{"claimed.ndjson", `{"status":"insufficientMaterialClaim","moves":"e4"}`, "1 draw"},
	{"no games.json", `{"games":[]}`, ""},
	{"array.json", "[\n {\"game\": \"tictactoe\",\n  \"play\": \"a1 a1\"},\n 7]", "1 occupied@3:15 | 0 syntax@4:2"},
	{"pretty.json", "{\n\"moves\": \"e4\"\n}\n{\n\"moves\": \"d4 d5\"\n}", "1 | 2"},
	{"cut.json", `[{"moves":"e4"},{"mov`, "1 | the JSON is cut short from line 1, column 17"},
	{"cut between.json", `[{"moves":"e4"}`, "1 | the JSON is cut short from line 1, column 16"},

	{"puzzles.csv", "PuzzleId,FEN,Moves\np," + backRank + ",a1a8\nq," + backRank + ",e2e4", "p 1 | q 0 no-piece@3:33"},
	{"headless.csv", "p," + backRank + ",a1a8,600", "p 1"},
	{"last.csv", "moves,fen\ne4," + afterE4, "1"},
	{"openings.tsv", "eco\tpgn\nB00\t1. e4\nB01\t", "1 | 0 bad-record@3:1"},
	{"whole.csv", "game,pgn,result\n7,\"[White \"\"A\"\"]\n[Result \"\"1-0\"\"]\n\n1. e4 1-0\",0-1",
		"7 1 white won (resignation) ~result-mismatch@5:7"},
	{"winners.csv", "victory_status,winner,moves\noutoftime,white,e4\nresign,white,f3 e5 g4 Qh4",
		"1 white won (timeout) | 4 white won result-mismatch@3:1"},
	{"odd names.csv", "game,play,2nd,#,Ünï,round,Event,event\nchess,e4,a,b,c,d,e,f", "1"},
	{"tags.csv", "source,record,game,play,tags\na,1,chess,e4,\"{\"\"Result\"\":\"\"0-1\"\"}\"",
		"1 black won (resignation)"},
	{"no rows.csv", "game,play\n", ""},

	{"moves.epd", backRank + ` bm Ra8#; id "t; 1";` + "\n" + backRank + " 0 1 ; bm Ra8 + am Rb2\x00\n" +
		start + " pv e4 e4; c0 bm Ke3", "t; 1 0 | 0 wrong-movement@2:49 | 0 wrong-movement@3:60"},
	{"scores.txt", start + " 0 1 [1.0]\n" + start + " 0 1 | 35\n" + start + " 0 1,-20\n" + start + ` c4 "1-0"`,
		"0 | 0 | 0 | 0"},
	{"lines.txt", "position fen " + start + " moves e2e4\n" + start + " 0 1 c4 e5 Ke3", "1 | 2 wrong-movement@2:64"},

	{"won.sgf", renju + "RE[B+]C[a \\] (b];B[hh];W[];B[ih];W[tt];B[jh];W[aa];B[kh](;W[ab];B[lh])(;W[lh]))", "9 X won"},
	{"faults.sgf", renju + "RE[W+T];B[hh];B[hi])\n" + renju + ";B[hh];W[hh])\n" +
		renju + ";B[zz])\n" + renju + ";B[hh];W",
		"1 O won (timeout) wrong-turn@1:32 | 1 occupied@2:26 | 0 off-board@3:19 | 1 syntax@4:25"},
	{"set up.sgf", renju + "AB[aa:ab]AW[cc];W[aa])", "0 occupied@1:35"},
	{"go.sgf", "(;GM[1];B[hh])",
		"it is SGF of Go or another game, GM[1]; if it is five in a row, " + fields.AskForRule},
	{"games.rif", `<database><games><game id="1" bresult="0.5"><move>h8 -- h8</move></game>` + "\n" +
		`<game id="2"/></games></database>`, "1 2 draw occupied@1:57 | 2 0 bad-record@2:1"},
	{"cut.rif", `<database><games><game id="1" bresult="1"><move>h8</move></game><game id="2"><move>h8`,
		"1 1 X won | XML syntax error on line 1: unexpected EOF"},
	{"page.txt", "<!DOCTYPE html>\n<p>e4", "it is a web page: download the file of records itself"},
}

func TestRecordsAsPeopleKeepThem(t *testing.T) {
	for _, sample := range samples {
		if got := digest(sample.name, sample.contents, read.Options{}); got != sample.want {
			t.Errorf("%s:\n got %s\nwant %s", sample.name, got, sample.want)
		}
	}
}

func TestEPDSetsTheCountersAndCountsPaths(t *testing.T) {
	if results, _ := readText("a", backRank+" hmvc 5; fmvn 9;", read.Options{}); results[0].State != backRank+" 5 9" {
		t.Errorf("got %s", results[0].State)
	}
	const counts = start + " ;D1 20 ;D2 401 ;D3 8902 ;D99 1"
	got := digest("a", counts, read.Options{Judging: judge.Options{Deep: true}})
	if got != "0 perft-mismatch@1:65 ~limit-exceeded@1:83" {
		t.Errorf("got %s", got)
	}
}

func TestRIFGoesByItsTables(t *testing.T) {
	const database = `<database><rules><rule id="7" name="Gomoku - Swap 2" category="2"/></rules>
		<players><player id="1" name="A" surname="B & C"/></players>
		<games><game rule="7" black="1" bresult="0"><move>h8</move></game></games></database>`
	results, err := readText("db.xml", database, read.Options{Judging: judge.Options{Keep: judge.KeepAll}})
	if err != nil || results[0].Game != "gomoku-standard" || results[0].Played.Players[0] != "A B & C" {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestALichessGameKeepsItsPlayersAndClocks(t *testing.T) {
	const line = `{"players":{"white":{"user":{"name":"A"},"rating":1500}},"moves":"e4",` +
		`"clocks":[18003],"analysis":[{"eval":-25}]}`
	results, _ := readText("a", line, read.Options{Judging: judge.Options{Keep: judge.KeepAll}})
	written := string(results[0].Played.Chess().AppendPGN(nil, results[0].Played.Tags))
	for _, want := range []string{`[White "A"]`, `[WhiteElo "1500"]`, "[%eval -0.25]", "[%clk 0:03:00.03]"} {
		if !strings.Contains(written, want) {
			t.Errorf("%s is not in %s", want, written)
		}
	}
}

func TestANamedEncoding(t *testing.T) {
	results, _ := readText("a.pgn", "[White \"\xca\xe0\xf0\xef\xee\xe2\"] *",
		read.Options{Encoding: charmap.Windows1251, Judging: judge.Options{Keep: judge.KeepAll}})
	if got := results[0].Played.Tags.Get("White"); got != "Карпов" {
		t.Errorf("got %s", got)
	}
}

// fuzzReader holds the reader of files with these extensions to giving each fault a place, and to never panicking.
func fuzzReader(f *testing.F, extensions ...string) {
	for i, extension := range extensions {
		for _, sample := range samples {
			if strings.HasSuffix(sample.name, extension) {
				f.Add(sample.contents, uint8(i), true)
			}
		}
	}
	f.Fuzz(func(t *testing.T, contents string, extension uint8, keep bool) {
		options := read.Options{Judging: judge.Options{Keep: judge.KeepAll}}
		if !keep {
			options.Judging.Keep = judge.KeepNothing
			options.Defaults = record.Record{Game: "gomoku"}
		}
		results, _ := readText("a"+extensions[int(extension)%len(extensions)], contents, options)
		for _, result := range results {
			for _, fault := range result.Faults {
				if fault.Line < 1 || fault.Column < 1 {
					t.Errorf("%+v has no place", fault)
				}
			}
		}
	})
}

func FuzzJSON(f *testing.F)        { fuzzReader(f, ".json", ".ndjson", ".jsonl") }
func FuzzRecordTable(f *testing.F) { fuzzReader(f, ".csv", ".tsv") }
func FuzzEPD(f *testing.F)         { fuzzReader(f, ".epd", ".txt") }
func FuzzSGF(f *testing.F)         { fuzzReader(f, ".sgf") }
func FuzzRIF(f *testing.F)         { fuzzReader(f, ".rif") }
