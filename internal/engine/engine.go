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

// An Engine is a program that is asked for moves. After any error but
// [ErrUnsupported], its process must be stopped.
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

// ErrUnsupported means that an engine does not play a game, or not on that board.
var ErrUnsupported = errors.New("unsupported")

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
	// Clocks has that of the side that moves first in the usual start, and then the other's. Turn is the index of the mover's.
	Clocks [2]Clock
	Turn   int
	// Only has the moves to choose from, for an engine that obeys UCI's searchmoves.
	Only []string
	// Wait is how long the move is waited for, in place of the engine's time-out.
	Wait time.Duration
}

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
	// reports has the latest lines that give a score or a line. Reading them takes none of the engine's time.
	reports string
}

// maxOutput bounds what an engine may print before it answers.
const maxOutput = 32 << 20

// A conn is a process, with how long it may take over anything but a move.
type conn struct {
	process *child.Process
	timeout time.Duration
}

// SetTimeout changes how long each later answer is waited for.
func (c *conn) SetTimeout(timeout time.Duration) { c.timeout = timeout }

// exchange sends commands, and passes each line that is not blank to onLine until that is done.
func (c *conn) exchange(limit time.Duration, commands string, onLine func(line []byte) (done bool, err error)) error {
	printed := 0
	return c.process.Exchange(limit, commands, func(line []byte) (bool, error) {
		printed += len(line) + 1
		if printed > maxOutput {
			return true, fmt.Errorf("it printed over %d MiB and no answer, the last line being %s", maxOutput>>20, Quote(string(line)))
		}
		if len(line) == 0 {
			return false, nil
		}
		return onLine(line)
	})
}

// Quote marks something that an engine printed, and cuts it short.
func Quote(output string) string { return "`" + text.Shorten(output, 120) + "`" }

// milliseconds is never 0, which the protocols take for no limit.
func milliseconds(d time.Duration) int64 { return max(d.Milliseconds(), 1) }
