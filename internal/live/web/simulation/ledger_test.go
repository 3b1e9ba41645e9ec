package simulation

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/ruling"
)

// A breach is a way in which a guarantee can fail.
type breach string

const (
	lostEvent       breach = "an event is lost"
	lostAside       breach = "an event that was set aside is lost"
	savedTooSoon    breach = "a phone says Saved, and the server lacks its log"
	savedButMissing breach = "a phone at rest says Saved, and the server lacks a match that it has left"
	savedWithNoLink breach = "a phone at rest says Saved, and its link has been replaced"
	otherTerms      breach = "play is read under another format or other players"
	wrongDraw       breach = "a later match does not have the players that the results give"
	wrongCopy       breach = "a saved copy is not what the screen shows"
	disagreement    breach = "the day does not end in agreement"
)

const saved = "Saved"

// A ledger is the test's own account of what the umpires have entered. It knows nothing of how the page keeps it.
type ledger struct {
	entries []*entry
	byKey   map[string]*entry
	// breaches has the first report of each kind.
	breaches map[breach]string
	books    map[string]*book
}

type entry struct {
	phone      *phone
	match, key string
	// terms are those that it was scored with, and any that the organiser gave the match while the server had it.
	terms []live.Terms
	// reentered is set once an umpire has chosen its version, and that play has been entered afresh.
	reentered bool
	wasAside  bool
}

// A deed is what an umpire's tap or decision did.
type deed struct {
	What               string
	Setup              live.Terms
	Entered, Reentered []string
}

func newLedger() ledger {
	return ledger{byKey: map[string]*entry{}, breaches: map[breach]string{}, books: map[string]*book{}}
}

func (l *ledger) record(p *phone, id string, done deed) {
	for _, key := range done.Entered {
		if l.byKey[key] == nil {
			l.byKey[key] = &entry{phone: p, match: id, key: key, terms: []live.Terms{done.Setup}}
			l.entries = append(l.entries, l.byKey[key])
		}
	}
	for _, key := range done.Reentered {
		if e := l.byKey[key]; e != nil && e.phone == p {
			e.reentered = true
		}
	}
}

func (d *day) fail(kind breach, format string, args ...any) {
	if d.breaches[kind] == "" {
		d.breaches[kind] = fmt.Sprintf("%s\n%s: %s", strings.Join(d.diary, "\n"), kind, fmt.Sprintf(format, args...))
	}
}

// A book is what a phone has stored of a match.
type book struct {
	terms live.Terms
	// log has the keys of the events that stand, and aside those of the events that the umpire can bring back.
	log, aside []string
}

func (d *day) book(p *phone, id string) *book {
	text := p.storage["referee.match."+id]
	if known := d.books[text]; known != nil {
		return known
	}
	type event struct{ Key string }
	type version struct {
		Log   []event
		Taken bool
	}
	var stored struct {
		Setup            live.Terms
		Confirmed, Queue []event
		Aside            version
		Asides           []version
	}
	if text != "" {
		must(d.t, json.Unmarshal([]byte(text), &stored))
	}
	b := &book{terms: stored.Setup}
	for _, e := range slices.Concat(stored.Confirmed, stored.Queue) {
		b.log = append(b.log, e.Key)
	}
	for _, v := range append(stored.Asides, stored.Aside) {
		for _, e := range v.Log {
			if !v.Taken {
				b.aside = append(b.aside, e.Key)
			}
		}
	}
	d.books[text] = b
	return b
}

// allows reports whether the entry may be read under some terms. A side that had no name yet may have gained one.
func (e *entry) allows(now live.Terms) bool {
	return slices.ContainsFunc(e.terms, func(then live.Terms) bool {
		for side, name := range then.Players {
			if name != now.Players[side] && !strings.HasPrefix(name, "Winner of") {
				return false
			}
		}
		return then.Rules == now.Rules && then.From == now.From
	})
}

// watchServer lets the server take a phone's request, and checks the terms under which it has stored new events.
func (d *day) watchServer(serve func()) {
	before := map[string]*match{}
	for _, id := range d.server.ids {
		before[id] = d.server.match(id)
	}
	serve()
	for _, id := range d.server.ids {
		for _, key := range d.server.match(id).keys[len(before[id].keys):] {
			if e := d.byKey[key]; e != nil && !e.allows(before[id].Terms) {
				d.fail(otherTerms, "the server took %s under %v, and it was scored under %v", key, before[id].Terms,
					e.terms)
			}
		}
	}
	d.noteTerms()
}

func (d *day) noteTerms() {
	for _, id := range d.server.ids {
		m := d.server.match(id)
		for _, key := range m.keys {
			if e := d.byKey[key]; e != nil && !slices.Contains(e.terms, m.Terms) {
				e.terms = append(e.terms, m.Terms)
			}
		}
	}
}

