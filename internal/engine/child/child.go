// Package child runs a program that is spoken to in lines. Whatever the program
// does, it costs bounded time and memory, and neither it nor what it starts is left running.
package child

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/referee/referee/internal/tester/contract"
)

// The ways in which an exchange fails. After either of them the process must be stopped.
var (
	ErrTimeout = errors.New("timed out")
	// ErrEnded means that the output has ended, most often because the process has.
	ErrEnded = errors.New("the output ended")
)

// grace is how long a process has to exit by itself, and its pipes to drain.
const grace = 2 * time.Second

// A Program says what to run, and how. Only the Command is required.
type Program struct {
	Command []string
	// Dir is the working folder.
	Dir string
	// CPUs are the only processors that the program may run on.
	CPUs []int
	// Dedicated lets the goroutine that talks to the program hold one of the Go runtime's processors
	// while it waits, which takes less processor time. The caller must raise GOMAXPROCS to allow for that.
	Dedicated bool
	// Stderr gets a copy of the program's standard error, and must not return errors.
	Stderr io.Writer
	// Sent and Received are told of each text that is sent, and each line that is read.
	Sent     func(text string)
	Received func(line []byte)
}

// A Process is a running program.
type Process struct {
	program         Program
	in              *pipe
	errOut          *os.File
	out             lineEnds
	lines           *contract.Lines
	stderr          tail
	drained, exited chan struct{}
	// state may be read once exited is closed.
	state    *os.ProcessState
	family   *family
	release  func() bool
	watchdog watchdog
	aborted  atomic.Bool
	answered bool
	sentAt   time.Time
}

// Start runs the program until it is stopped or the context ends.
func (program Program) Start(ctx context.Context) (*Process, error) {
	p := &Process{program: program, drained: make(chan struct{}), exited: make(chan struct{})}
	cmd := exec.Command(program.Command[0], program.Command[1:]...)
	cmd.Dir = program.Dir
	var in, out, stdin, stdout, stderr *os.File
	var errs [3]error
	stdin, in, errs[0] = os.Pipe()
	out, stdout, errs[1] = outputPipe()
	p.errOut, stderr, errs[2] = os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr

	err := errors.Join(errs[:]...)
	if err == nil {
		err = onProcessors(program.CPUs, func() (err error) {
			p.family, err = startFamily(cmd)
			return err
		})
	}
	if err != nil {
		closeAll(in, out, p.errOut)
		cause := cmp.Or(errors.Unwrap(err), err) // without the part that repeats the command
		return nil, fmt.Errorf("cannot start %s: %w", program.Command[0], cause)
	}
	p.in, p.out.pipe = newPipe(in, program.Dedicated), newPipe(out, program.Dedicated)
	p.release = context.AfterFunc(ctx, p.Abort)
	p.watchdog.send, p.watchdog.abort = p.Send, p.Abort
	p.lines = contract.NewLines(&p.out)
	go p.drain()
	go func() {
		_ = cmd.Wait() // the state says all that the error would
		p.state = cmd.ProcessState
		close(p.exited)
		p.family.kill() // a descendant would hold the pipes open
	}()
	return p, nil
}

// drain reads standard error until either side closes the pipe.
func (p *Process) drain() {
	defer close(p.drained)
	var kept io.Writer = &p.stderr
	if p.program.Stderr != nil {
		kept = io.MultiWriter(kept, p.program.Stderr)
	}
	_, _ = io.Copy(kept, p.errOut) // the pipe's end is no failure
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close() // it may never have been opened, or be closed already
	}
}

// EndLinesAtCR makes a carriage return end a line of the output, with or without a line feed.
func (p *Process) EndLinesAtCR() { p.out.atCR = true }

// ExpectSearch says that the next text starts a search, whose first lines may be
// read late and together. For a timed search, that is within its first millisecond.
func (p *Process) ExpectSearch(timed bool) { p.out.expectSearch(timed) }

// lineEnds is a process's output, in which carriage returns may be turned into line feeds.
type lineEnds struct {
	*pipe
	atCR bool
}

