package api

import (
	"bytes"
	"iter"
	"net/http"
	"strconv"
	"time"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/ruling"
)

const (
	defaultHeartbeat = 5 * time.Second
	// sendAt is how much text is gathered before it is sent, if there is more to come.
	sendAt = 16 << 10
)

// A stream sends a viewer's states as server-sent events. It runs on a goroutine
// of its own, so only that viewer waits for a slow connection.
type stream struct {
	server *Server
	viewer live.Viewer
	// numbered gives each state its seq as the event's id.
	numbered bool
	// visibleHeartbeats sends heartbeats as events. Otherwise they are comments, so
	// that all the data that a plain client reads are states.
	visibleHeartbeats bool
}

// StreamParameters is exported so that huma sees it where it is embedded.
type StreamParameters struct {
	Heartbeat bool `query:"heartbeat" doc:"Send heartbeats as events, which a page's script can see."`
}

type resumeParameters struct {
	StreamParameters
	LastEventID int `header:"Last-Event-ID" minimum:"0" doc:"Start after the event with this seq."`
	After       int `query:"after" minimum:"0" maximum:"2147483647" doc:"Stands in for Last-Event-ID."`
}

func (s *Server) watchMatch(c *call, p *resumeParameters) error {
	seen := -1
	switch {
	case c.r.Header.Get("Last-Event-ID") != "":
		seen = p.LastEventID
	case c.r.URL.Query().Get("after") != "":
		seen = p.After
	}
	join := func() (live.Viewer, error) { return s.service.Watch(c.r.Context(), c.r.PathValue("id"), seen) }
	return s.watch(c, &stream{server: s, numbered: true, visibleHeartbeats: p.Heartbeat}, join)
}

func (s *Server) watchAll(c *call, p *StreamParameters) error {
	out := &stream{server: s, visibleHeartbeats: p.Heartbeat}
	return s.watch(c, out, func() (live.Viewer, error) { return s.service.WatchAll(c.r.Context()) })
}

func (s *Server) watch(c *call, out *stream, join func() (live.Viewer, error)) (err error) {
	open := s.streams.Add(1)
	if open > int64(s.options.MaxStreams) {
		err = ruling.Errorf(TooManyRequests, "the server has its limit of %d streams open", s.options.MaxStreams)
	} else {
		out.viewer, err = join()
	}
	if err != nil {
		s.streams.Add(-1)
		return err
	}
	c.status = http.StatusOK
	c.w.Header().Set("Content-Type", streamType)
	c.w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
	if c.r.Method == http.MethodHead {
		out.close()
	} else if raw := s.hijack(c); raw != nil {
		s.rawStreams.Add(1)
		go out.relayRaw(raw)
	} else {
		defer out.close()
		out.relay(c.flush, c.r.Context().Done())
	}
	return nil
}

func (s *stream) close() {
	s.viewer.Close()
	s.server.streams.Add(-1)
}

// relayRaw relays on a connection that net/http no longer manages, so it recovers from panics and closes it itself.
func (s *stream) relayRaw(raw *rawWriter) {
	whole := false
	defer func() {
		if cause := recover(); cause != nil {
			s.server.options.Logger.Error("a bug ended a stream", "cause", cause)
		}
		raw.close(whole)
		s.close()
		s.server.rawStreams.Add(-1)
	}()
	whole = s.relay(raw.send, raw.hangUp())
}

// relay returns when the viewer has gone or fallen behind, or the server stops.
// It reports whether the stream can be ended cleanly.
func (s *stream) relay(out streamWriter, gone <-chan struct{}) bool {
	beats := time.NewTicker(s.server.options.Heartbeat)
	defer beats.Stop()
	for before, after := "retry: 1000\n", s.heartbeat(); ; before = "" {
		states, more := s.viewer.Next()
		if s.send(out, before, states, after) != nil {
			return false
		}
		if more == nil {
			return true
		}
		select {
		case <-more:
			after = ""
		case <-beats.C:
			after = s.heartbeat()
		case <-gone:
			return false
		case <-s.server.stopping:
			return true
		}
	}
}

func (s *stream) send(out streamWriter, before string, states iter.Seq[*live.Snapshot], after string) error {
	text := borrowBuffer()
	defer buffers.Put(text)
	text.WriteString(before)
	for state := range states {
		s.write(text, state)
		if text.Len() >= sendAt {
			if err := out(text.Bytes()); err != nil {
				return err
			}
			text.Reset()
		}
	}
	text.WriteString(after)
	if text.Len() == 0 {
		return nil
	}
	return out(text.Bytes())
}

func (s *stream) write(text *bytes.Buffer, state *live.Snapshot) {
	if s.numbered {
		text.WriteString("id: " + strconv.Itoa(state.Seq()) + "\n")
	}
	text.WriteString("data: ")
	text.Write(state.JSON)
	text.WriteString("\n\n")
}

// heartbeat returns the text of a heartbeat. A page takes the event to mean that its scores are current,
// so a server that may be missing events sends only a comment.
func (s *stream) heartbeat() string {
	if s.visibleHeartbeats && s.server.service.InTouch() {
		return "event: heartbeat\ndata: {}\n\n"
	}
	return ":\n\n"
}
