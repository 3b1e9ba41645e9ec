package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

func TestGridRecords(t *testing.T) {
	const cross = "g8 a1 i8 a3 h7 a5 h9 a7" // X would have two threes on h8
	for _, c := range []struct {
		record record.Record
		want   string // events, outcome, notes, faults
	}{
		{record.Record{Game: "tictactoe", From: "XXX/OOX/OXO"}, "0; X won (line); line a3 b3 c3"},
		{record.Record{Game: "tictactoe", From: "xx-/oo-/---", Play: "a1 C2"}, "2; O won (line); line a2 b2 c2"},
		{record.Record{Game: "tictactoe", From: "XXX/XOO/XOO"}, "0; X won (line); line a1 a2 a3; line a3 b3 c3"},
		{record.Record{Game: "tictactoe", Play: "b2 b2"}, "1; playing; O to move; error occupied 2:4"},
		{record.Record{Game: "tictactoe", From: "O../O../O.."},
			"0; O won (line); line a1 a2 a3; error unreachable-position 0:0"},
		{record.Record{Game: "tictactoe", From: "XXX/OOO/..."}, "0; playing; error unreachable-position 0:0"},
		{record.Record{Game: "connect4", Play: "4455667"}, "7; X won (line); line d1 e1 f1 g1"},
		{record.Record{Game: "connect4", Play: "44556677"}, "7; X won (line); line d1 e1 f1 g1; error game-over 8:8"},
		{record.Record{Game: "connect4", From: "...../...../...../...../....."}, "0; playing; error bad-position 0:0"},
		{record.Record{Game: "mnk", Rules: "4x4k3", Play: "a1 b1 a2 b2 a3"}, "5; X won (line); line a1 a2 a3"},
		{record.Record{Game: "mnk", Play: "a1"}, "0; playing; error bad-rules 0:0"},
		{record.Record{Game: "gomoku", From: "...../...../..X../...../.....", Play: "f1"},
			"0; playing; O to move; error off-board 1:1"},
		{record.Record{Game: "gomoku", Play: cross + " h8"}, "9; playing; O to move"},
		{record.Record{Game: "renju", Play: cross}, "8; playing; X to move; forbidden to X: h8"},
		{record.Record{Game: "renju", Play: cross + " h8"},
			"9; O won (foul); foul by X: double three; warning double-three 9:25"},
		{record.Record{Game: "renju", Play: cross + " h8 a9"},
			"9; O won (foul); foul by X: double three; warning double-three 9:25; error game-over 10:28"},
	} {
		verdict := judge.Record(c.record, judge.Options{}).Verdict
		parts := []string{fmt.Sprint(verdict.Events), verdict.Outcome.String()}
		if verdict.Detail != nil {
			parts = append(parts, verdict.Detail.Notes()...)
		}
		for _, f := range verdict.Faults {
			parts = append(parts, fmt.Sprintf("%s %s %d:%d", f.Severity, f.Code, f.Event, f.Column))
		}
		if got := strings.Join(parts, "; "); got != c.want {
			t.Errorf("%+v:\n got %s\nwant %s", c.record, got, c.want)
		}
	}
}
