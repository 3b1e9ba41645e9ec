package eventlog_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A match is a log with the spellings that it has kept.
type match struct {
	*eventlog.Log
	t      testing.TB
	record record.Record
	game   play.Game
	kept   []string
}

func newMatch(tb testing.TB, record record.Record) *match {
	tb.Helper()
	g, err := games.Start(record)
	if err != nil {
		tb.Fatal(err)
	}
	return &match{Log: eventlog.New(g), t: tb, record: record, game: g}
}

func (m *match) offer(event string, force bool) ([]eventlog.Change, error) {
	kept, changes, err := m.Offer(event, force)
	if err == nil {
		m.kept = append(m.kept, kept)
	}
	return changes, err
}

func (m *match) moments() []eventlog.Moment {
	moments, err := eventlog.Narrate(newMatch(m.t, m.record).game, m.Line())
	if err != nil {
		m.t.Fatal(err)
	}
	return moments
}

func (m *match) text() string {
	var words []string
	for _, moment := range m.moments() {
		words = append(words, moment.Text)
	}
	return strings.Join(words, " ")
}

func TestACorrectionChangesOnlyWhatWasCorrected(t *testing.T) {
	for _, c := range []struct{ game, rules, from, play, correction, line, state, refusal string }{
		{game: "tennis", play: "A A A A ace B B B A A A A", correction: "correct:2:B", line: "A B A A B B B B A A A A", state: "1-1 0-0"},
		{game: "badminton", play: "A A A fault A A", correction: "correct:3:B", line: "A A B B A A", state: "4-2"},
		{game: "tennis", play: "A ace A", correction: "correct:1:B", line: "B ace A"},
		{game: "tennis", play: "fault fault A", correction: "remove:1", line: "B A"},
		{game: "tennis", play: "let fault A", correction: "correct:1:fault", line: "fault A"},

		// A choice goes with its game: later, earlier, or nowhere.
		{game: "padel", play: "A A A A server:B2 receiver:A2 A B", correction: "correct:2:B", line: "A B A A A server:B2 receiver:A2 B"},
		{game: "padel", play: "A B A A A server:B2 B", correction: "correct:2:A", line: "A A A A server:B2 A B"},
		{game: "padel", play: "A A A A server:B2 B B", correction: "correct:2:B", line: "A B A A B B"},
		{game: "padel", play: "server:A2 A", correction: "insert:1:B", line: "server:A2 B A"},
		{game: "padel", rules: "padel-golden", play: "A B A B A B court:left A", correction: "remove:2", line: "A A B A B A"},
		{game: "badminton", rules: "badminton-doubles", from: "19-19", play: "B B server:B2 A", correction: "insert:1:let", line: "let B B server:B2 A"},
		{game: "badminton", rules: "badminton-doubles", from: "29-29", play: "B server:B2 A", correction: "correct:1:A", line: "A A"},

		{game: "badminton", from: "21-0 18-19", play: "B A A A A", correction: "correct:1:A", line: "A A A", state: "21-0 21-19", refusal: "event 4 (A) would be dropped"},

		{game: "chess", play: "e4 e5 Nf3 Nc6 Bc4 Nf6 Bd3 d6", correction: "correct:5:Bb5", line: "e4 e5 Nf3 Nc6 Bb5 Nf6 Bd3 d6"},
		{game: "chess", play: "e4 e5 Qe2 Nc6 Qd3 Nf6", correction: "correct:3:Be2", line: "e4 e5 Be2 Nc6 Bd3 Nf6", refusal: "event 5 (Qd3) would become Bd3"},
		{game: "chess", play: "e4 e5 Bc4 Nc6 Bd5 Nf6 a3", correction: "correct:3:d3", line: "e4 e5 d3 Nc6", refusal: "event 5 (Bd5) would be dropped"},
		{game: "chess", play: "e4 e5 d3 d6 Nf3", correction: "correct:3:d4", line: "e4 e5 d4 d6 Nf3"},
		{game: "connect4", play: "4 4 5", correction: "correct:1:3", line: "c1 d1 e1"},
		{game: "connect4", play: "4 5", correction: "insert:2:1", line: "d1 a1 e1", refusal: "event 2 (e1) would be the other side's move"},
	} {
		m := newMatch(t, record.Record{Game: c.game, Rules: c.rules, From: c.from})
		for event := range strings.FieldsSeq(c.play) {
			if _, err := m.offer(event, false); err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
		}
		before := m.text()
		_, err := m.offer(c.correction, false)
		if c.refusal != "" {
			if err == nil || !strings.HasPrefix(ruling.FaultOf(err).Message, c.refusal) || m.text() != before {
				t.Errorf("%+v: got %v, and the line %s", c, err, m.text())
			}
			_, err = m.offer(c.correction, true)
		}
		if state := m.game.Verdict().State; err != nil || m.text() != c.line || state != cmp.Or(c.state, state) {
			t.Errorf("%+v: got %s at %s (%v)", c, m.text(), state, err)
		}
		if _, err := m.offer("undo", false); err != nil || m.text() != before {
			t.Errorf("%+v: undo leaves %s (%v)", c, m.text(), err)
		}
	}
}

