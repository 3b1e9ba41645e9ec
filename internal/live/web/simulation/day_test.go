package simulation

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// A day is three phones, an organiser and a server, and a seeded choice of what each does next.
type day struct {
	t      *testing.T
	seed   uint64
	random *rand.Rand
	script *script
	server *server
	phones []*phone
	// favourite is the match that the phones open most, so that they often meet.
	favourite string
	backups   []backup
	requests  int
	// diary tells what has happened, for the report of a failure.
	diary []string
	ledger
}

// An action is something that can happen, with its usual weight in the choice.
type action struct {
	name   string
	weight int
	do     func(d *day, t *tab)
}

var actions = []action{
	{"tap", 30, func(d *day, t *tab) { d.act(t, "tap", "play") }},
	{"undo", 5, func(d *day, t *tab) { d.act(t, "tap", "undo") }},
	{"correct", 3, func(d *day, t *tab) { d.act(t, "tap", "correction") }},
	{"decide", 10, func(d *day, t *tab) { d.act(t, "decide", false) }},
	{"open a link", 5, (*day).openAnyLink},
	{"reload", 2, (*day).reload},
	{"open a second tab", 1, (*day).openSecondTab},
	{"carry a request or reply", 10, (*day).carry},
	{"lose a request or reply", 4, (*day).lose},
	{"wait", 14, (*day).wait},
	{"lose or regain the network", 6, (*day).toggleNetwork},
	{"restart", 1, (*day).restart},
	{"back up", 1, func(d *day, _ *tab) { d.backups = append(d.backups, d.server.backUp()) }},
	{"restore", 2, (*day).restore},
	{"replace a link", 2, (*day).replaceLink},
	{"edit", 4, (*day).edit},
	{"enter or remove a result", 3, (*day).enterResult},
}

const stepsInADay = 60

func newDay(t *testing.T, seed uint64, page *script, start backup, folder string) *day {
	d := &day{t: t, seed: seed, random: rand.New(rand.NewPCG(seed, 0)), script: page, backups: []backup{start}}
	d.ledger = newLedger()
	d.server = &server{t: t, folder: folder, ids: start.ids, links: maps.Clone(start.links)}
	d.server.open(start.database)
	d.favourite = pick(d, start.ids)
	for _, name := range []string{"phone 1", "phone 2", "phone 3"}[:2+d.random.IntN(2)] {
		p := &phone{name: name, storage: map[string]string{}, tokens: map[string]bool{}}
		p.tabs = []*tab{d.newTab(p)}
		d.phones = append(d.phones, p)
		d.openAnyLink(p.tabs[0])
		d.drain(p.tabs[0])
	}
	return d
}

func pick[T any](d *day, items []T) T { return items[d.random.IntN(len(items))] }

// play takes steps, and checks the guarantees after each. Every day leaves out some kinds of action and makes
// others more likely, which finds more than days that are all alike.
func (d *day) play(steps int) {
	var choices []action
	for _, a := range actions {
		for range a.weight * pick(d, []int{0, 1, 1, 1, 2, 3}) {
			choices = append(choices, a)
		}
	}
	choices = append(choices, actions[0])
	for range steps {
		a, t := pick(d, choices), pick(d, pick(d, d.phones).tabs)
		d.notef("%s, tab %d: %s", t.phone.name, slices.Index(t.phone.tabs, t)+1, a.name)
		a.do(d, t)
		for _, t := range d.tabs() {
			d.stream(t)
		}
		d.check()
	}
}

func (d *day) tabs() (all []*tab) {
	for _, p := range d.phones {
		all = append(all, p.tabs...)
	}
	return all
}

func (d *day) notef(format string, args ...any) {
	d.diary = append(d.diary, fmt.Sprintf(format, args...))
}

func (d *day) fatalf(format string, args ...any) {
	d.t.Fatalf("%s\nseed %d: %s", strings.Join(d.diary, "\n"), d.seed, fmt.Sprintf(format, args...))
}

// act has the umpire tap or decide, and enters in the ledger what that added to the log.
func (d *day) act(t *tab, function string, argument any) {
	id := t.call("shown")
	if id == "" {
		return
	}
	if text := t.call(function, argument); text != "" {
		var done deed
		must(d.t, json.Unmarshal([]byte(text), &done))
		d.notef("  %s in %s: %v", done.What, id, done.Entered)
		d.record(t.phone, id, done)
	}
}

func (d *day) anyMatch() string { return pick(d, []string{d.favourite, pick(d, d.server.ids)}) }

// openAnyLink opens a match by its own link or by its court's.
func (d *day) openAnyLink(t *tab) {
	id := d.anyMatch()
	d.openLink(t, id, pick(d, []string{id, d.server.match(id).CourtName}))
}

func (d *day) openLink(t *tab, id, link string) {
	token := d.server.links[link]
	d.notef("  %s by the link of %s", id, link)
	t.phone.tokens[token] = true
	t.call("open", id, token, link != id && token != "")
}

// reload drops the page's requests, though the server may yet get one of them.
func (d *day) reload(t *tab) {
	shown := t.call("shown")
	if len(t.requests) > 0 && t.requests[0].status == 0 && d.random.IntN(2) == 0 {
		d.carry(t)
	}
	fresh := d.newTab(t.phone)
	t.phone.tabs[slices.Index(t.phone.tabs, t)] = fresh
	if shown != "" {
		fresh.call("open", shown, "", false)
	}
}

