package web_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/referee/referee/internal/live/web/offline"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/racket"
)

// The binary converts its questions and answers by hand, and this holds that to encoding/json.
func TestCommittedScorerAgreesWithTheRules(t *testing.T) {
	_, umpire := umpiring(t, lanHost)
	var questions []offline.Question
	for _, preset := range racket.Presets() {
		questions = append(questions, offline.Question{Game: preset.Sport.String(), Rules: preset.Name})
	}
	for _, kind := range games.All() {
		questions = append(questions, offline.Question{Game: kind.Name})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, question := range questions {
		question.Events, question.Overrule = randomLog(random, question), randomLog(random, question)
		question.Players, question.Narrate = [2]string{"Zoë / Kim", "李 / Roy"}, true
		for _, question.Next = range []string{"remove:1", "flag", "nonsense"} {
			want, err := json.Marshal(offline.Ask(question))
			if err != nil {
				t.Fatal(err)
			}
			if got := umpire.eval(`JSON.stringify(refereeAsk(args[0]))`, question); !reflect.DeepEqual(decoded(t, got), decoded(t, string(want))) {
				t.Fatalf("the scorer differs on %s %s: run go generate ./internal/live/web\n got %s\nwant %s", question.Game, question.Rules, got, want)
			}
		}
	}
}

// randomLog is mostly play, with some undos and corrections.
func randomLog(random *rand.Rand, q offline.Question) []string {
	for range random.IntN(120) {
		q.Next = ""
		plays := []string{"A", "B", "A", "B", "A", "B", "ace", "fault", "let", "warning:A", "penalty-point:B", "server:B"}
		if board := offline.Ask(q).Board; board != nil && len(board.Legal) > 0 {
			plays = board.Legal
		}
		play := plays[random.IntN(len(plays))]
		q.Next = []string{"undo", fmt.Sprint("correct:", len(q.Events)-1, ":", play), play}[min(random.IntN(20), 2)]
		if kept := offline.Ask(q).Kept; kept != "" {
			q.Events = append(q.Events, kept)
		}
	}
	return q.Events
}

func decoded(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
