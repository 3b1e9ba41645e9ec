package live

import (
	"fmt"
	"log/slog"
	"slices"
	"testing"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

func startMatch(t *testing.T) (s *Service, id string, score func(events int)) {
	t.Helper()
	s = New(livetest.Open(t, livetest.SQLite(t)), slog.New(slog.DiscardHandler))
	created, err := s.Create(t.Context(), Setup{Game: "tennis"}, "")
	if err != nil {
		t.Fatal(err)
	}
	match, token := created.Snapshot, created.Token
	return s, match.ID(), func(events int) {
		for range events {
			seq := match.Seq() + 1
			if match, _, err = s.Submit(t.Context(), match.ID(), token, Submission{Seq: seq, Key: fmt.Sprint(seq), Event: string("AB"[seq%2])}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func drain(viewer Viewer) (states []string) {
	news, _ := viewer.Next()
	for state := range news {
		states = append(states, string(state.JSON))
	}
	return states
}

func TestAViewerWhoLagsSeesWhatAPromptOneDid(t *testing.T) {
	s, id, score := startMatch(t)
	var viewers [2]Viewer
	for i := range viewers {
		viewer, err := s.Watch(t.Context(), id, -1)
		if err != nil {
			t.Fatal(err)
		}
		defer viewer.Close()
		viewers[i] = viewer
	}
	var prompt []string
	for range 5 * recentSnapshots {
		score(1)
		prompt = append(prompt, drain(viewers[0])...)
	}
	if lagging := drain(viewers[1]); len(prompt) != 1+5*recentSnapshots || !slices.Equal(lagging, prompt) {
		t.Errorf("one saw %d states, and the other %d or different ones", len(prompt), len(lagging))
	}
}

func TestAViewerFarBehindGetsThePresentAlone(t *testing.T) {
	events := slices.Repeat([]store.Event{{Event: "let"}}, MaxResume+2)
	present := &Snapshot{stored: store.Match{Game: "squash"}, events: events}
	if near, far := slices.Collect(present.since(1)), slices.Collect(present.since(0)); len(near) != MaxResume || len(far) != 0 {
		t.Errorf("got %d and %d missed states", len(near), len(far))
	}
}

func TestAViewerOfAllWhoLagsTooFarIsEnded(t *testing.T) {
	s, _, score := startMatch(t)
	s.everything = newFeed(4)
	viewer, err := s.WatchAll(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer viewer.Close()
	score(4)
	if news, more := viewer.Next(); more == nil || slices.Collect(news)[0].Seq() != 4 || len(slices.Collect(news)) != 1 {
		t.Error("a viewer within the limit should get the latest state, and go on")
	}
	score(5)
	if _, more := viewer.Next(); more != nil {
		t.Error("a viewer who may have missed a match goes on")
	}
}

// A buggyGame takes an event, and then fails.
type buggyGame struct{ play.Game }

func (buggyGame) Verdict() ruling.Verdict { panic("a bug") }

func TestAPanicLeavesNoHalfEvent(t *testing.T) {
	s, id, score := startMatch(t)
	r := s.matches.acquire(id, s).replay
	r.game = buggyGame{r.game}
	func() {
		defer func() { _ = recover() }()
		score(1)
		t.Error("the bug was not met")
	}()
	score(1)
	if present, err := s.Get(t.Context(), id); err != nil || decode(t, present.JSON).Verdict.State != "0-0 0-15" {
		t.Errorf("got %s, %v", present.JSON, err)
	}
}

func TestMemoryKeepsOnlyWatchedAndRecentMatches(t *testing.T) {
	s, id, score := startMatch(t)
	crowdOut := func() {
		for i := range maxIdleMatches + 1 {
			m := s.matches.acquire(fmt.Sprint(i), s)
			m.latest.Store(&Snapshot{})
			s.matches.release(m)
		}
	}
	score(3)
	viewer, err := s.Watch(t.Context(), id, -1)
	if err != nil {
		t.Fatal(err)
	}
	if crowdOut(); !s.matches.has(id) {
		t.Error("a match was dropped while it was watched")
	}
	viewer.Close()
	if crowdOut(); s.matches.has(id) || len(s.matches.ids()) != maxIdleMatches {
		t.Errorf("%d matches are kept", len(s.matches.ids()))
	}
	score(1) // it loads again
	if _, err := s.Get(t.Context(), newIDs("", "")(0)); err == nil || len(s.matches.ids()) != maxIdleMatches {
		t.Errorf("after asking for an unknown match (%v), %d are kept", err, len(s.matches.ids()))
	}
}
