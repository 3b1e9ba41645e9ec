package rallylog_test

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

func auditResults(tb testing.TB, sport racket.Sport, rows string) (verdicts []ruling.Verdict) {
	tb.Helper()
	header, reader := open("score,best_of,winner,loser\n"+rows, rallylog.IsResults)
	results, err := rallylog.NewResults(header, "score", sport, keep)
	if err != nil {
		tb.Fatal(err)
	}
	for reader.Next() {
		if reader.Row().Fault == nil {
			verdicts = append(verdicts, checked(results.Audit(reader.Row())))
		}
	}
	return verdicts
}

func TestResults(t *testing.T) {
	for _, c := range []struct {
		sport            racket.Sport
		row, want, words string
	}{
		{racket.Tennis, "7-6(5) 3-6 [10-8],3", "7-6(5) 3-6 [10-8]", "F:TB10"},
		{racket.Tennis, "6-4 6-4 6-4,", "6-4 6-4 6-4", "SET5"},
		{racket.Tennis, "22-24 1-6 16-14 6-3 11-9,5", "22-24 1-6 16-14 6-3 11-9", "SET5-S:6"},
		{racket.Tennis, "9-8 4-6 10-8,3.0", "9-8 4-6 10-8", "@8"},
		{racket.Tennis, "4-3(5) 4-1 4-2,5", "4-3(5) 4-1 4-2", "@3"},
		{racket.Tennis, "6-3,1", "6-3", "SET1"},
		{racket.Tennis, "6-2 6-1 1-0 RET,", "6-2 6-1 1-0 0-0", "SET5"},
		{racket.Tennis, "3-0 Played and unfinished,5", "3-0 0-0", "SET5"},
		{racket.Padel, "6-4 4-6 10-6,", "6-4 4-6 [10-6]", "F:TB10"},
		{racket.TableTennis, `"11-9, 9-11, 12-10, 11-0",`, "11-9 9-11 12-10 11-0", "SET5"},
		{racket.Badminton, "30-29 21-19,", "30-29 21-19", "TB21"},
		{racket.Badminton, "17-16 15-3,", "17-16 15-3", "cap=17"},
		{racket.Squash, "9-0 10-9 9-7,", "9-0 10-9 9-7", "TB9"},
		{racket.Pickleball, "W/O,", "0-0", "TB11"},

		{racket.Tennis, "6-4 7-3,3", "6-4 0-0 0-0, 2:5 unreachable-position", "reaches 7-3"},
		{racket.Tennis, "6-4 6-4 6-4,3", "6-4 6-4, 2:9 unreachable-position", "best of 3 is over"},
		{racket.Tennis, "6-4 6-4,5", "6-4 6-4 0-0 0-0, 2:1 result-mismatch", "unfinished"},
		{racket.Tennis, "6-3,", "6-3 0-0 0-0, 2:1 result-mismatch", "unfinished"},
		{racket.Tennis, "4-6 7-5 [7-10],3", "4-6 7-5 [7-10], 2:1 result-mismatch", "other side wins"},
		{racket.Tennis, "4-6 4-6 abandoned,3", "4-6 4-6, 2:9 unreachable-position", "cut short"},
		{racket.Tennis, "UNK,3", "0-0 0-0, 2:1 bad-record", "no score"},
		{racket.Tennis, ",3", "0-0 0-0, 2:1 bad-record", "no score"},
		{racket.Tennis, "6-0 6-0,4", "0-0 0-0, 2:9 bad-record", `not of "4"`},
		{racket.Badminton, "23-20 21-5,", "0-0, 2:1 unreachable-position", "over before 23-20"},
	} {
		v := auditResults(t, c.sport, c.row+",Lee,Roy")[0]
		said := formatOf(v)
		if len(v.Faults) > 0 {
			said = v.Faults[0].Message
		}
		if got := brief([]ruling.Verdict{v}); got != c.want || !strings.Contains(said, c.words) {
			t.Errorf("%s:\n got %s, %s\nwant %s, %s", c.row, got, said, c.want, c.words)
		}
	}
}

func TestAResultInFromNeedsNoRules(t *testing.T) {
	for from, want := range map[string]ruling.Outcome{
		"6-2 3-0 RET":    ruling.WonBy(ruling.A, racket.Retirement),
		"W/O":            ruling.WonBy(ruling.A, racket.WalkedOver),
		"6-4 3-6 [10-8]": ruling.WonBy(ruling.A, racket.Completed),
		"6-0 6-0 1-0":    ruling.InPlay(),
	} {
		v, _ := (racketgame.Family{}).Judge(record.Record{Game: "tennis", From: from}, false, false)
		if v.Outcome != want || v.Valid != want.Over() {
			t.Errorf("%s: %s, %v", from, v.Outcome, v.Faults)
		}
	}
}

func FuzzResults(f *testing.F) {
	f.Add(uint8(0), "7-6 (7-5) 3–6 (10-8),3,a,b\n6-6 Ret.,,,\n1-0[3],1,,")
	f.Add(uint8(5), "11-9 5-3-2 abandoned,,,")
	f.Fuzz(func(t *testing.T, n uint8, rows string) {
		checkPlaces(t, auditResults(t, racket.Sports()[int(n)%len(racket.Sports())], rows))
	})
}
