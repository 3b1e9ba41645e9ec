package arbiter

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/referee/referee/internal/engine"
)

// A TimeControl is the time that a player is given. The zero TimeControl sets no limit.
type TimeControl struct {
	// Base is given at the start, and again after every so many Moves, unless that is 0.
	Moves           int
	Base, Increment time.Duration
	// PerMove is a fixed time for each move, in place of the above.
	PerMove time.Duration
	// Margin is how far a move may overrun without losing.
	Margin time.Duration
}

// String gives the value of PGN's TimeControl tag.
func (t TimeControl) String() string {
	switch {
	case t.PerMove > 0:
		return seconds(t.PerMove) + "/move"
	case t.Base == 0 && t.Increment == 0:
		return "-"
	}
	text := seconds(t.Base)
	if t.Moves > 0 {
		text = fmt.Sprint(t.Moves, "/", text)
	}
	if t.Increment > 0 {
		text += "+" + seconds(t.Increment)
	}
	return text
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d)/float64(time.Second), 'f', -1, 64)
}

// A clock is one side's time in one game.
type clock struct {
	control TimeControl
	engine.Clock
}

// newClock starts with one increment on top of the base time, as in fastchess.
func newClock(t TimeControl) clock {
	return clock{t, engine.Clock{Left: t.Base + t.Increment, Increment: t.Increment, MovesToGo: t.Moves}}
}

// isSpent reports whether a clock that runs has no time left for the next move.
func (c *clock) isSpent() bool { return c.control.Base > 0 && c.Left == 0 }

// allowed returns the time that the next move may take, which is 0 if there is no limit.
func (c *clock) allowed() time.Duration {
	limit := cmp.Or(c.control.PerMove, c.Left)
	if limit == 0 {
		return 0
	}
	return limit + c.control.Margin
}

// charge takes a move's time off the clock, in whole milliseconds. It returns
// by how much the move passed its time, and whether that was within the margin.
func (c *clock) charge(elapsed time.Duration) (overrun time.Duration, inTime bool) {
	limit := cmp.Or(c.control.PerMove, c.Left)
	if limit == 0 {
		return 0, true
	}
	elapsed = elapsed.Truncate(time.Millisecond)
	if c.control.PerMove == 0 {
		c.Left = max(c.Left-elapsed, 0) + c.Increment
	}
	switch c.MovesToGo {
	case 0:
	case 1:
		c.Left += c.control.Base
		c.MovesToGo = c.control.Moves
	default:
		c.MovesToGo--
	}
	overrun = max(elapsed-limit, 0)
	return overrun, overrun <= c.control.Margin
}
