package rallylog_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/racket"
)

func firstSlamMatch(tb testing.TB, text string) judge.Judged {
	tb.Helper()
	header, rows := open(text, rallylog.IsSlam)
	rallies, err := rallylog.NewSlam(header, racket.Tennis, keep)
	if err != nil {
		tb.Fatal(err)
	}
	for match := range rallies.Matches(rows) {
		return match.Audit()
	}
	tb.Fatal("no match")
	return judge.Judged{}
}

func TestAStepHasItsRow(t *testing.T) {
	const text = "match_id,PointWinner,PointServer,P1Ace,P2Ace,P1DoubleFault,P2DoubleFault,Speed_KMH\n" +
		"m,2,2,0,1,0,0,201\n\nm,1,2,0,0,0,1,\"150\"\nm,1,2,,,,,\n"
	steps := firstSlamMatch(t, text).Played.Steps.(*racketgame.Steps)
	if got := string(steps.AppendPlay(nil)); got != "server:B ace double-fault A" {
		t.Fatal(got)
	}
	type row struct {
		line                    int
		ace, doubleFault, known bool
		speed                   string
	}
	for i, want := range []row{{}, {2, true, false, true, "201"}, {4, false, true, true, "150"}, {line: 5}} {
		step, speed := steps.At(i), string(steps.Field(i, steps.Column("speed kmh")))
		if got := (row{step.Line, step.IsAce(), step.IsDoubleFault(), step.ServeKnown, speed}); got != want {
			t.Errorf("step %d is %+v, want %+v", i, got, want)
		}
	}
}

// Each step of a match with one bad row must be the true rally at its true score, and hardly any may be left out.
func TestStepsGoOnPastABadRow(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for i := range 90 {
		truth := randomMatch(t, random, racket.Tennis, "")
		rows := slamRows(truth, zeros)
		for n := range rows {
			rows[n] = append(rows[n], strconv.Itoa(n))
		}
		switch at := random.IntN(len(rows) - 6); i % 3 {
		case 0:
			rows = slices.Delete(rows, at, at+1)
		case 1:
			rows = slices.Insert(rows, at, rows[at])
		default:
			rows[at][5] = "x"
		}
		audited := firstSlamMatch(t, joined(slamHeader[:len(slamHeader)-1]+",n\n", rows))
		steps := audited.Played.Steps.(*racketgame.Steps)
		if steps.Len() < len(truth)-2 || !audited.Valid && audited.Played.Play != "" {
			t.Errorf("%d: %d steps of %d, and the play %q", i, steps.Len(), len(truth), audited.Played.Play)
		}
		for s := range steps.Len() {
			n, _ := strconv.Atoi(string(steps.Field(s, steps.Column("n"))))
			got, want := steps.At(s), &truth[n]
			isAtItsScore := got.Before.Score() == want.before.Score() && got.After.Score() == want.after.Score()
			if !audited.Valid && (got.Side != want.winner.Ruling() || !isAtItsScore) {
				t.Errorf("%d: rally %d goes from %s to %s, not from %s to %s",
					i, n+1, got.Before.Score(), got.After.Score(), want.before.Score(), want.after.Score())
			}
		}
	}
}
