package api

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/ruling"
)

// metrics belong to one server. No label holds what a client wrote.
type metrics struct {
	handler  http.Handler
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	events   *prometheus.CounterVec
	matches  prometheus.Counter
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "referee_streams", Help: "Streams open."},
		func() float64 { return float64(s.streams.Load()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "referee_in_touch", Help: "1 while viewers are getting every server's events.",
	},
		func() float64 { return map[bool]float64{true: 1}[s.service.InTouch()] })
	return &metrics{
		handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 8}),
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "referee_requests_total", Help: "Requests answered.",
		}, []string{"route", "status"}),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "referee_request_duration_seconds", Help: "Time to answer a request, streams aside.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 15),
		}, []string{"route"}),
		events: add.NewCounterVec(prometheus.CounterOpts{
			Name: "referee_events_total",
			Help: "Events offered, by result: stored, repeat, conflict, refused or failed.",
		}, []string{"result"}),
		matches: add.NewCounter(prometheus.CounterOpts{
			Name: "referee_matches_created_total", Help: "Matches created.",
		}),
	}
}

func (m *metrics) observe(route string, status int, took time.Duration, isStream bool) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	if !isStream {
		m.seconds.WithLabelValues(route).Observe(took.Seconds())
	}
}

func (m *metrics) countEvent(receipt live.Receipt, err error) {
	result := "refused"
	switch {
	case err == nil && receipt.Repeat:
		result = "repeat"
	case err == nil:
		result = "stored"
	case faultOf(err).Code == live.SeqConflict:
		result = "conflict"
	case faultOf(err).Code == live.Unavailable:
		result = "failed"
	}
	m.events.WithLabelValues(result).Inc()
}

func (s *Server) serveMetrics(c *call) error {
	c.status = http.StatusOK
	s.metrics.handler.ServeHTTP(c.w, c.r)
	return nil
}

type health struct {
	Status string `json:"status" enum:"ok"`
}

func (s *Server) health(c *call) error {
	select {
	case <-s.stopping:
		return ruling.Errorf(live.Unavailable, "the server is stopping")
	default:
	}
	return c.reply(health{Status: "ok"}, s.service.Ping(c.r.Context()))
}
