package rallylog_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/read/rallylog"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

const (
	pbpHeader = "pbp,winner,score\n"
	// setToA is 6-0 with A serving first, and sixAll comes to a tiebreak that A opens.
	setToA = "SSSS;RRRR;SSSS;RRRR;SSSS;RRRR"
	setToB = "RRRR;SSSS;RRRR;SSSS;RRRR;SSSS"
	sixAll = "SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;SSSS;"
	twoToA = setToA + "." + setToA
)

func TestPBP(t *testing.T) {
	for _, c := range []struct{ row, want, words string }{
		{twoToA + ",1,6-0 6-0", "6-0 6-0", ""},
		{twoToA + ".,1.0,6-0 6-0", "6-0 6-0", ""},
		{"ss a s; rrdr,,", "2-0 0-0", ""},
		{setToA + ".SSSS;SS,2,0-6 0-1 RET", "6-0 1-0 0-30", ""},
		{",12,", ", 2:1 bad-record", "no points"},
		{",1,W/O", "0-0 0-0", ""},
		{setToA + "." + setToB + ".S/RR/SS/RR/SS/R,1,6-0 0-6 1-0(0)", "6-0 0-6 [10-0]", ""},
		{twoToA + ".SS?,1,6-0 6-0", "6-0 6-0, 2:61 game-over", "the 3 rallies after it"},
		{twoToA + ",2,6-0 6-0", "6-0 6-0, 2:61 result-mismatch", "give the match to A"},
		{twoToA + ",3,6-0 6-0", "6-0 6-0, 2:61 bad-record", "1 or 2"},
		{twoToA + ",1,6-0 6-1", "6-0 6-0, 2:63 score-mismatch", "give 6-0 6-0"},
		{twoToA + ",1,06-Jan", "6-0 6-0, 2:63 bad-record", "a score such as"},
		{setToA + ",1,6-0 hurt", "6-0 0-0 0-0, 2:33 bad-record", "2-1 RET"},
		{setToA + ",1,6-0", "6-0 0-0 0-0, 2:31 result-mismatch", "unfinished"},
		{"SSSSS;SSSS,,", "1-1 0-0, 2:5 boundary-mismatch",
			`rally 5, at 1-0 0-0: the game is over, so expected ";" but found "S"`},
		{"SSS;SSSS,,", "1-1 0-0, 2:4 boundary-mismatch", "after rally 3, at 0-0 40-0: the game is not over"},
		{"SSSS.SSSS,,", "1-1 0-0, 2:5 boundary-mismatch", "the set is not"},
		{setToA + ";SSSS,1,6-0 1-0 RET", "6-0 1-0 0-0, 2:30 boundary-mismatch", "the set is over"},
		{"SSxS;SéSS,,", "1-1 0-0, 2:3 invalid-point, 2:7 invalid-point", `found "x"`},
		{sixAll + "S/RR/SS/RR.SSSS,,", "7-6(0) 0-1 0-0", ""},
		{sixAll[10:] + "S/RR/SS/RR.SSSS;SSSS,,", "5-5 15-0, 2:52 server-mismatch", "A serves again"},
		{sixAll + "SR/R/SS/RR.SSSS,,", "7-6(0) 0-1 0-0, 2:62 server-mismatch", "the serve passes to B"},
	} {
		verdicts := auditPBP(t, pbpHeader+c.row, rallylog.Options{})
		if got := brief(verdicts); got != c.want ||
			c.words != "" && !strings.Contains(verdicts[0].Faults[0].Message, c.words) {
			t.Errorf("%s:\n got %s, %v\nwant %s, %s", c.row, got, verdicts[0].Faults, c.want, c.words)
		}
	}
}

func TestPBPTakesRulesOverInference(t *testing.T) {
	const noAd = pbpHeader + "SSSRRRS;SSSS,,"
	if v := auditPBP(t, noAd, rallylog.Options{})[0]; !v.Valid || !strings.Contains(formatOf(v), "NOAD") {
		t.Errorf("inferred %s, with %v", formatOf(v), v.Faults)
	}
	if v := auditPBP(t, noAd, rallylog.Options{Rules: "wimbledon"})[0]; v.Valid ||
		formatOf(v) != "SET5-S:6/TB7-F:6/TB10" {
		t.Errorf("under %s, %v", formatOf(v), v.Faults)
	}
}

