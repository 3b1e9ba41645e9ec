package play_test

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

func TestAResultFromPaperIsCheckedKeptAndUndone(t *testing.T) {
	for _, c := range []struct{ game, rules, first, score, want string }{
		{"tennis", "match-tiebreak", "A", "6-4 3-6 [10-8]", "A won (completed)"},
		{"tennis", "match-tiebreak", "A", "4-6, 6-3, 8-10", "B won (completed)"},
		{"tennis", "", "A", "6-7 6-7(3)", "B won (completed)"},
		{"tennis", "", "A", "6-2 3-0 RET", "A won (retirement)"},
		{"tennis", "", "A", "6-2 3-0 retire:A", "B won (retirement)"},
		{"tennis", "", "A", "W/O", "A won (walkover)"},
		{"tennis", "", "A", "walkover:A", "B won (walkover)"},
		{"badminton", "badminton+handicap=4/-2", "B", "21--1 21-19", "A won (completed)"},
		{"tennis", "", "A", "6-4", "refused: result-mismatch"},
		{"tennis", "", "A", "", "refused: result-mismatch"},
		{"tennis", "", "A", "6-5 6-4", "refused"},
		{"tennis", "", "A", "6-4 6-4 6-4", "refused"},
		{"tennis", "", "A", "6-4 6-4 retire:A", "refused"},
		{"badminton", "", "A", "21-20 21-3", "refused"},
		{"chess", "", "e4", "½–½", "draw"},
		{"chess", "", "e4", "0 : 1", "black won"},
		{"chess", "", "e4", "+/-", "white won (forfeit)"},
		{"connect4", "", "4", "1-0", "X won"},
		{"chess", "", "e4", "2-0", "refused: syntax"},
	} {
		g, err := games.Start(record.Record{Game: c.game, Rules: c.rules})
		if err != nil {
			t.Fatal(err)
		}
		_, _ = g.Play(c.first)
		before := g.Record()
		kept, err := g.Play("result:" + c.score)
		if err != nil {
			if got := "refused: " + string(ruling.FaultOf(err).Code); !strings.HasPrefix(got, c.want) {
				t.Errorf("%s: %s (%v), want %s", c.score, got, err, c.want)
			}
			continue
		}
		checked := judge.Record(g.Record(), judge.Options{})
		if got := g.Outcome().String(); got != c.want || !checked.Valid || checked.State != g.Latest().State {
			t.Errorf("%s: %s, want %s; its record is judged %+v", c.score, got, c.want, checked.Verdict)
		}
		if _, err := g.Play(kept); err == nil {
			t.Errorf("%s: a second result is taken", c.score)
		}
		g.Undo()
		if after := g.Record(); after.Play != before.Play || after.From != "" || after.Declared.Over() {
			t.Errorf("%s: an undo leaves %+v", c.score, after)
		}
		if again, err := g.Play(kept); again != kept || g.Outcome().String() != c.want {
			t.Errorf("%s is read back as %s, %v", kept, again, err)
		}
	}
}
