// Package api serves live matches over HTTP. One table of routes makes both
// the server and its OpenAPI document.
package api

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/web"
)

const (
	// transferTimeout is how long a request may take to arrive, and a reply to leave.
	transferTimeout = 30 * time.Second
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	maxHeaderBytes  = 16 << 10
	// stopTimeout is how long a stop waits for the requests under way.
	stopTimeout = 15 * time.Second
	// spareConnections are allowed beyond the streams, so that viewers cannot shut out umpires.
	spareConnections = 5_000
)

// Options set up a server. Limits that are zero take their defaults.
type Options struct {
	// Organisers holds the hash of each token that the organiser may use.
	Organisers []string
	// Guessable means that one of those tokens is short, so wrong guesses lock an address out.
	Guessable bool
	// Origins lists the URLs at which other devices reach the server, best first.
	// It is asked each time, since a laptop may join a network after it starts.
	Origins func() []string
	// FixedOrigin makes links use the first origin, whatever host a request names.
	FixedOrigin bool
	MaxStreams  int
	// Rate is the requests a second that one address may make, of reads and again of writes.
	Rate      int
	Heartbeat time.Duration
	Version   string
	Logger    *slog.Logger
}

// A Server answers the routes.
type Server struct {
	service  *live.Service
	options  Options
	mux      *http.ServeMux
	metrics  *metrics
	document *huma.OpenAPI

	reads, writes, guesses *limiter
	// streams counts the open streams, and rawStreams those whose connections were taken over from net/http.
	streams, rawStreams atomic.Int64
	checks, exports     workQueue
	// uploaded counts the bytes of the files that have not yet got a place among the checks.
	uploaded    atomic.Int64
	checkOutput int
	// serving is true if Serve owns the connections. It is false when other code calls ServeHTTP.
	serving bool
	// stopping is closed when the server begins to stop.
	stopping chan struct{}
}

// New returns a server of a service's matches.
func New(service *live.Service, options Options) *Server {
	options.MaxStreams = cmp.Or(options.MaxStreams, DefaultMaxStreams)
	options.Rate = cmp.Or(options.Rate, DefaultRate)
	options.Heartbeat = cmp.Or(options.Heartbeat, defaultHeartbeat)
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	if options.Origins == nil {
		options.Origins = func() []string { return nil }
	}
	s := &Server{
		service: service, options: options, mux: http.NewServeMux(), document: newDocument(options.Version),
		reads:   newLimiter(options.Rate, burstSeconds*options.Rate),
		writes:  newLimiter(options.Rate, burstSeconds*options.Rate),
		guesses: newLimiter(guessRate, guessBurst),
		checks:  make(workQueue, maxChecks), exports: make(workQueue, maxChecks),
		checkOutput: maxCheckOutput, stopping: make(chan struct{}),
	}
	s.metrics = newMetrics(s)
	s.mount(s.routes())
	web.Mount(s.mux)
	return s
}

// ServeHTTP answers a request. The pages replace the content security policy with their own.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	s.mux.ServeHTTP(w, r)
}

// Serve answers on a listener until the context ends. Then it ends the streams,
// and lets the other requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: transferTimeout,
		WriteTimeout: 2 * transferTimeout, IdleTimeout: idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
		ConnState:      limitConnections(s.options.MaxStreams+spareConnections, &s.rawStreams),
		ErrorLog:       slog.NewLogLogger(s.options.Logger.Handler(), slog.LevelWarn),
	}
	s.serving = true
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	s.options.Logger.Info("stopping")
	close(s.stopping)
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		s.options.Logger.Warn("cut off the requests that had not finished")
		return server.Close()
	}
	// Streams end at once, and one that is stuck is not worth waiting for.
	for began := time.Now(); s.rawStreams.Load() > 0 && time.Since(began) < time.Second; {
		time.Sleep(time.Millisecond)
	}
	return nil
}
