package api

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/livetest"
)

const (
	get, post, patch = http.MethodGet, http.MethodPost, http.MethodPatch
	del              = http.MethodDelete
	tennis           = `{"game":"tennis","players":["Lee","Roy"]}`
)

// A running server listens on loopback until stop, or the end of the test.
type running struct {
	livetest.Client
	server *Server
	stop   func()
}

func start(t *testing.T, source string, options Options) running {
	t.Helper()
	service := live.New(livetest.Open(t, source), slog.New(slog.DiscardHandler))
	t.Cleanup(service.Close)
	options.Organisers = []string{live.Hash(livetest.Organiser)}
	options.Heartbeat = cmp.Or(options.Heartbeat, time.Hour)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	server, stopped := New(service, options), make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	eventually(t, "the server is in touch", service.InTouch)
	return running{Client: livetest.NewClient(t, "http://"+listener.Addr().String()), server: server, stop: stop}
}

// onBoth runs a test against a server on each kind of database.
func onBoth(t *testing.T, test func(*testing.T, running)) {
	t.Helper()
	livetest.OnBoth(t, func(t *testing.T, source string) { test(t, start(t, source, Options{})) })
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func decodeBody(t testing.TB, reply livetest.Reply, into any) {
	t.Helper()
	if err := json.Unmarshal([]byte(reply.Body), into); err != nil {
		t.Fatal(err)
	}
}
