package judge_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

// A chess record is judged by PGN's replay, which must agree with the game in progress.
func TestARecordIsJudgedAsItWasPlayed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range games.All() {
		for i := 0; i < 12 && kind.Family == games.Chess; i++ {
			g, err := games.Start(record.Record{Game: kind.Name})
			if err != nil {
				t.Fatal(err)
			}
			for plies := random.IntN(400); plies > 0 && !g.Outcome().Over(); plies-- {
				legal := g.(play.BoardGame).Board().Legal
				if _, err := g.Play(legal[random.IntN(len(legal))]); err != nil {
					t.Fatal(err)
				}
			}
			record, want := g.Record(), g.Verdict()
			got := judge.Record(record, judge.Options{}).Verdict
			got.Line, got.Declared = 0, want.Declared
			if want.Outcome.Reason != "dead-position" && !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, want %+v", record.Play, got, want)
			}
		}
	}
}
