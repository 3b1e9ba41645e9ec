package draw_test

import (
	"testing"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

func TestScoreboards(t *testing.T) {
	for want, record := range map[string]record.Record{
		`
┌───────────┬───┬──────┬───┬────┐
│   李娜    │ 6 │ 6(5) │ 2 │ AD │
│ • Roy\x1b │ 4 │ 7(7) │ 2 │ 40 │
└───────────┴───┴──────┴───┴────┘
`: {Game: "tennis", From: "6-4 6-7(5) 2-2 40-40", Play: "A", Players: [2]string{"李娜", "Roy\x1b"}},
		`
┌─────┬────┬────┐
│   A │  9 │ 29 │
│ ✓ B │ 21 │ 30 │
└─────┴────┴────┘
`: {Game: "badminton", From: "9-21 29-29", Play: "B"},
	} {
		verdict := judge.Record(record, judge.Options{}).Verdict
		if got := "\n" + draw.Verdict(&verdict, draw.Style{}); got != want {
			t.Errorf("got %swant %s", got, want)
		}
	}
}
