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
		lost          bool
	}{
		{TimeControl{}, []time.Duration{time.Hour}, 0, 0, false},
		{TimeControl{Base: 10 * s, Increment: s}, []time.Duration{3 * s, 4 * s}, 0, 6 * s, false},
		{TimeControl{Base: s, Increment: s}, []time.Duration{2*s + 2*ms}, 2 * ms, s, true},
		{TimeControl{Base: s}, []time.Duration{ms - 1, ms - 1}, 0, s, false},
		{TimeControl{Base: s, Increment: ms, Margin: 50 * ms}, []time.Duration{s + 51*ms, 51 * ms}, 50 * ms, ms, false},
		{TimeControl{Base: s, Margin: 50 * ms}, []time.Duration{s + 51*ms}, 51 * ms, 0, true},
		{TimeControl{Moves: 2, Base: 10 * s}, []time.Duration{s, s, s}, 0, 17 * s, false},
		{TimeControl{PerMove: s}, []time.Duration{s, s, s + ms}, ms, 0, true},
	} {
		clock, overrun, inTime := newClock(c.control), time.Duration(0), true
		for _, elapsed := range c.moves {
			overrun, inTime = clock.charge(elapsed)
		}
		if overrun != c.overrun || clock.Left != c.left || inTime == c.lost {
			t.Errorf("overran by %s (in time: %t) with %s left, want %+v", overrun, inTime, clock.Left, c)
		}
	}
}
