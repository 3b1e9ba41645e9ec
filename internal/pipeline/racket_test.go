package pipeline

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

func rallyLedger(t *testing.T, options read.Options, sources ...files.Source) *ledger {
	t.Helper()
	l := &ledger{}
	if _, err := Run(t.Context(), sources, Options{Options: options}, l); err != nil {
		t.Fatal(err)
	}
	return l
}

func TestRallyFiles(t *testing.T) {
	named := read.Options{Defaults: record.Record{Game: "squash"}, Rallies: rallylog.Columns{Match: []string{"tie"}, Winner: "won", Score: []string{"a", "b"}}}
	unsorted, unsortedSlam := named, read.Options{Rallies: rallylog.Columns{Order: "PointNumber"}}
	unsorted.Rallies.Order, unsorted.Rallies.Set, unsorted.Rallies.Skip, unsorted.Rallies.SkipValue = "n", "game", "won", "timeout"
	const unsortedHeader = "tie,game,n,won,a,b\n"
	for _, c := range []struct {
		name    string
		options read.Options
		text    string
		want    string
	}{
		{"pbp", read.Options{}, "pbp_id,pbp\n7,SSSS;RR\n8,SSSSS;RR\n9,\"SS\n10,S", "2 7 6 playing|3 8 6 playing boundary-mismatch@3:7|4 9 0 playing bad-record@4:3|5 10 1 playing"},
		{"pbp from a spreadsheet", read.Options{}, "\xef\xbb\xbfClub night\r\n\r\n PBP ID ;Pbp\r\n7.0;\"SSSS;RR\"\r\n;\r\n", "4 7 6 playing"},
		{"pbp with bad rules", read.Options{Defaults: record.Record{Rules: "SET3-S:6/T"}}, "pbp\nS", "goes wrong at character 10"},
		{"pbp twice", read.Options{}, "pbp,PBP\nS,R", "both named"},
		{"slam", read.Options{}, "match_id\tPointWinner\tP1Score\tP2Score\nm\t1\t15\t0\nn\t2\t15\t0", "2 m 1 playing|3 n 1 playing score-mismatch@3:5"},
		{"slam index", read.Options{}, "match_id,slam,player1,player2\nm,x,y,z", "check the points file"},
		{"named", named, "Tie,Won,A,B\n1,a,1,0\n1,b,1,1\n2,b,0,1", "2 1 2 playing|4 2 1 playing"},
		{"unsorted", unsorted, unsortedHeader + "x,1,10,b,1,1\ny,1,1,b,0,1\nx,1,5,Timeout,,\nX,1,2,a,1,0", "2 x 2 playing|3 y 1 playing"},
		{"unsorted, with a slip", unsorted, unsortedHeader + "x,1,2,b,1,5\nx,1,3,b,1,2\nx,1,1,a,1,0", "2 x 3 playing score-mismatch@2:9"},
		{"unsorted, with no number", unsorted, unsortedHeader + "x,1,1,a,1,0\nx,1,?,b,1,1", "2 x 1 playing bad-record@3:5"},
		{"unsorted slam", unsortedSlam, "match_id,PointNumber,PointWinner,P1Score\nm,2,1,30\nn,1,1,15\nm,1,1,15\nm,0X,0,0", "2 m 2 playing|3 n 1 playing"},
		{"slam with no numbers", unsortedSlam, "match_id,PointWinner\nm,1", `no column "PointNumber"`},
		{"pbp with a total", read.Options{}, "pbp_id,pbp,minutes\n7,SS,3\nTotal,,3", "2 7 2 playing|3 Total 0 playing bad-record@3:7"},
		{"slam with a total", read.Options{}, "match_id,PointWinner,Rally\nm,1,3\nTotal,,3", "2 m 1 playing|3 Total 1 playing invalid-point@3:7"},
		{"results with a total", read.Options{}, "winner_name,score,best_of\nLee,W/O,3\nTotal,,3", "2 0 A|3 0 playing bad-record@3:7"},
		{"charting", read.Options{}, "match_id,Pts,Svr,PtWinner\nm,0-0,2,2\nm,15-0,2,1", "2 m 2 playing"},
		{"a misnamed column", named, "Match,Won,A,B\n1,a,1,0", `no column "tie"; the header on line 1 has Match, Won, A, B`},
	} {
		l := rallyLedger(t, c.options, files.Stream("rallies.csv", strings.NewReader(c.text)))
		if got := strings.Join(l.entries(), "|"); got != c.want && (len(l.failures) != 1 || !strings.Contains(l.failures[0], c.want)) {
			t.Errorf("%s: got %s, %q; want %s", c.name, got, l.failures, c.want)
		}
	}
}