func (d *day) openSecondTab(t *tab) {
	if shown := t.call("shown"); len(t.phone.tabs) == 1 && shown != "" {
		second := d.newTab(t.phone)
		t.phone.tabs = append(t.phone.tabs, second)
		second.call("open", shown, "", false)
	}
}

// carry takes a tab's oldest request to the server, or its reply back.
func (d *day) carry(t *tab) {
	switch {
	case len(t.requests) == 0:
	case t.phone.offline:
		d.lose(t)
	case t.requests[0].status == 0:
		r := t.requests[0]
		d.watchServer(func() { r.status, r.reply = d.server.call(r.method, r.path, r.token, r.body) })
		d.notef("  %s: %s %s %s: %d", t.phone.name, r.method, r.path, r.body, r.status)
	default:
		r := t.requests[0]
		t.requests = t.requests[1:]
		t.call("reply", r.id, r.status, r.reply)
	}
}

func (d *day) lose(t *tab) {
	if len(t.requests) > 0 {
		id := t.requests[0].id
		t.requests = t.requests[1:]
		t.call("reply", id, 0, "")
	}
}

// wait lets a tab's timers fire, and all that it then asks be answered.
func (d *day) wait(t *tab) {
	d.drain(t)
	t.call("tick")
	d.drain(t)
	d.checkAtRest(t)
}

func (d *day) drain(t *tab) {
	for turns := 0; ; turns++ {
		for len(t.storageEvents) > 0 {
			key := t.storageEvents[0]
			t.storageEvents = t.storageEvents[1:]
			t.call("storageChanged", key)
		}
		d.stream(t)
		if len(t.requests) == 0 {
			return
		}
		if turns > 500 {
			d.fatalf("%s never stops asking", t.phone.name)
		}
		d.carry(t)
	}
}

// stream opens a tab's stream if it can, and sends it the match's state if that is new.
func (d *day) stream(t *tab) {
	shown := t.call("shown")
	if t.phone.offline || shown == "" {
		return
	}
	if t.streaming != shown {
		t.streaming, t.streamed = shown, nil
		t.call("streamOpened")
	}
	if m := d.server.match(shown); m != t.streamed {
		t.streamed = m
		t.call("streamSent", string(m.snapshot.JSON))
	}
}

func (d *day) breakStreams(tabs []*tab) {
	for _, t := range tabs {
		t.streaming = ""
		t.call("streamBroke")
	}
}

func (d *day) toggleNetwork(t *tab) {
	t.phone.offline = !t.phone.offline
	d.breakStreams(t.phone.tabs)
}

func (d *day) restart(*tab) {
	d.server.service.Close()
	d.server.start()
	d.breakStreams(d.tabs())
}

func (d *day) restore(*tab) {
	from := pick(d, d.backups)
	d.server.close()
	d.server.open(from.database)
	d.server.links = maps.Clone(from.links)
	d.breakStreams(d.tabs())
}

func (d *day) replaceLink(*tab) {
	link := pick(d, []string{d.anyMatch(), "Court 1", "Court 2"})
	d.notef("  of %s", link)
	d.server.replaceLink(link)
}

func (d *day) organise(method, path, body string) {
	status, _ := d.server.call(method, path, "Bearer "+organiser, body)
	d.notef("  %s %s %s: %d", method, path, body, status)
}

func (d *day) edit(*tab) {
	id := d.anyMatch()
	format := pick(d, []string{`{"rules":"SET1-S:TB3"}`, `{"rules":"SET1-S:TB2"}`, `{"from":"1-0"}`})
	if d.server.match(id).Family == "chess" {
		format = pick(d, []string{`{"from":""}`, `{"from":"4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 b - - 0 9"}`})
	}
	d.organise(http.MethodPatch, "/v1/matches/"+id, pick(d, []string{
		format, format, `{"players":["Max",null]}`, `{"players":[null,"Zoe"]}`,
		`{"court":"Court 1"}`, `{"court":"Court 2"}`, `{"archived":true}`, `{"archived":false}`,
	}))
}

func (d *day) enterResult(*tab) {
	id := d.anyMatch()
	scores := []string{"3-1", "0-3", "retire:A", "RET"}
	if d.server.match(id).Family == "chess" {
		scores = []string{"1-0", "1/2-1/2", "-/+", "-/-"}
	}
	method := pick(d, []string{http.MethodPost, http.MethodPost, http.MethodDelete})
	d.organise(method, "/v1/matches/"+id+"/result", fmt.Sprintf(`{"score":%q}`, pick(d, scores)))
}

// finish brings the network back. Each umpire gets the links that work, and answers what the page asks.
// Then every phone must say Saved, and hold just what the server does.
func (d *day) finish() {
	d.notef("the network is back")
	for _, p := range d.phones {
		p.offline = false
	}
	for round := 0; !d.allAgree(); round++ {
		if round == 8 {
			d.fail(disagreement, "the phones and the server do not come to agree")
			return
		}
		for _, t := range d.tabs() {
			d.wait(t)
			for _, id := range d.server.ids {
				if _, agrees := d.compare(t.phone, id); !agrees || id == t.call("shown") && t.call("label") != saved {
					d.openLink(t, id, id)
					d.drain(t)
					d.act(t, "decide", true)
					d.drain(t)
				}
			}
			d.check()
		}
	}
	d.checkCopy(d.phones[0].tabs[0])
}