// ralliesOf gives the winner of each rally, by its seq.
func ralliesOf(m *match) map[int]ruling.Side {
	winners := map[int]ruling.Side{}
	for _, moment := range m.moments() {
		if moment.Side != "" && !strings.Contains(moment.Event, ":") {
			winners[moment.Seq] = moment.Side
		}
	}
	return winners
}

func TestEveryOtherRallyKeepsItsWinner(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	events := strings.Fields(strings.Repeat("A A A B ace fault ", 5) + "double-fault let warning:A penalty-point:B penalty-game:B " +
		"technical-foul:A server:A server:B server:A2 server:B1 receiver:A2 receiver:B2 court:left")
	fates := map[eventlog.Fate]int{}
	for _, preset := range racket.Presets() {
		m := newMatch(t, record.Record{Game: preset.Sport.String(), Rules: preset.Name})
		for range 250 {
			event, line := events[random.IntN(len(events))], m.Line()
			if len(line) == 0 || random.IntN(5) > 0 {
				_, _ = m.offer(event, false) // not every event suits every moment
				continue
			}
			target := line[random.IntN(len(line))].Seq
			correction := []string{fmt.Sprint("correct:", target, ":", event), fmt.Sprint("insert:", target, ":", event), fmt.Sprint("remove:", target)}[random.IntN(3)]
			want := ralliesOf(m)
			changes, _ := m.offer(correction, true)
			got := ralliesOf(m)
			for _, change := range changes {
				fates[change.Fate]++
				if change.Fate == eventlog.Dropped && m.game.Outcome().Over() {
					delete(want, change.Seq)
				}
			}
			for _, winners := range []map[int]ruling.Side{want, got} {
				delete(winners, m.Seq())
				if !strings.HasPrefix(correction, "insert") {
					delete(winners, target)
				}
			}
			restored := newMatch(t, m.record)
			if err := restored.Restore(m.kept); err != nil || fmt.Sprint(got) != fmt.Sprint(want) || !slices.Equal(restored.Line(), m.Line()) {
				t.Fatalf("%s, %s after %q:\n got %v\nwant %v\nrestored: %v", preset.Name, correction, m.kept, got, want, err)
			}
		}
	}
	for _, fate := range []eventlog.Fate{eventlog.Restated, eventlog.Moved, eventlog.Lapsed, eventlog.Dropped} {
		if fates[fate] == 0 {
			t.Errorf("no step was ever %s", fate)
		}
	}
}

// counted counts the work asked of a game.
type counted struct {
	eventlog.Game
	plays int
}

func (c *counted) Play(event string) (string, error) {
	c.plays++
	return c.Game.Play(event)
}

func TestRestoringPlaysOnlyTheLineThatStands(t *testing.T) {
	const rallies = 1000
	events := strings.Fields(strings.Repeat("A B ", rallies/2))
	for i := range rallies {
		events = append(events, fmt.Sprint("correct:", i+1, ":", events[i^1]))
	}
	g := &counted{Game: newMatch(t, record.Record{Game: "tennis"}).game}
	if err := eventlog.New(g).Restore(events); err != nil || g.plays > rallies {
		t.Errorf("%d events were played (%v)", g.plays, err)
	}
}

func TestPlayPastAFoulStandsUntilItIsTakenBack(t *testing.T) {
	m := newMatch(t, record.Record{Game: "renju"})
	if err := m.Restore(strings.Fields("g8 a1 i8 a3 h7 a5 h9 a7 h8 a9")); err != nil || m.game.Outcome().Over() {
		t.Fatalf("got %s (%v)", m.game.Outcome(), err)
	}
	if _, err := m.offer("undo", false); err != nil || m.game.Outcome().String() != "O won (foul)" {
		t.Errorf("after undo: %s (%v)", m.game.Outcome(), err)
	}
	if _, err := m.offer("a9", false); err == nil {
		t.Error("a new move may follow a foul")
	}
}
