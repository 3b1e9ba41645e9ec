package store_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/live/store"
)

var noon = time.Date(2026, 6, 1, 12, 0, 0, 123e6, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMatchesComeBackAsStored(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		db, ctx := livetest.Open(t, source), t.Context()
		match := store.Match{ID: "m", Created: noon, Game: "tennis", Rules: "SET1-S:8/TB7", From: "007", Players: [2]string{`O'Hara"; --`, "李娜 🎾"}, Court: "1", TokenHash: "h",
			Round: "Final", Start: "10:30", Order: 1, Sources: store.Sources{1: {Match: "n", Takes: "loser", Label: "Loser of 1", Side: 2}}}
		must(t, db.Create(ctx, store.NewMatch{Match: match}))
		if got, err := db.Match(ctx, "m"); got != match || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
		if _, err := db.Match(ctx, "other"); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an unknown match gives %v", err)
		}
		if err := db.Create(ctx, store.NewMatch{Match: match}); !errors.Is(err, store.ErrConflict) {
			t.Errorf("creating it again gives %v", err)
		}

		match.Revision, match.Archived, match.TokenHash, match.Court = 1, true, "new", "2"
		match.Rules, match.From, match.Order, match.Sources = "SET1-S:4/TB7", "", 0.5, store.Sources{}
		must(t, db.Update(ctx, match, nil))
		stale := match
		stale.Court = "3"
		if err := db.Update(ctx, stale, nil); !errors.Is(err, store.ErrConflict) {
			t.Errorf("a stale update gives %v", err)
		}
		if got, err := db.Match(ctx, "m"); got != match || err != nil {
			t.Errorf("after the updates: %+v, %v", got, err)
		}
	})
}

func TestOneWriterWinsEachSeq(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		db, ctx := livetest.Open(t, source), t.Context()
		must(t, db.Create(ctx, store.NewMatch{Match: store.Match{ID: "m"}}))
		const events = 20
		var winners [events + 1]atomic.Pointer[store.Event]
		var writers sync.WaitGroup
		for writer := range 8 {
			writers.Go(func() {
				for seq := 1; seq <= events; seq++ {
					event := store.Event{Seq: seq, Key: fmt.Sprint(writer, "-", seq), Event: "A", At: noon}
					err := db.Append(ctx, "m", []store.Event{event}, nil)
					if err == nil && winners[seq].Swap(&event) != nil || err != nil && !errors.Is(err, store.ErrConflict) {
						t.Errorf("event %d has a second winner, or the error %v", seq, err)
					}
				}
			})
		}
		writers.Wait()
		stored, err := db.Events(ctx, "m", 5)
		if len(stored) != events-5 || err != nil {
			t.Fatalf("got %d events after the 5th, %v", len(stored), err)
		}
		for i, event := range stored {
			if want := *winners[i+6].Load(); event != want {
				t.Errorf("got %+v, want %+v", event, want)
			}
		}
		if err := db.Append(ctx, "m", []store.Event{{Seq: events + 2}}, nil); !errors.Is(err, store.ErrConflict) {
			t.Errorf("leaving a gap gives %v", err)
		}
		if db.Append(ctx, "no such match", []store.Event{{Seq: 1}}, nil) == nil {
			t.Error("an event was stored without its match")
		}
	})
}

func TestListsAreFilteredAndPaged(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		db, ctx := livetest.Open(t, source), t.Context()
		for i, id := range []string{"e", "a", "b", "c", "d"} {
			// All but e share one time.
			match := store.Match{ID: id, Created: noon.Add(time.Duration(min(i, 1)) * time.Second), Game: []string{"chess", "tennis"}[i%2], Archived: id == "d"}
			must(t, db.Create(ctx, store.NewMatch{Match: match, Finished: id == "a"}))
		}
		must(t, db.Append(ctx, "b", []store.Event{{Seq: 1, At: noon.Add(time.Hour)}}, new(true)))
		must(t, db.Append(ctx, "a", []store.Event{{Seq: 1, At: noon}}, new(false)))
		for want, query := range map[string]store.Query{
			"cbae": {Limit: 9},
			"cb":   {Limit: 2},
			"bcea": {Limit: 9, ByEnd: true},
			"cea":  {Limit: 9, ByEnd: true, After: "b"},
			"ae":   {Limit: 2, After: "b"},
			"":     {Limit: 2, After: "e"},
			"b":    {Limit: 9, Finished: new(true)},
			"cae":  {Limit: 9, Finished: new(false)},
			"be":   {Limit: 9, Game: "chess"},
			"d":    {Limit: 9, Archived: true},
		} {
			matches, err := db.List(ctx, query)
			got := ""
			for _, match := range matches {
				got += match.ID
			}
			if got != want || err != nil {
				t.Errorf("%+v: got %q, %v; want %q", query, got, err, want)
			}
		}
	})
}

func TestASettingKeepsItsFirstValue(t *testing.T) {
	livetest.OnBoth(t, func(t *testing.T, source string) {
		db := livetest.Open(t, source)
		var got []string
		for _, value := range []string{"first", "second", "replacement", "fourth"} {
			stored, err := db.Setting(t.Context(), "name", value, value == "replacement")
			must(t, err)
			got = append(got, stored)
		}
		if !slices.Equal(got, []string{"first", "first", "replacement", "replacement"}) {
			t.Errorf("got %q", got)
		}
	})
}

func TestListenersHearOnlyWhatIsCommitted(t *testing.T) {
	source := livetest.Postgres(t)
	here, there := livetest.Open(t, source), livetest.Open(t, source)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var heard []store.Change
	enough := errors.New("enough")
	err := here.Listen(ctx, func() error {
		must(t, there.Create(ctx, store.NewMatch{Match: store.Match{ID: "m"}}))
		must(t, there.Append(ctx, "m", []store.Event{{Seq: 1}}, nil))
		_ = there.Append(ctx, "m", []store.Event{{Seq: 1}}, nil) // a conflict
		return there.Append(ctx, "m", []store.Event{{Seq: 2}}, nil)
	}, func(change store.Change) error {
		if heard = append(heard, change); change.Seq == 2 {
			return enough
		}
		return nil
	})
	if want := []store.Change{{Match: "m"}, {Match: "m", Seq: 1}, {Match: "m", Seq: 2}}; !errors.Is(err, enough) || !slices.Equal(heard, want) {
		t.Errorf("heard %v, then %v", heard, err)
	}
}
