package arbiter

import (
	"context"
	"errors"
	"fmt"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
)

// A seat is a player at one board, with its process if one is running.
type seat struct {
	*Player
	process *child.Process
	engine  engine.Engine
	// script is that of the latest engine, which it outlasts.
	script func(engine.Position, engine.Limits) []string
}

// start gives the seat a process, if it has none. An error is not the engine's fault.
func (s *seat) start(ctx context.Context) (err error) {
	if s.process == nil {
		s.process, err = child.Start(ctx, s.Dir, s.Command)
	}
	return err
}

// newGame greets a new process, and then readies it for a game.
func (s *seat) newGame(game, rules string) error {
	if s.engine == nil && engine.PlaysGomocup(game) {
		s.engine = engine.OpenGomocup(s.process, s.Timeout, s.Options)
	}
	if s.engine == nil {
		uci, err := engine.OpenUCI(s.process, s.Timeout, s.Options)
		if err != nil {
			return err
		}
		s.engine = uci
	}
	s.script = s.engine.Script
	return s.engine.NewGame(game, rules)
}

// breakDown ends the process after an exchange has failed. It returns the cause in words, and the end of standard error.
func (s *seat) breakDown(err error) (cause, stderr string) {
	cause = err.Error()
	if errors.Is(err, child.ErrTimeout) {
		cause = fmt.Sprintf("no answer came within %s, which timeout=SECONDS changes", s.Timeout)
	} else if errors.Is(err, child.ErrEnded) {
		cause = "it closed its output"
		if state := s.process.Exit(); state != nil {
			cause = fmt.Sprintf("the process ended (%s)", state)
		}
	}
	return cause, s.kill()
}

func (s *seat) kill() (stderr string) {
	stderr = s.process.Stop()
	s.process, s.engine = nil, nil
	return stderr
}

// leave lets the process, if there is one, end by itself before it is killed.
func (s *seat) leave() {
	if s.engine != nil {
		s.engine.Quit()
	}
	if s.process != nil {
		s.kill()
	}
}
