// Package child runs a program that is spoken to in lines. Whatever the program
// does, it costs bounded time and memory, and neither it nor what it starts is left running.
package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/referee/referee/internal/tester/contract"
)

// The ways in which an exchange fails. After any of them the process must be stopped.
var (
	ErrTimeout = errors.New("timed out")
	// ErrEnded means that the output has ended, most often because the process has.
	ErrEnded = errors.New("the output ended")
)

// grace is how long a process has to exit by itself, and its pipes to drain.
const grace = 2 * time.Second

// A Process is a running program.
type Process struct {
	in, errOut      *os.File
	out             io.ReadCloser
	lines           *contract.Lines
	stderr          tail
	drained, exited chan struct{}
	// state may be read once exited is closed.
	state *os.ProcessState
	// abort kills the process with its descendants, and ends any read or write.
	abort   func()
	release func() bool
	// watchdog aborts, and runs only during an exchange.
	watchdog *time.Timer
}

// Start runs a command in a folder, or here if that is empty, until it is stopped or the context ends.
func Start(ctx context.Context, dir string, command []string) (*Process, error) {
	p := &Process{drained: make(chan struct{}), exited: make(chan struct{})}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	var stdin, stdout, stderr *os.File
	var errs [3]error
	stdin, p.in, errs[0] = os.Pipe()
	p.out, stdout, errs[1] = outputPipe()
	p.errOut, stderr, errs[2] = os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr

	var kill func()
	err := errors.Join(errs[:]...)
	if err == nil {
		kill, err = startKillable(cmd)
	}
	if err != nil {
		closeAll(p.in, p.out, p.errOut)
		return nil, fmt.Errorf("cannot start %s: %w", command[0], cause(err))
	}
	kill = sync.OnceFunc(kill)
	p.abort = func() { kill(); closeAll(p.in, p.out) }
	p.release = context.AfterFunc(ctx, p.abort)
	p.watchdog = time.AfterFunc(time.Hour, p.abort)
	p.watchdog.Stop()
	p.lines = contract.NewLines(p.out)
	go func() {
		_, _ = io.Copy(&p.stderr, p.errOut) // it ends when the pipe is closed, by either side
		close(p.drained)
	}()
	go func() {
		_ = cmd.Wait() // the state says all that the error would
		p.state = cmd.ProcessState
		close(p.exited)
		kill() // a descendant would hold the pipes open
	}()
	return p, nil
}

// cause drops the part of an error that repeats the command.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		if file != nil {
			_ = file.Close() // it may never have been opened, or be closed already
		}
	}
}

// Exchange sends text, and passes the lines that come back to onLine until that is
// done or gives an error. A line is good only during the call.
func (p *Process) Exchange(limit time.Duration, text string, onLine func(line []byte) (done bool, err error)) (err error) {
	p.watchdog.Reset(limit)
	defer func() {
		if !p.watchdog.Stop() {
			err = ErrTimeout
		}
	}()
	_, _ = io.WriteString(p.in, text) // a process that no longer reads may still have said why
	for {
		line, err := p.lines.Next()
		if errors.Is(err, contract.ErrLongLine) {
			return err
		} else if err != nil {
			return ErrEnded
		}
		if done, err := onLine(line); done || err != nil {
			return err
		}
	}
}

// HangUp sends a last text and closes the input. It returns the first line that
// still comes and is not blank, if any does within a moment.
func (p *Process) HangUp(text string) (stray string) {
	defer time.AfterFunc(grace, func() { closeAll(p.in, p.out) }).Stop()
	_, _ = io.WriteString(p.in, text) // the process may have gone already
	closeAll(p.in)
	for {
		line, err := p.lines.Next()
		if errors.Is(err, contract.ErrLongLine) {
			return err.Error()
		} else if err != nil || len(line) > 0 {
			return string(line)
		}
	}
}

// Exit waits a moment for the process to end by itself, and returns its state, or nil if it has not.
func (p *Process) Exit() *os.ProcessState {
	select {
	case <-p.exited:
		return p.state
	case <-time.After(grace):
		return nil
	}
}

// Abort kills the process, and fails any exchange. It may be called from any goroutine.
func (p *Process) Abort() { p.abort() }

// Stop kills whatever is left, and returns the end of what was written to standard error.
func (p *Process) Stop() string {
	p.release()
	p.abort()
	p.Exit()
	defer time.AfterFunc(grace, func() { closeAll(p.errOut) }).Stop()
	<-p.drained
	closeAll(p.errOut)
	return p.stderr.String()
}

// How much of standard error is kept.
const (
	tailBytes = 4096
	tailLines = 30
)

// A tail keeps the last bytes that are written to it.
type tail struct{ last []byte }

func (t *tail) Write(data []byte) (int, error) {
	t.last = append(t.last, data...)
	t.last = t.last[:copy(t.last, t.last[max(len(t.last)-tailBytes, 0):])]
	return len(data), nil
}

func (t *tail) String() string {
	lines := strings.Split(strings.ReplaceAll(strings.ToValidUTF8(string(t.last), "\ufffd"), "\r\n", "\n"), "\n")
	return strings.TrimSpace(strings.Join(lines[max(len(lines)-tailLines-1, 0):], "\n"))
}
