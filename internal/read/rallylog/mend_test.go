package rallylog_test

import (
	"testing"

	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// mended returns the rows of a table's first match once they are mended, or "".
func mended(text string) (string, []ruling.Fault) {
	header, rows := open(text, func(h *table.Header) bool { return len(h.Names) > 1 })
	rallies, _ := rallylog.NewTable(header, plainColumns, racket.Badminton, keep)
	if rallylog.IsSlam(header) {
		rallies, _ = rallylog.NewSlam(header, racket.Tennis, keep)
	} else if rallylog.IsCharting(header) {
		rallies, _ = rallylog.NewCharting(header, racket.Tennis, keep)
	}
	for match := range rallies.Matches(rows) {
		if match, changes := match.Mend(); match != nil && match.Audit().Valid {
			return string(match.Text()), changes
		}
	}
	return "", nil
}

func TestALostRowIsNotTakenForAWrongScore(t *testing.T) {
	header, rows := open(plainHeader+"m,B,0,15\nm,B,0,30\nm,B,15,40\nm,B,0,0\nm,B,0,15\nm,A,15,15",
		func(*table.Header) bool { return true })
	rallies, _ := openPlain(racket.Tennis)(header)
	for match := range rallies.Matches(rows) {
		if _, changes := match.Mend(); len(changes) > 0 || match.Audit().Valid {
			t.Errorf("it is valid, or mended by %v", changes)
		}
	}
}

func TestMend(t *testing.T) {
	for rows, want := range map[string]string{
		"m,A,1,0\nm,B,1,3\nm,B,1,2":                 "m,A,1,0\nm,B,1,1\nm,B,1,2\n",
		"m,Lee,1,0\n\"m,\",,1,1\nm,Roy,1,2":         "",
		"\"m,\",Lee,1,0\n\"m,\",,1,1\n,Roy,1,2":     "\"m,\",Lee,1,0\n\"m,\",Roy,1,1\n,Roy,1,2\n",
		"m,A,1,0\nm,A,1,1\nm,B,1,2":                 "m,A,1,0\nm,B,1,1\nm,B,1,2\n",
		"m,A,1,0\nm,A,1,1":                          "", // the winner or the score
		"m,A,1,0\nm,A,3,0\nm,B,3,1":                 "", // a row is lost
		"m,A,1,0\nm,,2,0\nm,A,3,0\nm,A,5,0\nm,,6,0": "",
	} {
		if got, _ := mended(plainHeader + rows); got != want {
			t.Errorf("%q is mended to %q", rows, got)
		}
	}
	_, changes := mended(plainHeader + "m,A,1,0\nm,B,1,3\nm,B,1,2")
	if c := changes[0]; len(changes) != 1 || c.Line != 3 ||
		c.Message != `rally 2, at 1-0: changed a and b from "1-3" to "1-1"` {
		t.Errorf("%+v", changes)
	}
}
