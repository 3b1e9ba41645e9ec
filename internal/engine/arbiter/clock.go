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

func newClock(t TimeControl) clock {
	return clock{t, engine.Clock{Left: cmp.Or(t.Base, t.Increment), Increment: t.Increment, MovesToGo: t.Moves}}
}

// allowed returns the time that the next move may take, which is 0 if there is no limit.
func (c *clock) allowed() time.Duration {
	limit := cmp.Or(c.control.PerMove, c.Left)
	if limit == 0 {
		return 0
	}
	return limit + c.control.Margin
}

// charge takes a move's time off the clock, and returns by how many whole milliseconds it overran.
func (c *clock) charge(elapsed time.Duration) (overrun time.Duration) {
	if c.allowed() == 0 {
		return 0
	}
	overrun = max(elapsed-c.allowed(), 0).Truncate(time.Millisecond)
	if c.Left == 0 {
		return overrun
	}
	c.Left = max(c.Left-elapsed, 1) + c.Increment // 0 would mean no limit
	switch c.MovesToGo {
	case 0:
	case 1:
		c.Left, c.MovesToGo = c.Left+c.control.Base, c.control.Moves
	default:
		c.MovesToGo--
	}
	return overrun
}
