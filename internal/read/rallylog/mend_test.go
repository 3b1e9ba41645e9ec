package rallylog_test

import (
	"math/rand/v2"
	"slices"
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
	if c := changes[0]; len(changes) != 1 || c.Line != 3 || c.Message != `rally 2, at 1-0: changed a and b from "1-3" to "1-1"` {
		t.Errorf("%+v", changes)
	}
}

func TestAMendedTableIsTheTrueOne(t *testing.T) {
	random, count := rand.New(rand.NewPCG(8, 8)), 0
	const tries = 150
	for i := range tries {
		header, rows, first := slamHeader, slamRows(randomMatch(t, random, racket.Tennis, ""), zeros), 1
		switch i % 3 {
		case 1:
			header, rows, first = chartingHeader, chartingRows(randomMatch(t, random, racket.Tennis, "")), 2
		case 2:
			header, rows = plainHeader, plainRows(randomMatch(t, random, racket.Badminton, ""))
		}
		want, at, column := joined("", rows), random.IntN(len(rows)), first+random.IntN(len(rows[0])-first)
		for was := rows[at][column]; rows[at][column] == was; {
			rows[at][column] = slices.Concat(rows[random.IntN(len(rows))][column:column+1], []string{"x"})[random.IntN(8)/7]
		}
		got, changes := mended(joined(header, rows))
		if got != "" {
			count++
		}
		if got != "" && (got != want || len(changes) != 1) {
			t.Errorf("row %d, %v: %v", at+1, rows[at], changes)
		}
	}
	t.Logf("%d of %d mended", count, tries)
	if count < tries*3/4 {
		t.Errorf("only %d of %d are mended", count, tries)
	}
}
