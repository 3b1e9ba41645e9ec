package draw_test

import (
	"testing"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

func TestGridDrawings(t *testing.T) {
	for _, c := range []struct {
		record record.Record
		want   string
	}{
		{record.Record{Game: "tictactoe", From: "XXX/OOX/OXO"}, `
3 [X][X][X]
2  O  O  X
1  O  X  O
   a  b  c
`},
		{record.Record{Game: "connect4", Rules: "4x2", Play: "1121"}, `
2 >O< .  .  .
1  X (X) .  .
   a  b  c  d
   1  2  3  4
`},
		{record.Record{Game: "renju", Rules: "6x2", From: "XXX.XX/OOO.OO"}, `
2  X  X  X  *  X  X
1  O  O  O  .  O  O
   a  b  c  d  e  f
`},
		{record.Record{Game: "tictactoe", From: "XX"}, "\n"},
	} {
		verdict := judge.Record(c.record, judge.Options{}).Verdict
		got := draw.Verdict(&verdict, draw.Style{})
		if len(verdict.Faults) > 0 {
			got = draw.Fault(&verdict, &verdict.Faults[0], draw.Style{})
		}
		if "\n"+got != c.want {
			t.Errorf("%+v:\n%s\nwant%s", c.record, got, c.want)
		}
	}
}
