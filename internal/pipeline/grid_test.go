package pipeline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A ledger keeps all that a run finds.
type ledger struct {
	verdicts []ruling.Verdict
	failures []string
}

func (l *ledger) Result(r *read.Result) error {
	l.verdicts = append(l.verdicts, r.Verdict)
	return nil
}

func (l *ledger) Failure(_ string, cause error) { l.failures = append(l.failures, cause.Error()) }

func ledgerOf(tb testing.TB, name string, sources ...files.Source) *ledger {
	tb.Helper()
	l := &ledger{}
	if _, err := Run(tb.Context(), sources, Options{Options: read.Options{Defaults: record.Record{Game: name}}, Jobs: 2}, l); err != nil {
		tb.Fatal(err)
	}
	return l
}

// entries gives each verdict as "line id events winner-or-status", then its faults.
func (l *ledger) entries() (entries []string) {
	for _, v := range l.verdicts {
		entry := strings.Join(strings.Fields(fmt.Sprintln(v.Line, v.ID, v.Events, strings.Fields(v.Outcome.String())[0])), " ")
		for _, f := range v.Faults {
			entry += fmt.Sprintf(" %s@%d:%d", f.Code, f.Line, f.Column)
		}
		entries = append(entries, entry)
	}
	return entries
}

// A fileCase is a file, the --game for it, and its entries or part of its failure.
type fileCase struct {
	name, game, text string
	want             []string
	failure          string
}

func checkFiles(t *testing.T, cases []fileCase) {
	t.Helper()
	for _, c := range cases {
		l := ledgerOf(t, c.game, files.Stream(c.name, strings.NewReader(c.text)))
		failure := strings.Join(l.failures, "")
		if got := l.entries(); !slices.Equal(got, c.want) || !strings.Contains(failure, c.failure) || c.failure == "" && failure != "" {
			t.Errorf("%s: got %q and the failure %q, want %q and %q", c.name, got, failure, c.want, c.failure)
		}
	}
}

func TestRecordTables(t *testing.T) {
	checkFiles(t, []fileCase{
		{name: "families", text: "id,game,rules,from,play\nr1,tennis,,,AABBAB\nr2,mnk,4x4k3,,a1 b1 a2 b2 a3\nr3,tictactoe,,XXX/OO./...,\n",
			want: []string{"2 r1 6 playing", "3 r2 5 X", "4 r3 0 X"}},
		{name: "spreadsheet", text: "\xef\xbb\xbfClub games;;\r\n;;\r\n Play ;GAME;Notes\r\n4455667.0;Connect4;\"a;b\"\r\n", want: []string{"4 7 X"}},
		{name: "game from the flag", game: "connect4", text: "moves,score\n445,1\n", want: []string{"2 3 playing"}},
		{name: "spaces as blanks", text: "game,from\ntictactoe, X /   /   \ntictactoe, .X./.../... \n", want: []string{"2 0 playing", "3 0 playing"}},
		{name: "places", text: "id,game,rules,from,play\né,tictactoe,,,\"b2\n a1, b2\"\n2,mnk,4x,,a1\n3,tictactoe,,XX./.../...,\n",
			want: []string{"2 é 2 playing occupied@3:6", "4 2 0 playing bad-rules@4:7", "5 3 0 playing unreachable-position@5:14"}},
		{name: "bad rows", text: "id,game,play\n1,connect4,\"44\n2,connect4\n3,connect4,4.45567E+21\n4,go,a1\n5,connect4,44\n",
			want: []string{"2 1 0 playing bad-record@2:12", "3 2 0 playing bad-record@3:11", "4 3 0 playing bad-record@4:12", "5 4 0 playing unsupported@5:1", "6 5 2 playing"}},
		{name: "two plays", text: "game,play,Play\nconnect4,4,5\n", failure: "both named"},
		{name: "another table", text: "game,winner\n1,A\n", failure: "format is not known"},
	})
}

func TestCellTables(t *testing.T) {
	const header = "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n"
	checkFiles(t, []fileCase{
		{name: "classes", text: header + "x,x,x,o,o,b,b,b,b,true\nX,X,-,O,O,O,X,,_,FALSE\nx,x,x,o,o,b,b,b,b,false\nx,b,b,b,b,b,b,b,b,1.0\nx,b,b,b,b,b,b,b,b,?\n",
			want: []string{"2 0 X", "3 0 O", "4 0 X result-mismatch@4:19", "5 0 playing result-mismatch@5:19", "6 0 playing bad-record@6:19"}},
		{name: "bad cells", text: header + "x,xx,x,o,o,b,b,b,b,true\nx,x,x,o,o,b,b,b,true\nx,x,b,b,b,b,b,b,b,false\n",
			want: []string{"2 0 playing bad-position@2:3", "3 0 playing bad-record@3:21", "4 0 playing unreachable-position@4:1"}},
		{name: "no header", text: "x,x,x,o,o,b,b,b,b,positive\nx,x,x,o,o,b,b,b,b,positive\n", want: []string{"1 0 X", "2 0 X"}},
		{name: "named cells", game: "connect4", text: "a1,a2,b1,b2,c1,c2,d1,d2,class\nx,o,x,o,x,o,x,b,loss\nb,x,b,b,b,b,b,b,win\n",
			want: []string{"2 0 X", "3 0 playing unreachable-position@3:1"}},
		{name: "no game", text: "a1,a2,b1,b2\nx,b,b,b\n", failure: "--game"},
		{name: "a cell short", text: "TL,TM,TR,ML,MR,BL,BM,BR\n", failure: "no column for the cell MM"},
	})
}

