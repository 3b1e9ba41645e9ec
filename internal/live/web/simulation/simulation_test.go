//go:build !race

// A day runs on one goroutine, so the race detector would only make it slow.

package simulation

import (
	"flag"
	"slices"
	"testing"
)

var (
	days      = flag.Int("days", 200, "how many days to play")
	firstSeed = flag.Uint64("seed", 1, "the first day's seed")
)

// eachDay plays seeded days, which start with the given page on every phone.
func eachDay(t *testing.T, count int, page *script, play func(*day) (goOn bool)) {
	start, folder := morning(t), t.TempDir()
	for i := range count {
		d := newDay(t, *firstSeed+uint64(i), page, start, folder)
		goOn := play(d)
		d.server.close()
		if !goOn {
			return
		}
	}
}

func (d *day) wantNoBreach() {
	for _, report := range d.breaches {
		d.t.Fatalf("%s\nseed %d", report, d.seed)
	}
}

func TestNoDayBreaksAGuarantee(t *testing.T) {
	t.Parallel()
	events := 0
	eachDay(t, *days, presentScript(t), func(d *day) bool {
		d.play(stepsInADay)
		d.checkCopy(d.phones[0].tabs[0])
		d.finish()
		d.wantNoBreach()
		events += len(d.entries)
		return true
	})
	t.Logf("%d days, with %d events entered", *days, events)
}

// The last release is known to break the guarantees in four ways, so this shows that the simulation can see them.
func TestTheReleasedPageIsFoundOut(t *testing.T) {
	t.Parallel()
	unseen := []breach{lostAside, savedButMissing, otherTerms, savedWithNoLink}
	eachDay(t, 1000, releasedScript(t), func(d *day) bool {
		d.play(stepsInADay)
		unseen = slices.DeleteFunc(unseen, func(kind breach) bool {
			if d.breaches[kind] != "" {
				t.Logf("seed %d: %s", d.seed, kind)
			}
			return d.breaches[kind] != ""
		})
		return len(unseen) > 0
	})
	for _, kind := range unseen {
		t.Errorf("no day shows that %s", kind)
	}
}

func TestWhatTheReleasedPageStoredGetsThrough(t *testing.T) {
	t.Parallel()
	present := presentScript(t)
	eachDay(t, *days/5, releasedScript(t), func(d *day) bool {
		d.play(stepsInADay / 2)
		d.upgrade(present)
		d.play(stepsInADay / 2)
		d.finish()
		d.wantNoBreach()
		return true
	})
}

// upgrade reloads every tab with a newer page, which answers for all that the older one has left in storage.
func (d *day) upgrade(page *script) {
	d.notef("the pages are upgraded")
	d.entries = slices.DeleteFunc(d.entries, func(e *entry) bool {
		b := d.book(e.phone, e.match)
		e.terms = append(e.terms, b.terms)
		isGone := !slices.Contains(b.log, e.key) && !slices.Contains(b.aside, e.key)
		if isGone {
			delete(d.byKey, e.key)
		}
		return isGone
	})
	d.script = page
	for _, t := range d.tabs() {
		t.requests = nil
		d.reload(t)
	}
	clear(d.breaches)
}
