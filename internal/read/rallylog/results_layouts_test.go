package rallylog_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// auditRow rules on the one row of a table of tennis results.
func auditRow(tb testing.TB, header, row string) judge.Judged {
	tb.Helper()
	found, reader := open(header+"\n"+row, rallylog.IsResults)
	if found == nil {
		tb.Fatalf("%s is not known as a table of results", header)
	}
	results, err := rallylog.NewResults(found, "score", racket.Tennis, keep)
	if err != nil || !reader.Next() || reader.Row().Fault != nil {
		tb.Fatalf("%s: %v, %v", row, err, reader.Row().Fault)
	}
	audited := results.Audit(reader.Row())
	if audited.Outcome.Over() {
		checked(audited)
	}
	return audited
}

func TestScoreSpellings(t *testing.T) {
	for score, want := range map[string]string{
		"62 76(3)":               "6-2 7-6(3)",
		"46 63 [10-7]":           "4-6 6-3 [10-7]",
		"64 46 108":              "6-4 4-6 10-8",
		"810 1210 61":            "8-10 12-10 6-1",
		"62 30 ret.":             "6-2 3-0 0-0",
		"6-4 / 7-5":              "6-4 7-5",
		"6-4/7-6(7/5)/":          "6-4 7-6(5)",
		"6/4 | 7/5":              "6-4 7-5",
		"6 - 4 / 7 - 5":          "6-4 7-5",
		"6-4 3-6 [[10-7]]":       "6-4 3-6 [10-7]",
		"6-4 6-2 (71m)":          "6-4 6-2",
		"6-4 2-0 RET (1h 2 min)": "6-4 2-0 0-0",
		"6-4 62":                 "6-4 0-0 0-0, 2:5 bad-position",
		"64":                     "0-0 0-0, 2:1 bad-position",
		"6-4 6-2 (Hamburg)":      "6-4 6-2, 2:9 unreachable-position",

		"6-7(2) 6-3 6-1 RET":       "6-7(2) 6-3 6-1, 2:16 unreachable-position",
		"6-7(2) 6-3 6-1 abandoned": "6-7(2) 6-3 6-1, 2:16 unreachable-position",
		"6-7(2) 6-3 [6-1] RET":     "6-7(2) 6-3 0-0 6-1",
		"6-7(2) 6-3 5-1 RET":       "6-7(2) 6-3 5-1 0-0",
	} {
		got := brief([]ruling.Verdict{auditRow(t, "score,best_of,winner,loser", score+",3,Lee,Roy").Verdict})
		if got != want {
			t.Errorf("%s: %s, want %s", score, got, want)
		}
	}
}

func TestLayoutsOfResults(t *testing.T) {
	const listed, perSet = "player1,player2,winner,score", "Winner,Loser,W1,L1,W2,L2,W3,L3,Best of,Comment"
	for _, c := range []struct{ header, row, want string }{
		{listed, "Lee,Roy,Lee,6-4 6-3", "[Lee Roy] completed 6-4 6-3"},
		{listed, "Kim,Ito,Ito,4-6 6-7(3)", "[Ito Kim] completed 6-4 7-6(3)"},
		{listed, "Amy,Bea,Bea,6-2 6-1", "[Bea Amy] completed 6-2 6-1"},
		{listed, "Amy Li,Bea Orr,B. Orr,2-6 1-6", "[Bea Orr Amy Li] completed 6-2 6-1"},
		{listed, "Amy,Bea,2,W/O", "[Bea Amy] walkover 0-0 0-0"},
		{listed, "Amy,Bea,Bea,6-2 1-0 RET", "[Bea Amy] retirement 6-2 1-0 0-0, 2:13 bad-record"},
		{listed, "Lee,Roy,Lee,4-6 3-6", "[Lee Roy] completed 4-6 3-6, 2:13 result-mismatch"},
		{listed, "Lee,Roy,Kim,6-4 6-3", "[Lee Roy] completed 6-4 6-3, 2:9 bad-record"},
		{"player1,player2,score", "Kim,Ito,4-6 3-6", "[Ito Kim] completed 6-4 6-3"},
		{perSet, "Lee,Roy,6,4,6,3,,,3,Completed", "[Lee Roy] completed 6-4 6-3"},
		{perSet, "Lee,Roy,6.0,4.0,7,6,0,0,3,", "[Lee Roy] completed 6-4 7-6"},
		{perSet, "Kim,Ito,6,4,3,6,2,0,3,Retired", "[Kim Ito] retirement 6-4 3-6 2-0 0-0"},
		{perSet, "Kim,Ito,,,,,,,3,Walkover", "[Kim Ito] walkover 0-0 0-0"},
		{perSet, "Amy,Bea,6,4,7,3,,,3,Completed", "[Amy Bea]  6-4 0-0 0-0, 2:13 unreachable-position"},
		{perSet, "Amy,Bea,6,4,,,6,1,3,Completed", "[Amy Bea]  6-4 0-0 0-0, 2:13 bad-position"},
		{perSet, "Amy,Bea,6,4,6,1,,,3,Retired", "[Amy Bea] completed 6-4 6-1, 2:21 unreachable-position"},
		{perSet, "Amy,Bea,,,,,,,3,Completed", "[Amy Bea]  0-0 0-0, 2:9 bad-record"},
	} {
		v := auditRow(t, c.header, c.row)
		got := fmt.Sprint(v.Played.Players, " ", v.Outcome.Reason, " ", brief([]ruling.Verdict{v.Verdict}))
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.row, got, c.want)
		}
	}
}

func TestNoCellOfAResultIsLost(t *testing.T) {
	const header = ",played,date,Event,tourney_name,winner,loser,score"
	const row = "7,2024-03-01,2024-03-01 10:00,Singles,Club,Lee,Roy,6-4 6-2 (71m)"
	played := auditRow(t, header, row).Played
	kept := fmt.Sprint(played.Tags, played.Players)
	for cell := range strings.SplitSeq(row, ",") {
		if !strings.Contains(kept, cell) {
			t.Errorf("%s is not in %s", cell, kept)
		}
	}
}

func TestADateIsReadAsSpreadsheetsSaveIt(t *testing.T) {
	for name, cell := range map[string]string{"tourney_date": "20240301.0", "Tourney Date": "20240301"} {
		if got := auditRow(t, name+",winner,loser,score", cell+",Lee,Roy,6-4 6-2").Played.Date(); got != "2024-03-01" {
			t.Errorf("%s of %s is read as %q", name, cell, got)
		}
	}
}
