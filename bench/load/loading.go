package main

import (
	"fmt"
	"net/http"
	"strings"
	"time"
)

const longestLog = 20_000

// compareLoading times the first request for a match after a restart: one match of plain
// rallies, and one whose second half corrects each rally of the first, earliest first.
func compareLoading(s *server) error {
	const rounds = 9
	// With deuce after deuce the match never ends, so long as a correction names the same winner.
	rally := func(i int) string { return string("AB"[i%2]) }
	corrected := func(i int) string {
		if i < longestLog/2 {
			return rally(i)
		}
		return fmt.Sprintf("correct:%d:%s", i-longestLog/2+1, rally(i))
	}
	var ids [2]string
	for i, event := range []func(int) string{rally, corrected} {
		m, err := s.fill(event)
		if err != nil {
			return err
		}
		ids[i] = m.ID
	}
	var times [2][]time.Duration
	for round := range rounds {
		if err := s.restart(); err != nil {
			return err
		}
		// They take turns to go first, and meet the coldest server.
		for _, i := range [2]int{round % 2, 1 - round%2} {
			began := time.Now()
			if _, err := s.call(http.MethodGet, "/v1/matches/"+ids[i], "", ""); err != nil {
				return err
			}
			times[i] = append(times[i], time.Since(began))
		}
	}
	median := func(i int) float64 { return percentile(times[i], 0.5).Seconds() * 1000 }
	fmt.Printf("loading %d events: rallies %.1f ms, half corrections %.1f ms, ratio %.2f, of the medians\n", longestLog,
		median(0), median(1), median(1)/median(0))
	return nil
}

func (s *server) fill(event func(i int) string) (*match, error) {
	const batch = 1000
	m, err := s.create(`{"game":"tennis"}`)
	for err == nil && m.Seq < longestLog {
		var events []string
		for i := m.Seq; i < m.Seq+batch; i++ {
			events = append(events, fmt.Sprintf(`{"seq":%d,"key":"%[1]d","event":%q}`, i+1, event(i)))
		}
		err = s.post("/v1/matches/"+m.ID+"/batch", m.Token, `{"events":[`+strings.Join(events, ",")+`]}`, m)
	}
	return m, err
}
