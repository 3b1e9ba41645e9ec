package conform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/tester/conform/convention"
	"github.com/referee/referee/internal/tester/contract"
)

// A Kind is the way in which an implementation failed.
type Kind string

// The kinds. The last three are breakdowns: the process is restarted after them, and they are never excused.
const (
	WrongAnswer Kind = "wrong-answer"
	// Refusal is an error in reply to a legal input.
	Refusal Kind = "error"
	// Miscount is a wrong perft count that no list of moves accounts for.
	Miscount Kind = "perft"
	Crash    Kind = "crash"
	Hang     Kind = "hang"
	// BadOutput is output that is not the reply.
	BadOutput Kind = "protocol"
)

func (k Kind) isBreakdown() bool { return k == Crash || k == Hang || k == BadOutput }

// A response is what came of one request: an answer, that it is unsupported, or else some trouble.
type response struct {
	answer      json.RawMessage
	unsupported bool
	trouble     Kind
	message     string
	stderr      string
	// conventions are those that the reply declares.
	conventions convention.List
	// headline says what is wrong with an engine's search.
	headline string
}

// A dialect is a way to put questions to a process.
type dialect interface {
	// greet is the first thing said to each process.
	greet(p *child.Process, limit time.Duration) error
	ask(p *child.Process, limit time.Duration, c *contract.Contract, input json.RawMessage) (response, error)
	// hangUp ends the talk, and returns any output that should not have come.
	hangUp(*child.Process) string
	// silenceHint names the usual cause when a process never says anything.
	silenceHint() string
}

// An engineDialect has further questions, which it asks after the inputs of the test.
type engineDialect interface {
	followUp(e *examination, named []json.RawMessage)
}

// maxHangs bounds the time-outs of a whole run, since each is slow.
const maxHangs = 3

// A subject is the implementation under test. It starts a process whenever it needs one.
type subject struct {
	ctx     context.Context
	command []string
	timeout time.Duration
	dialect dialect

	process           *child.Process
	responded         bool // ever, in any process
	breakdowns, hangs int
	// cannotStart ends the run.
	cannotStart error
}

// whyStopped says why no more can be asked, and is empty while more can.
func (s *subject) whyStopped() string {
	switch {
	case s.ctx.Err() != nil:
		return "the test was interrupted"
	case s.cannotStart != nil:
		return "it could not be started"
	case s.hangs > 0 && !s.responded:
		return "it never replied"
	case s.hangs >= maxHangs:
		return "it kept timing out"
	}
	return ""
}

// ask reports false if the request could not be put, or was interrupted.
func (s *subject) ask(c *contract.Contract, input json.RawMessage) (response, bool) {
	return s.talk(func(p *child.Process, limit time.Duration) (response, error) {
		return s.dialect.ask(p, limit, c, input)
	})
}

func (s *subject) talk(exchange func(*child.Process, time.Duration) (response, error)) (r response, ok bool) {
	if s.whyStopped() != "" {
		return r, false
	}
	var err error
	limit := s.timeout
	if s.process == nil {
		s.process, s.cannotStart = child.Program{Command: s.command}.Start(s.ctx)
		if s.cannotStart != nil {
			return r, false
		}
		limit = max(limit, 2*limit) // to start up in, unless that overflows
		err = s.dialect.greet(s.process, limit)
	}
	if err == nil {
		r, err = exchange(s.process, limit)
	}
	if err == nil {
		s.responded = true
		return r, true
	}
	r = s.breakDown(err, limit)
	return r, s.ctx.Err() == nil
}

func (s *subject) breakDown(err error, limit time.Duration) response {
	r := response{trouble: BadOutput, message: err.Error()}
	switch {
	case errors.Is(err, child.ErrTimeout):
		r.trouble, r.message = Hang, fmt.Sprintf("no reply came within %s", limit)
		s.hangs++
		if !s.responded {
			r.message += "; " + s.dialect.silenceHint()
		}
	case errors.Is(err, child.ErrEnded):
		r.trouble, r.message = Crash, "the process closed its output before it replied"
		if state := s.process.Exit(); state != nil {
			r.message = fmt.Sprintf("the process ended before it replied (%s)", state)
		}
	}
	if exchange, ok := errors.AsType[unanswered](err); ok {
		r.message = "after " + engine.Quote(exchange.command) + ", " + r.message
	}
	s.breakdowns++
	r.stderr, s.process = s.process.Stop(), nil
	return r
}

// finish ends the process, if there is one, and returns any trouble that its ending shows.
// One that merely lingers is killed, and that is no fault.
func (s *subject) finish() (r response) {
	if s.process == nil {
		return r
	}
	if stray := s.dialect.hangUp(s.process); stray != "" {
		r = response{trouble: BadOutput, message: "after its last reply it printed " + engine.Quote(stray)}
	} else if state := s.process.Exit(); state != nil && !state.Success() && s.ctx.Err() == nil {
		r = response{trouble: Crash, message: fmt.Sprintf("the process failed at the end of its input (%s)", state)}
	}
	r.stderr, s.process = s.process.Stop(), nil
	return r
}
