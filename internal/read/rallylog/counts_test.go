package rallylog_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

const countsHeader = "winner,loser,score," +
	"w_ace,w_df,w_svpt,w_1stIn,w_1stWon,w_2ndWon,w_SvGms,w_bpSaved,w_bpFaced," +
	"l_ace,l_df,l_svpt,l_1stIn,l_1stWon,l_2ndWon,l_SvGms,l_bpSaved,l_bpFaced"

// warnings gives the text and the message of each fault, all of which must be warnings.
func warnings(tb testing.TB, v ruling.Verdict) (all string) {
	tb.Helper()
	if !v.Valid {
		tb.Errorf("invalid: %v", v.Faults)
	}
	for _, fault := range v.Faults {
		all += fmt.Sprintf("%d:%d %s; ", fault.Line, fault.Column, fault.Message)
	}
	return all
}

func TestServeCounts(t *testing.T) {
	const loser = ",4,1,64,40,28,12,10,4,6"
	for counts, want := range map[string]string{
		"5,2,60,35,30,12,10,3,3" + loser:      "",
		"5,2,60,35,30,12,,,NA" + loser:        "",
		"0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0": "",
		"5,2,60,61,30,12,10,3,3" + loser:      "2:24 61 first serves in, of 60 points served; ",
		"5,2,60,35,30,26,10,3,3" + loser:      "2:30 26 second serves won, of 25 played; ",
		"5,14,60,35,30,12,10,3,3" + loser:     "2:19 14 double faults, of 13 second serves lost; ",
		"43,2,60,35,30,12,10,3,3" + loser:     "2:17 43 aces, of 42 points won on serve; ",
		"5,2,60,35,30,12,10,-1,3" + loser:     `2:36 expected a count, but the row has "-1"; `,
		"5,2,60,35,30,12,10,2,3" + loser: "2:36 by the break points, the winner broke 2 times and was broken 1, " +
			"which cannot make 12 games to 8 without tiebreaks; ",
		"5,2,60,35,30,12,11,3,3,,,,,,,9,,": "2:33 11 and 9 service games, " +
			"but by the score the sides served 10 and 10; ",
		"5,2,60,35,40,12,10,5,3,4,1,64,40,28,12,14,4,6": "2:27 40 first serves won, of 35 that were in; " +
			"2:36 5 break points saved, of 3 faced; " +
			"2:56 10 and 14 service games, which make 24, in a match of 20 games without its tiebreaks; ",
	} {
		if got := warnings(t, auditRow(t, countsHeader, "Lee,Roy,6-4 6-4,"+counts).Verdict); got != want {
			t.Errorf("%s:\n got %s\nwant %s", counts, got, want)
		}
	}
}

// The counts of a match that was really played get no warning, wherever it stops and whoever wins it.
func TestTrueServeCountsGetNoWarning(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	for i := range 400 {
		steps := randomMatch(t, random, racket.Tennis,
			[]string{"", "wimbledon-2018", "wimbledon-2019", "tour-doubles"}[i%4])
		ending := ""
		if i%5 == 0 && i%4 != 3 {
			steps, ending = steps[:1+random.IntN(len(steps)-1)], " RET"
		}
		var counts [2]struct{ aces, doubleFaults, points, in, firstWon, secondWon, games, saved, faced int }
		for _, s := range steps {
			c, holds := &counts[s.before.Server()], one(s.winner == s.before.Server())
			first, unreturned := random.IntN(2), one(random.IntN(4) == 0)
			c.points, c.in = c.points+1, c.in+first
			c.firstWon, c.secondWon = c.firstWon+holds*first, c.secondWon+holds*(1-first)
			c.aces, c.doubleFaults = c.aces+holds*unreturned, c.doubleFaults+(1-holds)*(1-first)*unreturned
			c.faced, c.saved = c.faced+one(s.before.BreakPoint()), c.saved+holds*one(s.before.BreakPoint())
			c.games += one(s.progress >= racket.GameWon && !s.before.InTiebreak())
		}
		last := steps[len(steps)-1]
		both := fmt.Sprint(counts[last.winner], counts[last.winner.Other()])
		cells := strings.Fields(strings.NewReplacer("{", "", "}", "").Replace(both))
		row := "Lee,Roy," + last.after.ScoreFor(last.winner) + ending + "," + strings.Join(cells, ",")
		if v := auditRow(t, countsHeader, row); len(v.Faults) > 0 {
			t.Errorf("%s: %v", row, v.Faults)
		}
	}
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func TestMarksOfGrandSlamFiles(t *testing.T) {
	const header = "match_id,PointWinner,PointServer,P1Ace,P2Ace,P1DoubleFault,P2DoubleFault," +
		"P1BreakPoint,P2BreakPoint,P1BreakPointWon,P2BreakPointWon,Speed\n"
	const won, lost = "m,1,1,0,0,0,0,0,0,0,0,\n", "m,2,1,0,0,0,0,0,0,0,0,\n"
	const toBreakPoint, saved = lost + lost + lost, "m,1,1,1,0,0,0,0,1,0,0,\n"
	for rows, want := range map[string]string{
		toBreakPoint + saved + "m,2,1,0,0,1,0,0,1,0,1,": "",
		toBreakPoint + won + lost:                       "", // break points were not recorded
		"m,1,1,0,1,0,0,0,0,0,0,": "2:9 rally 1, at 0-0 0-0: A (1) serves, " +
			"so expected 0 in P2Ace, but the row has 1; ",
		"m,2,1,1,0,0,0,0,0,0,0,": "2:7 rally 1, at 0-0 0-0: B (2) wins it, " +
			"so expected 0 in P1Ace, but the row has 1; ",
		"m,1,1,0,,1.0,,,,,,": "2:10 rally 1, at 0-0 0-0: A (1) wins it, " +
			"so expected 0 in P1DoubleFault, but the row has 1; ",
		"m,1,1,0,0,0,0,0,1,0,0,": "2:17 rally 1, at 0-0 0-0: it is no break point, " +
			"so expected 0 in P2BreakPoint, but the row has 1; ",
		toBreakPoint + saved + won: "6:17 rally 5, at 0-0 15-40: it is a break point, " +
			"so expected 1 in P2BreakPoint, but the row has 0; ",
		toBreakPoint + "m,1,1,0,0,0,0,0,1,0,1,": "5:21 rally 4, at 0-0 0-40: A (1) wins it, " +
			"so expected 0 in P2BreakPointWon, but the row has 1; ",
	} {
		if got := warnings(t, auditSlam(header + rows)[0]); got != want {
			t.Errorf("%s:\n got %s\nwant %s", rows, got, want)
		}
	}
}
