package livetest

import (
	"bufio"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
)

// A Stream reads server-sent events. A read that waits beyond the client's timeout fails the test.
type Stream struct {
	tb    testing.TB
	lines *bufio.Scanner
	// Close hangs up. The end of the test does so too.
	Close func()
}

// A Message is one server-sent event.
type Message struct{ ID, Event, Data string }

// Watch opens a stream, with a Last-Event-ID unless that is empty.
func (c Client) Watch(path, lastEventID string) *Stream {
	c.TB.Helper()
	request, err := http.NewRequest(http.MethodGet, c.URL+path, nil)
	must(c.TB, err)
	if lastEventID != "" {
		request.Header.Set("Last-Event-ID", lastEventID)
	}
	response, err := c.HTTP.Do(request) //nolint:bodyclose // by Close
	must(c.TB, err)
	s := &Stream{tb: c.TB, lines: bufio.NewScanner(response.Body), Close: func() { response.Body.Close() }}
	c.TB.Cleanup(s.Close)
	if response.StatusCode != http.StatusOK || response.Header.Get("Content-Type") != "text/event-stream" {
		c.TB.Fatalf("%s: got %s and %s, want a stream", path, response.Status, response.Header.Get("Content-Type"))
	}
	return s
}

// Next returns the next block of lines, which is a zero Message if it is only a
// comment. It reports false when the server has ended the stream cleanly.
func (s *Stream) Next() (m Message, ok bool) {
	s.tb.Helper()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); field {
		case "":
			return m, true
		case "id":
			m.ID = value
		case "event":
			m.Event = value
		case "data":
			m.Data = value
		}
	}
	must(s.tb, s.lines.Err())
	return m, false
}

// State returns the next state, passing over heartbeats.
func (s *Stream) State() (state Reply) {
	s.tb.Helper()
	for {
		m, ok := s.Next()
		if !ok {
			s.tb.Fatal("the stream has ended")
		}
		if m.Event == "" && m.Data != "" {
			must(s.tb, json.Unmarshal([]byte(m.Data), &state))
			return state
		}
	}
}
