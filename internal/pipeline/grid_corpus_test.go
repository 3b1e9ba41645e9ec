package pipeline

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/gridgame"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

func corpusLedger(t *testing.T, game, name string) *ledger {
	t.Helper()
	l := ledgerOf(t, game, files.Find([]string{corpus.Path(t, name)}, nil)...)
	if l.failures != nil {
		t.Fatalf("%s: %q", name, l.failures)
	}
	return l
}

func TestUCIEndgamesAgree(t *testing.T) {
	got := map[ruling.Side]int{}
	for _, v := range corpusLedger(t, "", "grid/tictactoe/tic-tac-toe.csv").verdicts {
		if got[v.Outcome.Winner]++; len(v.Faults) > 0 || !v.Outcome.Over() || (v.Declared.Winner == ruling.X) != (v.Outcome.Winner == ruling.X) {
			t.Errorf("%+v", v)
		}
	}
	if want := (map[ruling.Side]int{ruling.X: 626, ruling.O: 316, "": 16}); !maps.Equal(got, want) {
		t.Errorf("winners %v, want %v", got, want)
	}
}

func TestConnectFourLinesAgree(t *testing.T) {
	for _, name := range []string{"Test_L1_R1", "Test_L2_R1", "Test_L3_R1"} {
		fields := strings.Fields(string(corpus.Read(t, "grid/connect4/"+name)))
		for i, v := range corpusLedger(t, "connect4", "grid/connect4/"+name).verdicts {
			if len(v.Faults) > 0 || v.Outcome.Over() || v.Events != len(fields[2*i]) {
				t.Errorf("%+v", v)
			}
			if _, err := games.Start(record.Record{Game: "connect4", From: v.State}); err != nil {
				t.Errorf("%s as a bare board: %v", v.State, err)
			}
		}
	}
	if n := len(corpusLedger(t, "connect4", "grid/connect4").verdicts); n != 3000 {
		t.Errorf("the folder has %d records, want 3000", n)
	}
}

func TestGomocupGamesAgree(t *testing.T) {
	gameOf := map[string]string{"freestyle": "gomoku", "standard": "gomoku-standard", "renju": "renju"}
	sideOf := map[string]ruling.Side{"first": ruling.X, "second": ruling.O}
	rows := strings.Split(strings.TrimSpace(string(corpus.Read(t, "grid/gomocup/results.tsv"))), "\n")[1:]
	if len(rows) != 850 {
		t.Fatalf("%d games, want 850", len(rows))
	}
	for _, row := range rows {
		field := strings.Fields(row)
		file, rule, winner, end, class := field[0], field[1], sideOf[field[4]], field[6], field[7]
		plies, _ := strconv.Atoi(field[3])
		v := corpusLedger(t, gameOf[rule], "grid/gomocup/"+file).verdicts[0]

		want, wantFaults := ruling.InPlay(), ""
		switch {
		case end == "illegal":
			plies, wantFaults = plies-1, string(grid.Occupied)
		case end == "foul":
			// The foul is not written, but X is to move and there is one to make.
			if len(v.Detail.(*gridgame.Detail).Forbidden) == 0 {
				t.Errorf("%s ended in a foul, but nothing is forbidden", file)
			}
		case strings.HasPrefix(class, "draw225"):
			want = ruling.Drawn(grid.FullBoard)
		case end == "line" && class != "draw200":
			want = ruling.WonBy(winner, grid.ByLine)
		}
		faults := ""
		for _, fault := range v.Faults {
			faults += string(fault.Code)
		}
		if v.Outcome != want || v.Events != plies || faults != wantFaults || v.Declared.Winner != winner {
			t.Errorf("%s: %s after %d moves, declared %s, faults %q", row, v.Outcome, v.Events, v.Declared, faults)
		}
	}
}