// faultsByID gives the code of each fault, and its rally, for the records that have any.
func faultsByID(verdicts []ruling.Verdict) map[string]string {
	faults := map[string]string{}
	for _, v := range verdicts {
		for _, fault := range v.Faults {
			faults[v.ID] += fmt.Sprintf("%s@%d", fault.Code, fault.Event)
		}
	}
	return faults
}

func TestOnlyTheKnownBadMatchesAreInvalid(t *testing.T) {
	verdicts := rallyLedger(t, read.Options{Judging: judge.Options{Brief: true}}, files.Find([]string{corpus.Path(t, "racket/tennis-matches")}, nil)...).verdicts
	want := map[string]string{
		"3225622": "boundary-mismatch@100", "3318022": "boundary-mismatch@7", "3383371": "boundary-mismatch@193",
		"4056547": "boundary-mismatch@68", "10855318": "boundary-mismatch@73", "10668367": "boundary-mismatch@65",
		"3028950": "result-mismatch@0", "3043395": "result-mismatch@0", "3143977": "result-mismatch@0",
	}
	if got := faultsByID(verdicts); len(verdicts) != 21_896 || !maps.Equal(got, want) {
		t.Errorf("%d matches, with the faults %v", len(verdicts), got)
	}
}

func TestOnlyTheKnownGrandSlamErrorsAreFound(t *testing.T) {
	verdicts := corpusLedger(t, "", "racket/tennis-points").verdicts
	want := map[string]string{
		"2019-ausopen-XD105": "score-mismatch@7", "2019-ausopen-XD113": "score-mismatch@42", "2024-usopen-5104": "server-mismatch@1",
	}
	if got := faultsByID(verdicts); !maps.Equal(got, want) {
		t.Errorf("faults %v", got)
	}
	statuses := map[ruling.Status]int{}
	for _, v := range verdicts {
		if filepath.Base(v.Source) == "2012-wimbledon-points.csv" {
			statuses[v.Outcome.Status]++
		}
	}
	if statuses[ruling.Won] != 134 || statuses[ruling.Playing] != 6 {
		t.Errorf("Wimbledon 2012: %v", statuses)
	}
}

func TestBadmintonRallies(t *testing.T) {
	options := read.Options{Defaults: record.Record{Game: "badminton"}, Rallies: rallylog.Columns{
		Match: []string{"video", "set"}, Winner: "getpoint_player", Score: []string{"roundscore_A", "roundscore_B"},
	}}
	verdicts := rallyLedger(t, options, files.Find([]string{corpus.Path(t, "racket/badminton")}, nil)...).verdicts
	blank := 0
	for _, v := range verdicts {
		for _, fault := range v.Faults {
			if fault.Code == racket.InvalidPoint {
				blank++
			}
		}
	}
	all := len(verdicts)
	if clean := len(slices.DeleteFunc(verdicts, func(v ruling.Verdict) bool { return !v.Valid })); all != 104 || clean != 46 || blank != 175 {
		t.Errorf("%d games, %d of them clean, and %d blank winners", all, clean, blank)
	}
}

func TestPickleballRallies(t *testing.T) {
	options := read.Options{Defaults: record.Record{Game: "pickleball"}, Rallies: rallylog.Columns{
		Match: []string{"game_id"}, Winner: "w_team_id", Server: "srv_team_id", Order: "rally_nbr", Skip: "to_ind", SkipValue: "Y",
	}}
	verdicts := rallyLedger(t, options, files.Find([]string{corpus.Path(t, "racket/pickleball/rally.csv")}, nil)...).verdicts
	if faults := faultsByID(verdicts); len(verdicts) != 54 || len(faults) > 0 {
		t.Errorf("%d games, with the faults %v", len(verdicts), faults)
	}
}

