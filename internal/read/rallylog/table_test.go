package rallylog_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

const slamHeader = "match_id,SetNo,GameNo,P1GamesWon,P2GamesWon,PointWinner,PointServer,P1Score,P2Score\n"

// The three ways to write a game's last row.
const (
	zeros = iota
	finalPoints
	gameWord
)

func slamRows(steps []step, notation int) (rows [][]string) {
	for _, s := range steps {
		games, points := s.before.Games(), s.after.PointScore()
		game := games[0] + games[1] + 1
		if s.progress >= racket.GameWon {
			games[s.winner]++
			switch {
			case notation == zeros:
			case s.before.InTiebreak():
				points = s.before.PointScore()
				points[s.winner] = fmt.Sprint(s.before.Points()[s.winner] + 1)
			case notation == gameWord:
				points = s.before.PointScore()
				points[s.winner] = "GAME"
			}
		}
		row := strings.Fields(fmt.Sprintln("m", len(s.before.Sets())+1, game, games[0], games[1], int(s.winner+1),
			int(s.before.Server()+1), points[0], points[1]))
		if notation != zeros {
			row[3], row[4] = "", ""
		}
		rows = append(rows, row)
	}
	return rows
}

func joined(header string, rows [][]string) string {
	var text strings.Builder
	text.WriteString(header)
	for _, row := range rows {
		text.WriteString(strings.Join(row, ",") + "\n")
	}
	return text.String()
}

func TestSlamNotations(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, rules := range []string{"tennis", "wimbledon", "wimbledon-2018", "wimbledon-2019", "tour-doubles"} {
		for i := range 9 {
			steps := randomMatch(t, random, racket.Tennis, rules)
			if got := brief(auditSlam(joined(slamHeader, slamRows(steps, i%3)))); got != "m "+finalScore(steps) {
				t.Fatalf("%s in notation %d: %s, want %s", rules, i%3, got, finalScore(steps))
			}
		}
	}
}

func TestSlamRows(t *testing.T) {
	const header = "match_id,PointNumber,PointWinner,PointServer,P1Score,P2Score\n"
	for rows, want := range map[string]string{
		"m,0X,0,0,0,0\nm,0Y,0,0,0,0\nm,1,2,4,0,15\nm,2,1.0,2,15.0,15": "m 0-0 15-15",
		"m,0,0,0,0,0\nn,1,1,1,15,0":                                   "m 0-0 0-0, 2:1 bad-record; n 0-0 15-0",
		"m,1,1,1,15,0\nm,2,0,1,30,0\nm,3,1,1,40,0":                    "m 0-0 40-0, 3:5 invalid-point",
		"m,1,1,2,15,0\nm,2,1,1,30,0\nm,3,1,3,40,0":                    "m 0-0 40-0, 2:7 server-mismatch",
		"m,1,1,1,15,0\nm,2,1\nm,3,1,1,40,0":                           "m 0-0 40-0, 3:6 bad-record",
		"m,1,1,1,15,0\nn,1\nn,2,1,1,30,0":                             "m 0-0 15-0; n 0-0 30-0, 3:4 bad-record",
		"m,1,1,1,15,0\nrubbish\nm,2,1,1,30,0":                         "m 0-0 30-0, 3:8 bad-record",
		"m,1E+00,1E+00,NA,1.5E+01,0E+00":                              "m 0-0 15-0",
		"m,1,1,1,15,0\nm,3,1,1,30,15\nm,2,2,1,15,15":                  "m 0-0 30-15, 3:3 bad-record",
		"m,3,1,1,30,15\nm,2,2,1,15,15\nm,1,1,1,15,0":                  "m 0-0 30-15, 2:3 bad-record",
		"m,1,1,1,15,0\nm,20,1,1,30,0\nm,3,1,1,40,0":                   "m 0-0 40-0",
		"m,1,1,1,15,0\n,2,1,1,30,0":                                   "m 0-0 30-0",

		"m,1,1,1,15,0\nn,1,1,1,15,0\nm,2,1,1,30,0": "m 0-0 15-0; n 0-0 15-0; m 0-0 0-0, 4:1 bad-record",
	} {
		if got := brief(auditSlam(header + rows)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", rows, got, want)
		}
	}
}

