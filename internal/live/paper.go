package live

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// A Result is a match's end as it is written on paper.
type Result struct {
	Score string `json:"score" doc:"With the first side's figures first: 6-4 3-6 [10-8], 6-2 3-0 retire:A, or 1/2-1/2."`
}

// deskKey starts the key of every event that the organiser enters.
const deskKey = "desk-"

func isFromPaper(key, event string) bool {
	return strings.HasPrefix(key, deskKey) || strings.HasPrefix(event, play.ResultPrefix)
}

// paperResult returns the last step of the line of play, if that is a result from paper.
func (r *replay) paperResult(events []store.Event) (step eventlog.Step, found bool) {
	line := r.log.Line()
	if len(line) == 0 {
		return step, false
	}
	step = line[len(line)-1]
	writtenBy := events[max(step.Seq, step.CorrectedBy)-1]
	return step, isFromPaper(writtenBy.Key, step.Event)
}

// EnterResult ends a match for the organiser, or replaces the result that was entered in this way.
// The present state is returned with the rules' refusal, too.
func (s *Service) EnterResult(ctx context.Context, id string, result Result) (*Snapshot, error) {
	score := strings.TrimSpace(result.Score)
	if score == "" {
		return nil, ruling.Errorf(BadRequest, "score is missing")
	}
	if err := checkLength("score", score, MaxNameLength); err != nil {
		return nil, err
	}
	return s.enterAtDesk(ctx, id, func(r *replay, before *Snapshot) (string, error) {
		step, replaces := r.paperResult(before.events)
		if err := before.checkPlayersKnown(); err != nil {
			return "", err
		}
		event := resultEvent(before, score)
		if replaces {
			event = fmt.Sprintf("correct:%d:%s", step.Seq, event)
		}
		return event, nil
	})
}

func (s *Snapshot) checkPlayersKnown() error {
	for side, name := range s.stored.Players {
		if s.awaits(side) {
			return ruling.Errorf(PlayersUnknown,
				"%q is not known yet: enter the earlier result first, or type the name", name)
		}
	}
	if s.outcome.Reason == Bye {
		return ruling.Errorf(PlayersUnknown, "a bye has no result: name the opponent first")
	}
	return nil
}

var bareConcession = lazy.Regexp(`(?i)^(?:(?:retire|walkover|default):[ab]|(ret|def|w/?o)[a-z']*\.?)$`)

// resultEvent returns the event for a result. A retirement or the like with no score is entered as the
// umpire would enter it, so that the rallies which have been scored still stand.
func resultEvent(match *Snapshot, score string) string {
	parts := bareConcession().FindStringSubmatch(score)
	switch {
	case parts == nil || !isRacket(match.stored):
		return play.ResultPrefix + score
	case parts[1] == "":
		return score
	}
	return map[string]string{"r": "retire:B", "d": "default:B", "w": "walkover:B"}[strings.ToLower(score[:1])]
}

// RemoveResult takes a result from paper out of a match, which then stands as its umpire left it.
func (s *Service) RemoveResult(ctx context.Context, id string) (*Snapshot, error) {
	return s.enterAtDesk(ctx, id, func(r *replay, before *Snapshot) (string, error) {
		step, found := r.paperResult(before.events)
		switch {
		case !found:
			return "", ruling.Errorf(eventlog.NothingToUndo, "the match has no result from paper")
		case r.log.NextUndone() == step.Seq:
			// After "remove", the umpire's next Undo would bring the result back.
			return "undo", nil
		}
		return fmt.Sprintf("remove:%d", step.Seq), nil
	})
}

// enterAtDesk adds the event that choose returns to a match's log, with a key that marks it as the organiser's.
func (s *Service) enterAtDesk(
	ctx context.Context, id string, choose func(*replay, *Snapshot) (string, error),
) (present *Snapshot, err error) {
	err = s.play(ctx, id, func(ctx context.Context, m *match, before *Snapshot) error {
		present = before
		event, err := choose(m.replay, before)
		if err != nil {
			return err
		}
		kept, err := m.replay.rule(event, false)
		if err != nil {
			return err
		}
		entry := store.Event{Seq: before.Seq() + 1, Key: deskKey + rand.Text(), Event: kept, At: now()}
		present, err = m.append(ctx, before, entry)
		return err
	})
	return present, err
}