func (r *lineEnds) Read(buffer []byte) (int, error) {
	n, err := r.pipe.Read(buffer)
	if r.atCR && bytes.IndexByte(buffer[:n], '\r') >= 0 {
		copy(buffer, bytes.ReplaceAll(buffer[:n], []byte("\r"), []byte("\n")))
	}
	return n, err
}

// Send writes to the program's input. A failure is not reported, since a program that
// no longer reads may still have printed why. It may be called from any goroutine.
func (p *Process) Send(text string) {
	if text == "" {
		return
	}
	if p.program.Sent != nil {
		p.program.Sent(text)
	}
	_, _ = p.in.Write([]byte(text))
}

// SinceSent returns the time that has passed since the latest exchange had sent its text.
func (p *Process) SinceSent() time.Duration { return time.Since(p.sentAt) }

// An OnLine takes a line of output, which is good only during the call, and says whether it was the last one wanted.
type OnLine func(line []byte) (done bool, err error)

// Exchange sends text, and passes the lines that come back to onLine until that is done or
// gives an error. If that takes longer than the limit, the process is killed.
func (p *Process) Exchange(limit time.Duration, text string, onLine OnLine) error {
	_, err := p.ExchangeOrRemind(limit, text, Reminder{}, onLine)
	return err
}

// A Reminder is sent to a program that has not answered in time. The program then has Wait more.
type Reminder struct {
	Text string
	Wait time.Duration
}

// ExchangeOrRemind is Exchange with a second chance. It reports whether the reminder was sent.
func (p *Process) ExchangeOrRemind(limit time.Duration, text string, r Reminder, onLine OnLine) (bool, error) {
	p.watchdog.start(limit, r)
	if text != "" {
		p.Send(text)
		p.sentAt = time.Now()
	}
	err := p.readLines(onLine)
	reminded, expired := p.watchdog.stop()
	if expired {
		return reminded, ErrTimeout
	}
	if err == nil && !p.answered {
		p.answered = true
		p.family.findMembers() // a wrapper has by now started the program behind it
	}
	return reminded, err
}

func (p *Process) readLines(onLine OnLine) error {
	for {
		line, err := p.lines.Next()
		if errors.Is(err, contract.ErrLongLine) {
			return err
		} else if err != nil {
			return ErrEnded
		}
		if p.program.Received != nil && len(line) > 0 {
			p.program.Received(line)
		}
		if done, err := onLine(line); done || err != nil {
			return err
		}
	}
}

// HangUp sends a last text and closes the input. It returns the first line that
// still comes and is not blank, if any does within a moment.
func (p *Process) HangUp(text string) (stray string) {
	defer time.AfterFunc(grace, func() { closeAll(p.in, p.out.pipe) }).Stop()
	p.Send(text)
	closeAll(p.in)
	err := p.readLines(func(line []byte) (bool, error) {
		stray = string(line)
		return stray != "", nil
	})
	if errors.Is(err, contract.ErrLongLine) {
		return err.Error()
	}
	return stray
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

// Files returns the files that the process and its descendants are running or reading, and those
// that they are writing. It reports false on a system that does not tell.
func (p *Process) Files() (used, written []string, ok bool) { return filesOf(p.family.pid) }

// Abort kills the process with its descendants, and fails any exchange. It may be called from any goroutine.
func (p *Process) Abort() {
	p.aborted.Store(true)
	p.family.kill()
	closeAll(p.in, p.out.pipe)
}

// IsAborted reports whether the process has been killed, by Abort or for being too slow.
func (p *Process) IsAborted() bool { return p.aborted.Load() }

// Stop kills whatever is left, and returns the end of what was written to standard error.
func (p *Process) Stop() string {
	p.release()
	p.watchdog.close()
	p.Abort()
	p.Exit()
	defer time.AfterFunc(grace, func() { closeAll(p.errOut) }).Stop()
	<-p.drained
	closeAll(p.errOut)
	return p.stderr.String()
}