func TestAMatchIDSettlesWhatThePointsLeaveOpen(t *testing.T) {
	rows := slamRows(randomMatch(t, rand.New(rand.NewPCG(1, 1)), racket.Tennis, "tennis"), zeros)
	for id, want := range map[string]ruling.Status{
		"2012-wimbledon-1101": ruling.Playing, "2012-wimbledon-2101": ruling.Won,
	} {
		rows[0][0] = id
		for _, row := range rows[1:] {
			row[0] = ""
		}
		if v := auditSlam(joined(slamHeader, rows))[0]; !v.Valid || v.Outcome.Status != want {
			t.Errorf("%s: %s under %s, %v", id, v.Outcome, formatOf(v), v.Faults)
		}
	}
}

func TestNoOddFormatExcusesAMistakeInSingles(t *testing.T) {
	// The row at AD-40 is lost, so the game ends a point after deuce.
	const header = "match_id,PointWinner,P1Score,P2Score\n"
	const rows = ",1,15,0\n,1,30,0\n,1,40,0\n,2,40,15\n,2,40,30\n,2,40,40\n,1,0,0"
	for id, valid := range map[string]bool{
		"2019-usopen-2101": false, "2019-ausopen-MS101": false, "2019-usopen-5101": true, "club": true,
	} {
		if v := auditSlam(header + id + rows)[0]; v.Valid != valid {
			t.Errorf("%s under %s: %v", id, formatOf(v), v.Faults)
		}
	}
}

func TestWhatRWritesForAnEmptyCellIsEmpty(t *testing.T) {
	const text = "match_id,PointWinner,GameWinner,SetWinner,P1GamesWon\nm,1,NA,NaN,N/A"
	if got := brief(auditSlam(text)); got != "m 0-0 15-0" {
		t.Errorf("got %s", got)
	}
}

func TestTheWrongWinnerOfADecidingPointIsOneFault(t *testing.T) {
	random, found := rand.New(rand.NewPCG(5, 5)), 0
	for range 40 {
		steps := randomMatch(t, random, racket.Tennis, "tour-doubles")
		at := slices.IndexFunc(steps,
			func(s step) bool { return s.before.DecidingPoint() && len(s.before.Sets()) == 0 })
		if at < 0 {
			continue
		}
		rows := slamRows(steps, finalPoints)
		rows[at][5] = fmt.Sprint(int(steps[at].winner.Other() + 1))
		v := auditSlam(joined(slamHeader, rows))[0]
		if len(v.Faults) == 0 { // the set may end with the same rally all the same
			continue
		}
		fault := v.Faults[0]
		named := fault.Line == at+2 || strings.Contains(fault.Message, fmt.Sprintf("that on line %d,", at+2))
		found++
		if len(v.Faults) > 1 || !named || v.State != finalScore(steps) {
			t.Errorf("line %d of %s gives %s, with %v", at+2, finalScore(steps), v.State, v.Faults)
		}
	}
	if found < 20 {
		t.Errorf("only %d were found", found)
	}
}

var plainColumns = rallylog.Columns{Match: []string{"match"}, Winner: "won", Score: []string{"a", "b"}}

const plainHeader = "match,won,a,b\n"

func plainRows(steps []step) (rows [][]string) {
	for _, s := range steps {
		points := s.after.Points()
		if s.progress >= racket.GameWon {
			points = s.before.Points()
			points[s.winner]++
		}
		rows = append(rows, []string{"m", s.winner.String(), fmt.Sprint(points[0]), fmt.Sprint(points[1])})
	}
	return rows
}