func TestOnlyTheKnownBadResultsAreInvalid(t *testing.T) {
	lines, tooLong, miscounted := map[string][]int{}, 0, map[string]int{}
	for _, v := range corpusLedger(t, "", "racket/tennis-results").verdicts {
		year := strings.Trim(filepath.Base(v.Source), "atp_mchesdoubl.v")
		switch {
		case len(v.Faults) == 0:
		case v.Valid:
			miscounted[year]++
		case year == "2019" && strings.Contains(v.Faults[0].Message, "best of 3 is over"):
			tooLong++
		default:
			lines[year] = append(lines[year], v.Line)
		}
	}
	want := map[string][]int{
		"1972": {119, 134, 136, 227, 345, 544, 558, 682, 860, 873, 1147, 1149, 1596, 1620, 1807, 1823, 2072, 2226, 2263, 2290, 2603, 2844},
		"1994": {2269, 2347, 3345}, "2019": {1349}, "2024": {2967, 2973, 3053, 3075},
	}
	if !maps.EqualFunc(lines, want, slices.Equal) || tooLong != 62 {
		t.Errorf("%d are too long, and the other faults are on the lines %v", tooLong, lines)
	}
	if !maps.Equal(miscounted, map[string]int{"1994": 32, "2024": 27}) {
		t.Errorf("matches whose serve statistics do not fit: %v", miscounted)
	}
}

// keptRecords returns the records of the valid matches under a path of the corpus, each replayed to its verdict.
func keptRecords(t *testing.T, path string, options read.Options) (records []record.Record) {
	t.Helper()
	options.Judging.Keep = judge.KeepPlay
	_, err := RunWith(t.Context(), files.Find([]string{corpus.Path(t, path)}, nil), Options{Options: options}, Consumer[record.Record]{
		Prepare: func(result *read.Result, kept *record.Record) {
			if result.Valid {
				*kept = result.Played.Standard()
			}
		},
		Take: func(result *read.Result, kept *record.Record) error {
			if !result.Valid {
				return nil
			}
			again := judge.Record(*kept, judge.Options{})
			if len(again.Faults) > 0 || again.State != result.State || again.Outcome != result.Outcome || again.Declared != result.Declared {
				t.Errorf("%s replays to %s, not to %s: %v", result.ID, again.State, result.State, again.Faults)
			}
			records = append(records, *kept)
			return nil
		},
		Failure: func(source string, cause error) { t.Error(source, cause) },
	})
	if err != nil {
		t.Fatal(err)
	}
	return records
}

func TestEveryRacketReaderKeepsItsRecords(t *testing.T) {
	for path, want := range map[string]int{
		"racket/tennis-results/atp_matches_2024.csv": 3072, "racket/tennis-points": 280, "racket/tennis-matches/pbp_matches_atp_qual_current.csv": 940,
	} {
		if got := len(keptRecords(t, path, read.Options{})); got != want {
			t.Errorf("%s: %d records, want %d", path, got, want)
		}
	}
}

// The file's own columns are read here by encoding/csv.
func TestDerivedScoresEqualWimbledonsColumns(t *testing.T) {
	const path = "racket/tennis-points/2012-wimbledon-points.csv"
	derived := map[string][]string{}
	for _, record := range keptRecords(t, path, read.Options{}) {
		g, err := games.Start(record)
		for events := racket.NewScanner(record.Play); err == nil && events.Scan(); {
			_, err = g.Play(events.Text())
			if step := g.Latest(); step.Side != "" {
				derived[record.ID] = append(derived[record.ID], fmt.Sprint(step.Server, " ", step.Side, " ", step.State))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(corpus.Path(t, path))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	sides, tiebreak, compared := strings.NewReplacer("1", "A", "2", "B"), regexp.MustCompile(`\(\d+\)`), 0
	for _, row := range rows[1:] {
		cell := func(name string) string { return row[slices.Index(rows[0], name)] }
		if cell("PointNumber") == "0" {
			continue
		}
		id, games := cell("match_id"), cell("P1GamesWon")+"-"+cell("P2GamesWon")
		score := " " + games + " " + cell("P1Score") + "-" + cell("P2Score")
		got := tiebreak.ReplaceAllString(derived[id][0], "")
		if cell("SetWinner") != "0" {
			score, got = " "+games, strings.TrimSuffix(got, " 0-0 0-0")
		}
		if !strings.HasPrefix(got, sides.Replace(cell("PointServer")+" "+cell("PointWinner"))) || !strings.HasSuffix(got, score) {
			t.Fatalf("%s, point %s: derived %s, but the row has%s", id, cell("PointNumber"), got, score)
		}
		derived[id] = derived[id][1:]
		compared++
	}
	if compared != 25_920 {
		t.Errorf("%d points were compared", compared)
	}
}
