package judge_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

func judgeRacket(t *testing.T, record record.Record) ruling.Verdict {
	t.Helper()
	return judge.Record(record, judge.Options{}).Verdict
}

func TestRacketRecords(t *testing.T) {
	for _, c := range []struct {
		record record.Record
		want   string
	}{
		{record.Record{Game: "tennis", Play: "aa bb, AB"}, "true 6 0-0 40-40, playing"},
		{record.Record{Game: "tennis", Play: "AAxB"}, "false 2 0-0 30-0, playing; invalid-point x, column 3, event 3"},
		{record.Record{Game: "tennis", From: "6-0 5-0", Play: "AAAA?B"},
			"true 4 6-0 6-0, A won (completed); game-over ?, column 5, event 5"},
		{record.Record{Game: "tennis", Play: "AB retire:A"}, "true 3 0-0 15-15, B won (retirement)"},
		{record.Record{Game: "squash", Play: "A double-fault"},
			"false 1 1-0, playing; invalid-event double-fault, column 3, event 2"},
		{record.Record{Game: "Table Tennis", Play: strings.Repeat("B", 12)}, "true 12 0-11 0-1, playing"},
		{record.Record{Game: "padel", Rules: "T20"}, "false 0 , playing; unsupported , column 0, event 0"},
		{record.Record{Game: "badminton", From: "25-3"},
			"false 0 , playing; unreachable-position 25-3, column 0, event 0"},
	} {
		verdict := judgeRacket(t, c.record)
		got := fmt.Sprintf("%t %d %s, %s", verdict.Valid, verdict.Events, verdict.State, verdict.Outcome)
		for _, fault := range verdict.Faults {
			got += fmt.Sprintf("; %s %s, column %d, event %d", fault.Code, fault.Text, fault.Column, fault.Event)
		}
		if got != c.want {
			t.Errorf("%+v:\n got %s\nwant %s", c.record, got, c.want)
		}
	}
}

func TestRacketDetail(t *testing.T) {
	claimed := record.Record{Game: "tennis", From: "5-4", Play: "AAA", Players: [2]string{"Lee", "Roy"}}
	detail := judgeRacket(t, claimed).Detail
	const notes = "call: love-forty; Roy serves to Lee from the left; set point to Lee; format SET3-S:6/TB7"
	if got := strings.Join(detail.Notes(), "; "); got != notes {
		t.Errorf("notes: %s", got)
	}
	const start = `{"format":"SET3-S:6/TB7","players":["Lee","Roy"],"server":"B",` +
		`"serve":{"server":"B","receiver":"A","court":"left"},` +
		`"call":"love-forty","stakes":{"A":"set point","B":""},"stats":{"A":{"points":3,`
	if got, err := json.Marshal(detail); err != nil || !strings.HasPrefix(string(got), start) {
		t.Errorf("JSON: %s, %v", got, err)
	}
}
