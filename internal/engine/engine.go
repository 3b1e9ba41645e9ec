// Package engine speaks to programs that play: UCI for chess and its variants, and
// Gomocup for gomoku and renju. It passes their moves on, and judges none of them.
package engine

import (
	"errors"
	"fmt"
	"time"

	"github.com/referee/referee/internal/engine/child"
	"github.com/referee/referee/internal/text"
)

// An Engine is a program that is asked for moves. After any error
// but [ErrUnsupported] and [ErrLate], its process must be stopped.
type Engine interface {
	// NewGame starts a game, named as a record names it and its rules.
	NewGame(game, rules string) error
	// Search asks for a move.
	Search(Position, Limits) (Reply, error)
	// Script returns the commands that ask a new process for the same search.
	Script(Position, Limits) []string
	// Quit asks the engine to end, and waits a moment for that.
	Quit()
}

var (
	// ErrUnsupported means that an engine does not play a game, or not on that board.
	ErrUnsupported = errors.New("unsupported")
	// ErrLate means that an engine gave no move within the wait. If it could not be told to stop, it has been killed.
	ErrLate = errors.New("no move came in time")
)

// Timeouts say how long each kind of answer is waited for.
type Timeouts struct {
	// Startup is for the greeting, and NewGame for setting options and starting a game.
	Startup, NewGame time.Duration
	// Ping is for UCI's isready at any other time, and Answer for all else.
	Ping, Answer time.Duration
}

// TimeoutsOf gives every answer the same time.
func TimeoutsOf(timeout time.Duration) Timeouts { return Timeouts{timeout, timeout, timeout, timeout} }

// An Option is a setting of an engine's own.
type Option struct{ Name, Value string }

// A Position is where a search starts.
type Position struct {
	// From is a FEN, or empty for the usual start.
	From string
	// Play has the moves since, in UCI or as cells, with a space between each two.
	Play string
}

// Limits bound a search. What is zero does not apply.
type Limits struct {
	Nodes, Depth int
	MoveTime     time.Duration
	// Clocks has White's, or X's, and then the opponent's. Turn is the index of the mover's.
	Clocks [2]Clock
	Turn   int
	// Only has the moves to choose from, for an engine that obeys UCI's searchmoves.
	Only []string
	// Wait is how long the move is waited for before it is late. With none, the Answer time-out applies.
	Wait time.Duration
	// Patient lets a search pass that time-out for as long as the engine answers isready.
	Patient bool
}

func (l *Limits) isTimed() bool { return l.MoveTime > 0 || l.Clocks[l.Turn].Left > 0 }

// A Clock is the time that a side has.
type Clock struct {
	Left, Increment time.Duration
	// MovesToGo counts the moves until more time is given.
	MovesToGo int
}

// A Reply is what came of a search.
type Reply struct {
	// Move is as the engine gave it in UCI, or a cell.
	Move    string
	Elapsed time.Duration
	// Printed counts the lines that came before the move.
	Printed int
	// Kept has the last line that matched each of the patterns in [UCI.Keep], or "" where none did.
	Kept []string
	// reports has the latest lines that give a score, a line or a time. They are parsed
	// only when asked for, so that parsing takes none of the engine's time.
	reports string
}

// maxOutput bounds what an engine may print before it answers.
const maxOutput = 32 << 20

// A conn is a process, with the time that it has for its answers.
type conn struct {
	process  *child.Process
	timeouts Timeouts
}

// newConn takes a process whose lines may end in CR, LF or both, as both protocols allow.
func newConn(process *child.Process, timeouts Timeouts) conn {
	process.EndLinesAtCR()
	return conn{process, timeouts}
}

// SetTimeout changes how long each later answer is waited for.
func (c *conn) SetTimeout(timeout time.Duration) { c.timeouts = TimeoutsOf(timeout) }

// quit sends the last command. An engine that says goodbye still gets its moment to save its files.
func (c *conn) quit(command string) {
	if goodbye := c.process.HangUp(command); goodbye != "" {
		c.process.Exit()
	}
}

// bounded passes each line that is not blank to onLine, and fails once the lines exceed maxOutput.
func bounded(onLine child.OnLine) child.OnLine {
	printed := 0
	return func(line []byte) (bool, error) {
		printed += len(line) + 1
		if printed > maxOutput {
			const format = "it printed over %d MiB and no answer, the last line being %s"
			return true, fmt.Errorf(format, maxOutput>>20, Quote(string(line)))
		}
		if len(line) == 0 {
			return false, nil
		}
		return onLine(line)
	}
}

// Quote puts something that an engine printed in backquotes, and shortens it.
func Quote(output string) string { return "`" + text.Shorten(output, 120) + "`" }

// milliseconds rounds down, but not to 0, which the protocols take for no limit.
func milliseconds(d time.Duration) int64 { return max(d.Milliseconds(), 1) }
