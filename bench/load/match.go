package main

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// A match is an umpire's view of one, as the server last gave it.
type match struct {
	ID, Token string
	Seq       int
	Verdict   struct{ Outcome struct{ Status string } }
	Board     struct{ Legal []string }
}

func (s *server) create(setup string) (*match, error) {
	m := new(match)
	return m, s.post("/v1/matches", s.token, setup, m)
}

func (s *server) score(m *match, event string) error {
	return s.post("/v1/matches/"+m.ID+"/events", m.Token,
		fmt.Sprintf(`{"seq":%d,"key":"%x","event":%q}`, m.Seq+1, rand.Uint64(), event), m)
}

// choose picks a legal event at random, and keeps a finished match going by an undo.
func (m *match) choose(random *rand.Rand) string {
	switch {
	case m.Verdict.Outcome.Status != "playing":
		return "undo"
	case len(m.Board.Legal) > 0:
		return m.Board.Legal[random.IntN(len(m.Board.Legal))]
	}
	return string("AB"[random.IntN(2)])
}

// compareEarlyAndLate times events around the 50th and around the 5,000th. They
// take turns, so that both meet the same disk and the same machine.
func compareEarlyAndLate(s *server) error {
	const early, late, window = 50, 5000, 100
	var matches [2]*match
	var times [2][]time.Duration
	// With deuce after deuce, the match never ends and every rally stands.
	rally := func(m *match) error { return s.score(m, string("AB"[m.Seq%2])) }
	for i, middle := range [2]int{early, late} {
		m, err := s.create(`{"game":"tennis"}`)
		for err == nil && m.Seq < middle-window/2 {
			err = rally(m)
		}
		matches[i] = m
		if err != nil {
			return err
		}
	}
	for turn := range 2 * window {
		began := time.Now()
		if err := rally(matches[turn%2]); err != nil {
			return err
		}
		times[turn%2] = append(times[turn%2], time.Since(began))
	}
	fmt.Printf("around event %d:    %s\n", early, spread(times[0]))
	fmt.Printf("around event %d:  %s\n", late, spread(times[1]))
	fmt.Printf("late to early:      %.2f, of the medians\n", times[1][window/2].Seconds()/times[0][window/2].Seconds())
	return nil
}