func TestNamedColumns(t *testing.T) {
	oneScore := rallylog.Columns{Winner: "won", Score: []string{"score"}}
	before, served := oneScore, oneScore
	before.ScoreBefore, served.Server = true, "server"
	for _, c := range []struct {
		sport      racket.Sport
		columns    rallylog.Columns
		text, want string
	}{
		{racket.Badminton, plainColumns, plainHeader + "m,a,1,0\nM,B,1,1\nn,2,0,1.0", "m 1-1; n 0-1"},
		{racket.Badminton, plainColumns, plainHeader + "m,Lee,0,1\nm,Roy,1,1\nm,lee,1,2\nm,Lea,1,3\nm,Roy,2,3",
			"m 2-3, 5:3 invalid-point"},
		{racket.Badminton, plainColumns, plainHeader + "m,1,0,1\nm,0,1,1\nm,1,1,2", "m 1-2"},
		{racket.Badminton, plainColumns, plainHeader + "m,A,1,0\nm,,2,0\nm,A,3,0", "m 3-0, 3:3 invalid-point"},
		{racket.Badminton, plainColumns, plainHeader + "m,A,1,0\nm,A,4,2\nm,B,6,4\nm,B,6,5",
			"m 6-5, 3:5 score-mismatch, 4:5 score-mismatch"},
		{racket.Squash, oneScore, "won,score\nA,1-0\nB,1 - 1\nB,01-Feb\nB,1-3", "1-3, 4:3 bad-record"},
		{racket.Squash, before, "won,score\nA,0-0\nB,1-0\nB,7-1\nB,1-2", "1-3, 4:3 score-mismatch"},
		{racket.Squash, served, "won,score,server\nA,1-0,B\nB,1-1,A\nB,1-2,A", "1-2, 4:7 server-mismatch"},
		{racket.Pickleball, oneScore, "won,score\nB,0-1\nA,0-1\nA,1-1", "1-1"},
		{racket.Tennis, rallylog.Columns{Winner: "won"}, "won\nA\nA\nB", "0-0 30-15"},
	} {
		if got := brief(auditTable(c.text, c.sport, c.columns)); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestAFaultSaysWhatWasExpected(t *testing.T) {
	fault := auditTable(plainHeader+"m,A,1,0\nm,B,1,2\nm,B,1,3", racket.Badminton, plainColumns)[0].Faults[0]
	want := ruling.Fault{
		Code: rallylog.ScoreMismatch, Severity: ruling.Error, Line: 3, Column: 5, Event: 2, Text: "1-2", State: "1-0",
		Message: "rally 2, at 1-0: B wins it, so expected 1-1, but the row has 1-2",
	}
	if fmt.Sprint(fault) != fmt.Sprint(want) {
		t.Errorf("got %+v", fault)
	}
}

func TestOneMistakeInATableIsOneFault(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	mistakes := map[string]func(rows [][]string, at int) [][]string{
		"lost row":    func(rows [][]string, at int) [][]string { return slices.Delete(rows, at, at+1) },
		"lost rows":   func(rows [][]string, at int) [][]string { return slices.Delete(rows, at, at+2+random.IntN(3)) },
		"doubled row": func(rows [][]string, at int) [][]string { return slices.Insert(rows, at, rows[at]) },
		"wrong cell": func(rows [][]string, at int) [][]string {
			column := 1 + random.IntN(len(rows[at])-1)
			for was := rows[at][column]; rows[at][column] == was; {
				rows[at][column] = append(rows[random.IntN(len(rows))][column:column+1:column+1], "x")[random.IntN(8)/7]
			}
			return rows
		},
	}
	for _, name := range []string{"lost row", "lost rows", "doubled row", "wrong cell"} {
		var count mistakeCount
		unnamed := 0
		for i := range 60 {
			var v ruling.Verdict
			var rows [][]string
			sport := []racket.Sport{
				racket.Tennis, racket.Tennis, racket.Tennis, racket.Badminton, racket.TableTennis, racket.Squash,
			}[i%6]
			steps := randomMatch(t, random, sport, "")
			at := random.IntN(len(steps) - 6)
			if sport == racket.Tennis {
				rows = mistakes[name](slamRows(steps, i%3), at)
				v = auditSlam(joined(slamHeader, rows))[0]
			} else {
				rows = mistakes[name](plainRows(steps), at)
				v = auditTable(joined(plainHeader, rows), sport, plainColumns)[0]
			}
			count.add(v)
			if v.Outcome == ruling.InPlay() {
				unnamed++
			}
			if len(v.Faults) > 1 || v.Outcome.Over() && v.Outcome != steps[len(steps)-1].after.Outcome() {
				t.Errorf("%s at rally %d of %s: %v gives %s", name, at+1, finalScore(steps), rows[max(at-1, 0):at+2],
					brief([]ruling.Verdict{v}))
			}
		}
		// Rows that make up a whole deuce, or a 0-0 at a game's end, can go unnoticed.
		// Once a whole game is lost, no winner is named.
		if count.missed > count.tried/10 || unnamed > count.tried/20 {
			t.Errorf("%s: %+v", name, count)
		}
	}
}

func TestLimits(t *testing.T) {
	long := auditTable("won\n"+strings.Repeat("A\nB\n", rallylog.MaxRallies), racket.Squash,
		rallylog.Columns{Winner: "won"})
	if got, want := brief(long), "5000-5000, 10002:1 limit-exceeded"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	got := brief(auditPBP(t, "pbp\n"+strings.Repeat("SR", rallylog.MaxRallies), rallylog.Options{}))
	if got != ", 2:1 limit-exceeded" {
		t.Errorf("a long pbp gives %s", got)
	}
	faults := auditTable(plainHeader+strings.Repeat("m,,,\n", 500), racket.Squash, plainColumns)[0].Faults
	if last := faults[len(faults)-1]; len(faults) > rallylog.MaxFaults+1 || last.Code != ruling.LimitExceeded {
		t.Errorf("%d faults, ending in %v", len(faults), last)
	}
}

func FuzzSlam(f *testing.F) {
	f.Add("m,1,1,0,0,1,1,15,0\nm,2,7,6,6,2,4,AD,GAME\nn,\"1\n")
	f.Add("m,1,13,6,6,1,1,6,5\nm,1,13,7,6,1,1,7,5\nm,3,1,0,0,2,2,0,15\n")
	f.Fuzz(func(t *testing.T, rows string) { checkPlaces(t, auditSlam(slamHeader+rows)) })
}

func FuzzTable(f *testing.F) {
	f.Add(uint8(3), false, "m,A,1,0,1,A\nm,Lee,20,21,3,B\nm,,GAME,0,,\n")
	f.Add(uint8(5), true, "m,A,0,0,1,A\nm,B,1,0,1,A\n\"\n")
	f.Fuzz(func(t *testing.T, n uint8, before bool, rows string) {
		columns := plainColumns
		columns.Set, columns.Server, columns.ScoreBefore = "set", "server", before
		checkPlaces(t, auditTable("match,won,a,b,set,server\n"+rows, racket.Sports()[int(n)%len(racket.Sports())],
			columns))
	})
}

func FuzzUnsortedTable(f *testing.F) {
	f.Add(uint8(3), "m,B,1,1,1,2\nn,A,1,0,1,1\nm,A,1,0,1,1\nm,A,1,0,2,1\nm,,,,,x\n\"\n")
	f.Fuzz(func(t *testing.T, n uint8, rows string) {
		columns := plainColumns
		columns.Set, columns.Order = "set", "n"
		checkPlaces(t, auditTable("match,won,a,b,set,n\n"+rows, racket.Sports()[int(n)%len(racket.Sports())], columns))
	})
}