func TestPlainLines(t *testing.T) {
	checkFiles(t, []fileCase{
		{name: "scored", game: "connect4", text: "4455667 -1\n4 1\n\n# note\n  1111111\t0\n44\n", want: []string{"1 7 X", "2 1 playing", "5 6 playing column-full@5:9", "6 2 playing"}},
		{name: "spaced", game: "connect4", text: "4 4 5 5\n4 1\n", want: []string{"1 4 playing", "2 2 playing"}},
		{name: "boards", game: "tictactoe", text: "xxx/oo-/---\nXO..X....\n X /   /   \n\"b2, b2\",,\nXX/O\n",
			want: []string{"1 0 X", "2 0 playing", "3 0 playing", "4 1 playing occupied@4:6", "5 0 playing bad-position@5:1"}},
		{name: "rallies", game: "tennis", text: "AABB\r\nab ?\r\n", want: []string{"1 4 playing", "2 2 playing invalid-point@2:4"}},
		{name: "no game", text: "4455667\n", failure: "--game"},
		{name: "other.csv", game: "tennis", text: "who,when\nLee,May\n", failure: "not of a known kind"},
	})
	licence := files.Stream("LICENSE", strings.NewReader("A licence\n\nAll may use this.\n4\nNo warranty.\nNone at all.\n"))
	licence.InFolder = true
	if l := ledgerOf(t, "connect4", licence); l.verdicts != nil || l.failures != nil {
		t.Errorf("prose in a folder gives %q and %q", l.entries(), l.failures)
	}
}

const psqOpening = "Piskvorky 9x7, 11:11, 0\n1,1,0\n1,2,0\n2,1,15\n2,2,0\n3,1\n3,2,0\n4,1,0\n4,2,0\n"

func TestPSQ(t *testing.T) {
	const trailer = "ONE.zip\n2,Two\n-1\n1,Freestyle\n"
	checkFiles(t, []fileCase{
		{name: "won", game: "gomoku", text: psqOpening + "5,1,0\nONE.zip\nTWO.zip\n-1\n1,Freestyle\n", want: []string{"1 9 X"}},
		{name: "joined", game: "renju", text: psqOpening + trailer + psqOpening + "5,1,0", want: []string{"1 8 playing", "14 9 X"}},
		{name: "3_1_4_2.psq", game: "gomoku", text: psqOpening + "5,1,0\n-1\n", want: []string{"1 9 X result-mismatch@1:1"}},
		{name: "occupied", game: "gomoku", text: psqOpening + "\n 4,2,0\n", want: []string{"1 8 playing occupied@11:2"}},
		{name: "off the board", game: "gomoku", text: psqOpening + "1,8,0\n", want: []string{"1 8 playing off-board@10:1"}},
		{name: "after the end", game: "gomoku", text: psqOpening + "5,1,0\n5,2,0\n", want: []string{"1 9 X game-over@11:1"}},
		{name: "broken move", game: "gomoku", text: psqOpening + "x,1,0\n5,2,0\n", want: []string{"1 8 playing syntax@10:1"}},
		{name: "cut short", game: "gomoku", text: psqOpening + "5,", want: []string{"1 8 playing syntax@10:1"}},
		{name: "too large", game: "gomoku", text: "Piskvorky 40x40, 11:11, 0\n", want: []string{"1 0 playing bad-rules@1:1"}},
		{name: "headless.psq", game: "gomoku", text: "1,1,0\n", want: []string{"1 0 playing syntax@1:1"}},
		{name: "too long", game: "gomoku", text: psqOpening + strings.Repeat("1", 1<<20) + "\n" + psqOpening, want: []string{"1 0 playing limit-exceeded@1:1", "11 8 playing"}},
		{name: "no game", text: psqOpening, failure: "--game"},
	})
	if v := ledgerOf(t, "gomoku", files.Stream("-", strings.NewReader(psqOpening))).verdicts[0]; !strings.HasPrefix(v.State, "XXXX...../OOOO...../") {
		t.Errorf("1,1 is not the top left of %s", v.State)
	}
}

func FuzzGridFormats(f *testing.F) {
	f.Add(uint8(1), psqOpening+"5,1,0\nA\nB\n-1\n")
	f.Add(uint8(0), "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,x,x,o,o,b,b,b,b,true\n")
	f.Add(uint8(0), "game;from;play\ntictactoe;X../.../...;\"b2\nb2\"\n")
	f.Add(uint8(2), "TL,TM,TR,ML,MM,MR,BL,BM,BR")
	f.Add(uint8(2), "4455667 -1\n\"44\"\n")
	f.Add(uint8(2), "a1,a2,b1,b2,c1,c2,d1,d2\nx,o,x,o,x,o,x,b\n")
	f.Fuzz(func(t *testing.T, game uint8, file string) {
		name := []string{"", "renju", "connect4", "tictactoe"}[game%4]
		l := ledgerOf(t, name, files.Stream("-", strings.NewReader(file)))
		if l.failures == nil && l.verdicts == nil { // only a file with no rows may give nothing
			l = ledgerOf(t, name, files.Stream("-", strings.NewReader(file+"\nz9\n")))
		}
		if failure := strings.Join(l.failures, ""); strings.Contains(failure, "a bug in Referee") || failure == "" && l.verdicts == nil {
			t.Fatalf("the failure is %q, with %d verdicts", failure, len(l.verdicts))
		}
		for _, v := range l.verdicts {
			for _, fault := range v.Faults {
				if v.Line < 1 || fault.Line < v.Line || fault.Column < 1 {
					t.Fatalf("the record on line %d has the fault %+v", v.Line, fault)
				}
			}
		}
	})
}
