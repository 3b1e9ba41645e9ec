package live

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// A Result is a match's end as it is written on paper.
type Result struct {
	Score string `json:"score" doc:"With the first side's figures first: 6-4 3-6 [10-8], 6-2 3-0 retire:A, or 1/2-1/2."`
}

// EnterResult ends a match for the organiser, or replaces the result that was entered so.
// The present state comes back with the rules' refusal, too.
func (s *Service) EnterResult(ctx context.Context, id string, result Result) (present *Snapshot, err error) {
	score := strings.TrimSpace(result.Score)
	if score == "" {
		return nil, ruling.Errorf(BadRequest, "score is missing")
	}
	if err := checkLength("score", score, MaxNameLength); err != nil {
		return nil, err
	}
	err = s.play(ctx, id, func(ctx context.Context, m *match, before *Snapshot) error {
		present = before
		event := play.ResultPrefix + score
		if line := m.replay.log.Line(); len(line) > 0 && strings.HasPrefix(line[len(line)-1].Event, play.ResultPrefix) {
			event = fmt.Sprintf("correct:%d:%s", line[len(line)-1].Seq, event)
		}
		kept, err := m.replay.ruleAsKept(event)
		if err != nil {
			return err
		}
		present, err = m.append(ctx, before, store.Event{Seq: before.Seq() + 1, Key: "desk-" + rand.Text(), Event: kept, At: now()})
		return err
	})
	return present, err
}
