package arbiter

import (
	"testing"
	"time"
)

func TestClocks(t *testing.T) {
	const s, ms = time.Second, time.Millisecond
	for _, c := range []struct {
		control       TimeControl
		moves         []time.Duration
		overrun, left time.Duration
	}{
		{TimeControl{}, []time.Duration{time.Hour}, 0, 0},
		{TimeControl{Base: 10 * s, Increment: s}, []time.Duration{3 * s, 4 * s}, 0, 5 * s},
		{TimeControl{Base: s, Increment: s}, []time.Duration{s + 2*ms}, 2 * ms, s}, // the increment comes after the move
		{TimeControl{Base: s, Margin: 50 * ms}, []time.Duration{s + 50*ms, 50 * ms, 53 * ms}, 2 * ms, 0},
		{TimeControl{Moves: 2, Base: 10 * s}, []time.Duration{s, s, s}, 0, 17 * s},
		{TimeControl{PerMove: s}, []time.Duration{s, s, s + ms}, ms, 0},
	} {
		clock, overrun := newClock(c.control), time.Duration(0)
		for _, elapsed := range c.moves {
			overrun += clock.charge(elapsed)
		}
		if overrun != c.overrun || clock.Left.Truncate(ms) != c.left {
			t.Errorf("%s: overran by %s with %s left, want %s and %s", c.control, overrun, clock.Left, c.overrun, c.left)
		}
	}
}
