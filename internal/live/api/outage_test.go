package api

import (
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/livetest"
)

func TestViewersFollowAnotherServer(t *testing.T) {
	source := livetest.Postgres(t)
	here, there := start(t, source, Options{}), start(t, source, Options{})
	all := here.Watch("/v1/stream", "")
	m := there.Create(tennis)
	expect(t, "the match created there", all.State().ID, m.ID)
	one := here.Watch(m.Path+"/stream", "0")
	there.Score(m, "A B A")
	for seq := 1; seq <= 3; seq++ {
		expect(t, "the state", one.State().Seq, seq)
	}
	there.Want(200, post, m.Path+"/token", livetest.Organiser, "")
	here.Send(401, m, 4, "k", "A")
}

func TestALostDatabaseGivesErrorsAndIsCaughtUpWith(t *testing.T) {
	source := livetest.Postgres(t)
	proxy := livetest.NewProxy(t, source)
	here, there := start(t, proxy.Source, Options{Heartbeat: 10 * time.Millisecond}), start(t, source, Options{})
	m := here.Create(tennis)
	one, all := here.Watch(m.Path+"/stream", "0"), here.Watch("/v1/stream", "")

	proxy.Disconnect()
	expect(t, "the fault", here.Send(503, m, 1, "lost", "B").Fault.Code, live.Unavailable)
	here.Want(503, get, m.Path, "", "")
	here.Want(503, get, "/healthz", "", "")
	here.Want(503, post, "/v1/matches", livetest.Organiser, tennis)
	there.Score(m, "A A A")
	created := there.Create(tennis)

	proxy.Reconnect()
	for seq := 1; seq <= 3; seq++ {
		expect(t, "a missed state", one.State().Seq, seq)
	}
	for all.State().ID != created.ID {
		continue
	}
	here.Get("/healthz")
	here.Send(409, m, 1, "lost", "B")
}

func TestHeartbeatsStopWhileEventsMayBeMissed(t *testing.T) {
	proxy := livetest.NewProxy(t, livetest.Postgres(t))
	s := start(t, proxy.Source, Options{Heartbeat: 5 * time.Millisecond})
	stream := s.Watch("/v1/stream?heartbeat=true", "")
	beats := func(want bool) func() bool {
		return func() bool {
			message, _ := stream.Next()
			return (message.Event == "heartbeat") == want
		}
	}
	eventually(t, "there is a heartbeat", beats(true))
	proxy.Disconnect()
	eventually(t, "heartbeats stop", beats(false))
	proxy.Reconnect()
	eventually(t, "they start again", beats(true))
}

func TestACommitWhoseReplyIsLostCountsOnce(t *testing.T) {
	proxy := livetest.NewProxy(t, livetest.Postgres(t))
	s := start(t, proxy.Source, Options{})
	m := s.Create(tennis)
	stream := s.Watch(m.Path+"/stream", "0")
	proxy.LoseNextCommitReply()
	s.Send(503, m, 1, "k", "A")
	expect(t, "the viewer's score", stream.State().Verdict.State, "0-0 15-0")
	expect(t, "the retry is a repeat", s.Send(200, m, 1, "k", "A").Repeat, true)
	expect(t, "the score", s.Score(m, "B").Verdict.State, "0-0 15-15")
}

func TestAServerFollowsADatabaseThatHasGoneBack(t *testing.T) {
	source := livetest.Postgres(t)
	s := start(t, source, Options{})
	m := s.Create(tennis)
	s.Score(m, "A A A")
	stream := s.Watch(m.Path+"/stream", "3")
	livetest.Exec(t, source, "DELETE FROM events WHERE seq > 1")

	expect(t, "the state with the conflict", s.Send(409, m, 4, "key-4", "A").Verdict.State, "0-0 15-0")
	expect(t, "a lost event sent again is a repeat", s.Send(200, m, 2, "key-2", "B").Repeat, false)
	expect(t, "the viewer's scores", [2]string{stream.State().Verdict.State, stream.State().Verdict.State}, [2]string{"0-0 15-0", "0-0 15-15"})
}

func TestADeletedSQLiteFileIsNeverAcknowledged(t *testing.T) {
	for _, suffix := range []string{"", "-wal"} {
		source := livetest.SQLite(t)
		s := start(t, source, Options{})
		m := s.Create(tennis)
		if err := os.Remove(source + suffix); err != nil {
			t.Log("this system keeps an open file from being deleted:", err)
			continue
		}
		for range 2 {
			s.Send(http.StatusServiceUnavailable, m, 1, "k", "A")
		}
		s.Want(http.StatusServiceUnavailable, get, "/healthz", "", "")
	}
}
