package rallylog_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

const chartingHeader = "match_id,Pt,Set1,Set2,Gm1,Gm2,Pts,Svr,PtWinner\n"

func chartingRows(steps []step) (rows [][]string) {
	for i := range steps {
		m := &steps[i].before
		sets, games, points, server := m.SetsWon(), m.Games(), m.PointScore(), m.Server()
		rows = append(rows, strings.Fields(fmt.Sprintln(
			"m", i+1, sets[0], sets[1], games[0], games[1], points[server]+"-"+points[server.Other()],
			int(server+1), int(steps[i].winner+1))))
	}
	return rows
}

func TestSampleFiles(t *testing.T) {
	for name, want := range map[string]string{
		"stray-row":     "2018-ausopen-MD199 6-0 0-6 0-6, 51:32 score-mismatch; B won (completed)",
		"best-of-three": "2021-wimbledon-3199 6-0 6-0; A won (completed)",
		"charting":      "m1 1-1 15-40; playing",
		"game-winner":   "m1 1-0 0-15, 5:8 score-mismatch; playing",
	} {
		text, err := os.ReadFile("testdata/" + name + ".csv")
		if err != nil {
			t.Fatal(err)
		}
		verdicts := append(auditSlam(string(text)), auditCharting(string(text))...)
		if got := brief(verdicts) + "; " + verdicts[0].Outcome.String(); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
		if name == "game-winner" && !strings.Contains(verdicts[0].Faults[0].Message, "expected 1 in GameWinner") {
			t.Error(verdicts[0].Faults[0].Message)
		}
	}
}

func TestChartingAndTheSameByFlags(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	noServer := rallylog.Columns{
		Match: []string{"match_id"}, Winner: "PtWinner", Score: []string{"Pts"}, Games: []string{"Gm1", "Gm2"},
		Sets:        []string{"Set1", "Set2"},
		ScoreBefore: true, ServerFirst: true,
	}
	for _, rules := range []string{"tennis", "wimbledon-2018", "tour-doubles", "fast4", "SET5-S:6"} {
		for range 6 {
			steps := randomMatch(t, random, racket.Tennis, rules)
			text := joined(chartingHeader, chartingRows(steps))
			got := brief(append(auditCharting(text), auditTable(text, racket.Tennis, noServer)...))
			if got != "m "+finalScore(steps)+"; m "+finalScore(steps) {
				t.Fatalf("%s: %s, want %s", rules, got, finalScore(steps))
			}
		}
	}
}

func TestChartingRows(t *testing.T) {
	for rows, want := range map[string]string{
		"m,1,0,0,0,0,0-0,2,2\nm,2,0,0,0,0,15-0,2,1":                        "m 0-0 15-15",
		"m,1,0,0,0,0,0-0,2,2\nm,2,0,0,0,0,0-15,2,1\nm,3,0,0,0,0,15-15,2,1": "m 0-0 30-15, 3:13 score-mismatch",
		"m,1,0,0,0,0,0-0,1,1\nm,2,1,0,0,0,15-0,1,1\nm,3,0,0,0,0,30-0,1,1":  "m 0-0 40-0, 3:5 score-mismatch",
		"m,9,0,0,2,0,0-0,1,1": "m 0-0 15-0, 2:9 score-mismatch",
		"m,9,0,0,2,0,0-0,1,1\nm,10,0,0,2,0,15-0,1,1\nm,11,0,0,2,0,30-0,1,1": "m 2-0 40-0, 2:9 score-mismatch",
		"m,2,0,0,0,0,15-0,1,1\nm,1,0,0,0,0,0-0,1,1":                         "m 0-0 30-0, 2:3 bad-record",
	} {
		if got := brief(auditCharting(chartingHeader + rows)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", rows, got, want)
		}
	}
}

func TestChartingGivesPlayersAndServes(t *testing.T) {
	const id = "20190714-W-Club_Open-F-Ann_Lee-Bo_Roy"
	const points = ",c4*,,1\n,4n,6d,2\n,4n,6f2d@,1\n,5w,5*,1"
	detail := auditCharting("match_id,1st,2nd,PtWinner\n" + id + points)[0].Detail.(*racketgame.Detail)
	if a := detail.Stats.A; detail.Players != [2]string{"Ann Lee", "Bo Roy"} || a.Aces != 2 || a.DoubleFaults != 1 {
		t.Errorf("%+v", detail)
	}
}

// Whatever stretch of rows is lost, the verdict has no set that was not played, and no other winner.
func TestRecoveryInventsNothing(t *testing.T) {
	random, named := rand.New(rand.NewPCG(7, 7)), 0
	const tries = 120
	for i := range tries {
		steps := randomMatch(t, random, racket.Tennis, []string{"tennis", "best-of-5"}[i%2])
		at := 1 + random.IntN(len(steps)-30)
		end := min(at+1+random.IntN([]int{8, 80}[i/2%2]), len(steps)-10)
		var v ruling.Verdict
		if i%5 < 3 {
			v = auditSlam(joined(slamHeader, slices.Delete(slamRows(steps, i%5), at, end)))[0]
		} else {
			v = auditCharting(joined(chartingHeader, slices.Delete(chartingRows(steps), at, end)))[0]
		}
		truth, read := &steps[len(steps)-1].after, v.Detail.(*racketgame.Detail).Match
		invented := slices.ContainsFunc(read.Sets(), func(set racket.Set) bool {
			return !slices.ContainsFunc(truth.Sets(), func(played racket.Set) bool { return played.Score == set.Score })
		})
		if invented || v.Outcome.Over() && v.Outcome != truth.Outcome() || len(v.Faults) > 2 {
			t.Errorf("%d: without rallies %d (%s) to %d (%s), %s reads as %s", i, at+1, steps[at].before.Score(), end,
				steps[end].before.Score(), truth.Score(), brief([]ruling.Verdict{v}))
		}
		if v.Outcome.Over() {
			named++
		}
	}
	if named < tries/3 {
		t.Errorf("only %d of %d have a winner", named, tries)
	}
}

func TestNoGuessEndsAMatch(t *testing.T) {
	for _, last := range []string{"", "Total"} {
		v := auditTable("won,n\n"+strings.Repeat("A,1\n", 41)+last+",41", racket.Badminton,
			rallylog.Columns{Winner: "won"})[0]
		if v.Valid || v.Outcome.Over() {
			t.Errorf("%q: %s at %s", last, v.Outcome, v.State)
		}
	}
}

func TestALogEndsWhereARealFormatDoes(t *testing.T) {
	for _, c := range []struct {
		sport   racket.Sport
		rallies int
		want    string
	}{
		{racket.Squash, 22, "11-0 11-0"}, {racket.TableTennis, 22, "11-0 11-0"}, {racket.Badminton, 30, "21-0 9-0"},
		{racket.Tennis, 32, "6-0 2-0 0-0"},
	} {
		got := brief(auditTable("won\n"+strings.Repeat("A\n", c.rallies), c.sport, rallylog.Columns{Winner: "won"}))
		if got != c.want {
			t.Errorf("%s: %s, want %s", c.sport, got, c.want)
		}
	}
}

func FuzzCharting(f *testing.F) {
	f.Add("m,1,0,0,0,0,0-0,1,1\nm,2,1,0,6,6,AD-40,2,x\nm,3,2,2,0,0,3-2,1,2\nn,\"1\n")
	f.Fuzz(func(t *testing.T, rows string) { checkPlaces(t, auditCharting(chartingHeader+rows)) })
}