func TestPBPDeclares(t *testing.T) {
	v := auditPBP(t, pbpHeader+"SSSS,2,0-1 ret.", rallylog.Options{})[0]
	if !v.Valid || v.Outcome != ruling.InPlay() || v.Declared != ruling.WonBy(ruling.B, racket.Retirement) {
		t.Errorf("%+v", v)
	}
}

// pbpOf writes a match as the cell of its points, and the rest of its row.
func pbpOf(steps []step) (points, rest string) {
	var text []byte
	for i := range steps {
		s := &steps[i]
		text = append(text, "SR"[s.winner^s.before.Server()])
		switch {
		case s.progress == racket.GameWon:
			text = append(text, ';')
		case s.progress == racket.SetWon:
			text = append(text, '.')
		case s.progress == racket.PointWon && s.after.Server() != s.before.Server():
			text = append(text, '/')
		}
	}
	last := steps[len(steps)-1]
	return string(text), fmt.Sprintf(",%d,%s", last.winner+1, last.after.ScoreFor(last.winner))
}

func TestPBPInfersAFormatThatFits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []string{
		"tennis", "best-of-5", "wimbledon", "wimbledon-2018", "wimbledon-2019", "tour-doubles", "fast4", "pro-set",
	} {
		for range 15 {
			steps := randomMatch(t, random, racket.Tennis, rules)
			points, rest := pbpOf(steps)
			if got := brief(auditPBP(t, pbpHeader+points+rest, rallylog.Options{})); got != finalScore(steps) {
				t.Fatalf("%s: %s gives %s", rules, points+rest, got)
			}
		}
	}
}

func TestOneMistakeInPBPIsOneFault(t *testing.T) {
	var random *rand.Rand
	for name, mistake := range map[string]func(points string, at int) string{
		"lost":     func(p string, at int) string { return p[:at] + p[at+1:] },
		"doubled":  func(p string, at int) string { return p[:at+1] + p[at:] },
		"mistyped": func(p string, at int) string { return p[:at] + string("SR;./x"[random.IntN(6)]) + p[at+1:] },
	} {
		random = rand.New(rand.NewPCG(2, 2))
		var count mistakeCount
		for i := range 80 {
			points, rest := pbpOf(randomMatch(t, random, racket.Tennis, []string{"tennis", "best-of-5"}[i%2]))
			row := mistake(points, random.IntN(len(points))) + rest
			v := auditPBP(t, pbpHeader+row, rallylog.Options{})[0]
			count.add(v)
			errors := slices.DeleteFunc(v.Faults, func(f ruling.Fault) bool { return f.Severity == ruling.Warning })
			if len(errors) > 1 {
				t.Errorf("%s: %s gives %s", name, row, brief([]ruling.Verdict{v}))
			}
		}
		// A point more or less for a game's loser often leaves a legal game.
		if count.single < count.tried/2 {
			t.Errorf("%s: %+v", name, count)
		}
	}
}

func FuzzPBP(f *testing.F) {
	f.Add(twoToA + ",1,6-0 6-0")
	f.Add(sixAll + "S/RR/S;é.,2,7-6(3) [10-2] RET")
	f.Fuzz(func(t *testing.T, rows string) {
		full := auditPBP(t, pbpHeader+rows, rallylog.Options{})
		short := auditPBP(t, pbpHeader+rows, rallylog.Options{Brief: true})
		checkPlaces(t, full)
		for i, v := range full {
			if v.Valid != short[i].Valid || v.Events != short[i].Events || v.Outcome != short[i].Outcome {
				t.Fatalf("in full %+v, but in brief %+v", v, short[i])
			}
		}
	})
}

func checkPlaces(t *testing.T, verdicts []ruling.Verdict) {
	t.Helper()
	for _, v := range verdicts {
		for _, fault := range v.Faults {
			if fault.Line < v.Line || fault.Column < 1 || len(v.Faults) > rallylog.MaxFaults+2 {
				t.Fatalf("%+v, one of %d in a match on line %d", fault, len(v.Faults), v.Line)
			}
		}
	}
}
