package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// A court is a match and the times of its taps. They are fixed beforehand, so a
// server that falls behind is charged for the whole wait.
type court struct {
	*match
	first, every time.Duration
	events       int
}

func (c *court) tap(seq int) time.Duration { return c.first + time.Duration(seq-1)*c.every }

// fillHall prints what it measures, and returns the 99th percentile from tap to screen.
func fillHall(s *server, p plan) (time.Duration, error) {
	courts, err := openCourts(s, p)
	if err != nil {
		return 0, err
	}
	viewers := make([]*viewer, p.viewers+p.boards)
	for i := range viewers {
		if i < p.viewers {
			c := courts[i%len(courts)]
			viewers[i], err = watch(s, "/v1/matches/"+c.ID+"/stream", []*court{c})
		} else {
			viewers[i], err = watch(s, "/v1/stream", courts)
		}
		if err != nil {
			return 0, err
		}
	}
	cpuBefore, err := s.metric("process_cpu_seconds_total")
	if err != nil {
		return 0, err
	}

	start := time.Now().Add(time.Second)
	var umpires, screens tally
	for _, v := range viewers {
		screens.run(func() ([]time.Duration, error) { return v.follow(start, p.duration+time.Minute) })
	}
	for i, c := range courts {
		umpires.run(func() ([]time.Duration, error) { return c.play(s, start, rand.New(rand.NewPCG(1, uint64(i)))) })
	}
	if err := umpires.wait(); err != nil {
		return 0, err
	}
	took := time.Since(start).Seconds()
	if err := screens.wait(); err != nil {
		return 0, err
	}
	cpu, cpuErr := s.metric("process_cpu_seconds_total")
	memory, memoryErr := s.peakMemory()

	fmt.Printf("%d matches, %d viewers of one and %d of all\n", p.matches, p.viewers, p.boards)
	fmt.Printf("events:             %d, at %.0f a second; %d states shown, none missed\n", len(umpires.times),
		float64(len(umpires.times))/took, len(screens.times))
	fmt.Printf("tap to disk:        %s\n", spread(umpires.times))
	fmt.Printf("tap to screen:      %s\n", spread(screens.times))
	fmt.Printf("server:             %.0f MB at its peak, %.2f processors\n", memory, (cpu-cpuBefore)/took)
	return percentile(screens.times, 0.99), errors.Join(cpuErr, memoryErr)
}

func openCourts(s *server, p plan) ([]*court, error) {
	random := rand.New(rand.NewPCG(2, 0))
	every := time.Second * time.Duration(p.matches) / time.Duration(p.rate)
	courts := make([]*court, p.matches)
	for i := range courts {
		game := "tennis"
		if i%10 == 9 {
			game = "chess"
		}
		m, err := s.create(fmt.Sprintf(`{"game":%q,"court":"Court %d","players":["First player","Second player"]}`,
			game, i+1))
		if err != nil {
			return nil, err
		}
		courts[i] = &court{
			match: m, first: time.Duration(random.Int64N(int64(every))), every: every,
			events: max(1, int(p.duration/every)),
		}
	}
	return courts, nil
}

// play scores the match, and returns the time from each tap to its acknowledgement.
func (c *court) play(s *server, start time.Time, random *rand.Rand) (waits []time.Duration, err error) {
	m := *c.match // the viewers read the court's own
	for seq := 1; seq <= c.events && err == nil; seq++ {
		tap := start.Add(c.tap(seq))
		time.Sleep(time.Until(tap))
		err = s.score(&m, m.choose(random))
		waits = append(waits, time.Since(tap))
	}
	return waits, err
}

// A tally gathers the times that goroutines measure.
type tally struct {
	group sync.WaitGroup
	mu    sync.Mutex
	parts [][]time.Duration
	err   error
	// times is set by wait.
	times []time.Duration
}

func (t *tally) run(measure func() ([]time.Duration, error)) {
	t.group.Go(func() {
		times, err := measure()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.parts = append(t.parts, times)
		t.err = cmp.Or(t.err, err)
	})
}

func (t *tally) wait() error {
	t.group.Wait()
	t.times = slices.Concat(t.parts...)
	return t.err
}
