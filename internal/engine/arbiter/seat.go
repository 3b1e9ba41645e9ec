package arbiter

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/engine/polyglot"
)

// A seat is a player at one board, with its process if one is running.
type seat struct {
	*Player
	program child.Program
	keep    []*regexp.Regexp
	book    *polyglot.Book

	process *child.Process
	engine  engine.Engine
	// script is the engine's Script method. It is kept here to explain a fault after the engine has been killed.
	script func(engine.Position, engine.Limits) []string
	// fresh means that the engine has been readied for a game, and has not yet played it.
	fresh bool
	// cannotRestart is set for a Gomocup engine that does not know RESTART.
	cannotRestart bool
}

// seatsAt returns a seat for each player at a board, with no process yet. Boards count from 1.
func (m *Match) seatsAt(board int) []seat {
	seats := make([]seat, len(m.Players))
	for i := range seats {
		p := &m.Players[i]
		program := child.Program{Command: p.Command, Dir: p.Dir, Dedicated: true}
		if each := m.CPUsPerBoard(); m.CPUs != nil {
			program.CPUs = m.CPUs[(board-1)*each:][:each]
		}
		if file := m.stderr[p.Stderr]; file != nil {
			program.Stderr = file
		}
		if m.Transcript != nil {
			program.Sent = func(lines string) { m.Transcript(board, p.Name, true, lines) }
			program.Received = func(line []byte) { m.Transcript(board, p.Name, false, string(line)) }
		}
		seats[i] = seat{Player: p, program: program, keep: m.Output.Lines, book: m.books[p.Book]}
	}
	return seats
}

// CPUsPerBoard is the most threads that any player is given. The two players at a board take turns on them.
func (c *Config) CPUsPerBoard() int {
	most := 1
	for _, p := range c.Players {
		for _, option := range p.Options {
			if threads, err := strconv.Atoi(option.Value); err == nil && strings.EqualFold(option.Name, "Threads") {
				most = max(most, threads)
			}
		}
	}
	return most
}

// start gives the seat a process that can play a new game. An error is not the engine's fault.
func (s *seat) start(ctx context.Context) (err error) {
	if brain, ok := s.engine.(*engine.Gomocup); ok && !s.fresh {
		s.fresh = !s.cannotRestart && brain.Restart()
		if !s.fresh {
			s.cannotRestart = true
			s.leave()
		}
	}
	if s.process == nil {
		s.process, err = s.program.Start(ctx)
	}
	return err
}

// newGame greets a new process, and readies the engine for a game unless it is ready.
func (s *seat) newGame(game, rules string) error {
	if s.fresh {
		return nil
	}
	if s.engine == nil && engine.PlaysGomocup(game) {
		s.engine = engine.OpenGomocup(s.process, s.Timeouts, s.Options)
	} else if s.engine == nil {
		uci, err := engine.OpenUCI(s.process, s.Timeouts, s.Options)
		if err != nil {
			return err
		}
		uci.Keep = s.keep
		s.engine = uci
	}
	s.script, s.fresh = s.engine.Script, true
	return s.engine.NewGame(game, rules)
}

// breakDown ends the process after an exchange has failed.
// It returns the cause in words, and the end of standard error.
func (s *seat) breakDown(err error) (cause, stderr string) {
	cause = err.Error()
	if errors.Is(err, child.ErrTimeout) {
		cause = fmt.Sprintf("no answer came within %s", s.process.Waited())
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
	s.process, s.engine, s.fresh = nil, nil, false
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
