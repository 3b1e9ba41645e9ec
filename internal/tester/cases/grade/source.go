package grade

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/cases/toolchain"
	"github.com/referee/referee/internal/text"
)

// Source builds a program, runs it and judges it. The limit is on the time that all its answers take together.
// A program that does not build has failed. An error means that no grade could be given.
func Source(ctx context.Context, source []byte, questions iter.Seq[Question], limit time.Duration) (Grade, error) {
	if _, err := toolchain.Version(ctx); err != nil {
		return Grade{}, err
	}
	program, err := toolchain.Build(ctx, source)
	if refusal, ok := errors.AsType[*toolchain.BuildError](err); ok {
		return Grade{Error: refusal.Error()}, nil
	} else if err != nil {
		return Grade{}, err
	}
	defer program.Close()
	process, err := program.Start(ctx, "-")
	if err != nil {
		return Grade{Error: err.Error()}, ctx.Err()
	}
	defer process.Stop()
	s := session{process: process, limit: limit}
	return Judge(questions, s.ask), ctx.Err()
}

// A session is a program that is being asked.
type session struct {
	process      *child.Process
	limit, spent time.Duration
}

const keepMain = "; it must still answer standard input when its argument is -, and print nothing else there"

func (s *session) ask(input json.RawMessage) (reply plain.Reply) {
	start := time.Now()
	err := s.process.Exchange(s.limit-s.spent, string(input)+"\n", func(line []byte) (bool, error) {
		if json.Unmarshal(line, &reply) != nil || reply.Actual == nil {
			return true, fmt.Errorf("it printed %q, which is no answer"+keepMain, text.Shorten(string(line), 80))
		}
		return true, nil
	})
	s.spent += time.Since(start)
	switch {
	case errors.Is(err, child.ErrTimeout) || s.spent > s.limit:
		return plain.Reply{Error: fmt.Sprintf("its answers took more than the limit of %v", s.limit)}
	case errors.Is(err, child.ErrEnded):
		return plain.Reply{Error: strings.TrimSpace("it ended without an answer" + keepMain + "\n" + s.process.Stop())}
	case err != nil:
		return plain.Reply{Error: err.Error()}
	}
	return reply
}
