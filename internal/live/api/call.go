package api

import (
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/ruling"
)

// A call is one request and its reply.
type call struct {
	w    http.ResponseWriter
	r    *http.Request
	from netip.Addr
	// status is 0 until the reply has begun.
	status int
	// failure is what a handler that huma called has returned.
	failure error
	// present is the state of a match to which a change was refused.
	present *live.Snapshot
}

func (s *Server) handler(route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route, route.handle) })
}

// serve answers a request with what all routes share: limits, the organiser's token, refusals, metrics and the log.
func (s *Server) serve(w http.ResponseWriter, r *http.Request, route route, handle func(*call) error) {
	began := time.Now()
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // clients with no address share the zero one
	c := &call{w: w, r: r, from: remote.Addr()}
	w.Header().Set("Cache-Control", "no-store")
	err := s.admit(c, route.access)
	if err == nil {
		err = handle(c)
	}
	if err != nil && c.status == 0 {
		c.refuse(err)
	}
	s.account(c, route.name, time.Since(began), err)
}

func (s *Server) admit(c *call, access access) error {
	// Umpires have an allowance of their own, which a hall of viewers cannot use up.
	allowance := s.reads
	if access != anyone {
		allowance = s.writes
	}
	if !allowance.take(c.from) {
		return ruling.Errorf(TooManyRequests, "this address may make %d requests a second", s.options.Rate)
	}
	if access != organiser {
		return nil
	}
	if s.options.Guessable && s.guesses.isSpent(c.from) {
		return ruling.Errorf(TooManyRequests, "this address has tried too many wrong tokens")
	}
	if !slices.ContainsFunc(s.options.Organisers, func(hash string) bool { return live.TokenFits(c.token(), hash) }) {
		s.guesses.take(c.from)
		return ruling.Errorf(live.BadToken, "this takes the organiser's token, as Authorization: Bearer TOKEN")
	}
	return nil
}

func (c *call) token() string {
	scheme, token, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// account counts and logs a call. The log gets nothing that the client wrote,
// beyond the id of a match, so no token can reach it.
func (s *Server) account(c *call, route string, took time.Duration, err error) {
	s.metrics.observe(route, c.status, took, c.w.Header().Get("Content-Type") == streamType)
	level := slog.LevelDebug
	switch {
	case c.r.Context().Err() != nil || c.status == http.StatusTooManyRequests:
	case c.status >= http.StatusInternalServerError:
		level = slog.LevelError
	case c.status >= http.StatusBadRequest:
		level = slog.LevelInfo
	}
	if !s.options.Logger.Enabled(c.r.Context(), level) {
		return
	}
	attributes := []any{"route", route, "status", c.status, "took", took, "from", c.from}
	if id := c.r.PathValue("id"); live.IsID(id) {
		attributes = append(attributes, "match", id)
	}
	if level == slog.LevelError {
		attributes = append(attributes, "error", err)
	} else if err != nil {
		attributes = append(attributes, "fault", faultOf(err).Code)
	}
	s.options.Logger.Log(c.r.Context(), level, "request", attributes...)
}