// check holds the day to the guarantees that must hold at every moment.
func (d *day) check() {
	d.noteTerms()
	for _, e := range d.entries {
		b := d.book(e.phone, e.match)
		stands, isAside := slices.Contains(b.log, e.key), slices.Contains(b.aside, e.key)
		switch {
		case stands && !e.allows(b.terms):
			d.fail(otherTerms, "%s shows %s under %v, and it was scored under %v", e.phone.name, e.key, b.terms,
				e.terms)
		case stands || isAside || e.reentered || slices.Contains(d.server.match(e.match).keys, e.key):
			e.wasAside = isAside
		case e.wasAside:
			d.fail(lostAside, "%s of %s", e.key, e.phone.name)
		default:
			d.fail(lostEvent, "%s of %s", e.key, e.phone.name)
		}
	}
	for _, t := range d.tabs() {
		// A tab cannot know what another has stored until the browser tells it.
		if len(t.storageEvents) > 0 || t.call("label") != saved {
			continue
		}
		for _, id := range d.server.ids {
			if isHeld, _ := d.compare(t.phone, id); !isHeld {
				d.fail(savedTooSoon, "%s, in %s", t.phone.name, id)
			}
		}
	}
	d.checkDraw()
}

// compare reports whether the server holds all of a phone's log of a match, and whether it holds no more.
func (d *day) compare(p *phone, id string) (isHeld, agrees bool) {
	ours, theirs := d.book(p, id), d.server.match(id)
	if p.storage["referee.match."+id] == "" {
		return true, true
	}
	isHeld = len(ours.log) <= len(theirs.keys) && slices.Equal(ours.log, theirs.keys[:len(ours.log)])
	return isHeld, slices.Equal(ours.log, theirs.keys) && ours.terms == theirs.Terms
}

func (d *day) allAgree() bool {
	for _, t := range d.tabs() {
		for _, id := range d.server.ids {
			if _, agrees := d.compare(t.phone, id); !agrees {
				return false
			}
		}
		if t.call("shown") != "" && t.call("label") != saved {
			return false
		}
	}
	return true
}

// checkAtRest holds a tab to what it must know once its timers have fired and its requests have been answered.
func (d *day) checkAtRest(t *tab) {
	if t.phone.offline || t.call("label") != saved {
		return
	}
	shown := t.call("shown")
	for _, id := range d.server.ids {
		if isHeld, _ := d.compare(t.phone, id); !isHeld && id != shown {
			d.fail(savedButMissing, "%s, in %s", t.phone.name, id)
		}
	}
	for token := range t.phone.tokens {
		status, _ := d.server.call(http.MethodPost, "/v1/matches/"+shown+"/batch", "Bearer "+token, `{"events":[]}`)
		if status == http.StatusOK {
			return
		}
	}
	d.fail(savedWithNoLink, "%s, in %s", t.phone.name, shown)
}

// checkDraw gives a wrong draw a little time. After a start, or a call to the database that has timed out,
// the server may still be filling in names in the background.
func (d *day) checkDraw() {
	if d.breaches[wrongDraw] != "" {
		return
	}
	for waits := 0; d.faultInDraw() != ""; waits++ {
		if waits == 500 {
			d.fail(wrongDraw, "%s", d.faultInDraw())
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// faultInDraw works out afresh who should be playing in each match that takes a side from another.
// A match that has started keeps its players, and must then say who should be playing instead.
func (d *day) faultInDraw() string {
	for _, id := range d.server.ids {
		m := d.server.match(id)
		for side, source := range m.Sources {
			if source.Match == "" {
				continue
			}
			earlier, want := d.server.match(source.Match), source.Label
			winner := slices.Index(earlier.Sides[:], earlier.Verdict.Outcome.Winner)
			if winner >= 0 && !strings.HasPrefix(earlier.Players[winner], "Winner of") {
				want = earlier.Players[winner]
			}
			played := m.Started && m.Verdict.Outcome.Reason != live.Bye
			if m.Players[side] != want && (!played || source.Instead != want) {
				return fmt.Sprintf("%s has %v with %+v, and should have %s", id, m.Players, source, want)
			}
		}
	}
	return ""
}

// checkCopy has the files that a tab would save judged, and compares the verdicts with its screen.
func (d *day) checkCopy(t *tab) {
	if t.call("shown") == "" {
		return
	}
	var screen struct {
		Verdict struct {
			State   string
			Outcome ruling.Outcome
		}
		Files []string
	}
	must(d.t, json.Unmarshal([]byte(t.call("copy")), &screen))
	for _, file := range screen.Files {
		var judged struct {
			Valid             bool
			State             string
			Outcome, Declared ruling.Outcome
		}
		_, reply := d.server.call(http.MethodPost, "/v1/check", "", file)
		must(d.t, json.Unmarshal([]byte(reply), &judged))
		want := screen.Verdict
		sameEnd := judged.Outcome == want.Outcome || judged.Declared == want.Outcome
		if !judged.Valid || judged.State != want.State || !sameEnd {
			d.fail(wrongCopy, "the screen has %v, and %s is judged as %s", want, file, reply)
		}
	}
}
