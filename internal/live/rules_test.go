package live

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

// A trial is a match with no store.
type trial struct {
	*replay
	present *Snapshot
}

func newTrial(t *testing.T, stored store.Match) *trial {
	t.Helper()
	r, err := newReplay(stored, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &trial{replay: r, present: r.snapshot(stored, nil)}
}

func (m *trial) offer(event string) error {
	kept, err := m.rule(event, false)
	if err == nil {
		m.present = m.snapshot(m.present.stored, append(m.present.events, store.Event{Seq: m.log.Seq(), Event: kept}))
	}
	return err
}

type shown struct {
	Board   play.Board
	Verdict struct {
		Events  int
		State   string
		Outcome ruling.Outcome
		Detail  map[string]any
	}
}

func decode(t *testing.T, encoded []byte) (s shown) {
	t.Helper()
	if err := json.Unmarshal(encoded, &s); err != nil {
		t.Fatal(err)
	}
	return s
}

const (
	shuffle    = "Nf3 Nf6 Ng1 Ng8 "
	loneKing   = "4k3/8/8/8/8/8/8/R3K3 w - - 0 40"
	almostShut = "4k3/8/8/1p1p1p1p/pP1P1P1P/8/P7/4K3 w - - 0 40"
	// White's one move mates, so Black cannot, for all the material.
	forcedMate = "7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 40"
)

func TestEndings(t *testing.T) {
	// The outcome, and the code if the last event is refused.
	for _, c := range [][4]string{
		{"chess", "", "e4 resign", "white won (resignation)"},
		{"chess", "", "e4 Resign:WHITE", "black won (resignation)"},
		{"chess", "", "resign:A", "playing syntax"},
		{"chess", "", "resign e4", "black won (resignation) game-over"},
		{"chess", "", "resign undo e4", "playing"},
		{"chess", "", "e4 draw", "playing draw-refused"},
		{"chess", "", "e4 e5 draw", "draw (agreement)"},
		{"chess", "", "e4 e5 draw remove:2", "draw (agreement) bad-correction"},
		{"chess", "", "f3 e5 g4 Qh4 resign", "black won (checkmate) game-over"},
		{"chess", "", "f3 e5 g4 Qh4 correct:1:e4", "playing"},
		{"chess", "", shuffle + "claim", "playing draw-refused"},
		{"chess", "", shuffle + shuffle + "claim", "draw (threefold-repetition)"},
		{"chess", "", shuffle + shuffle + "claim:fifty", "playing draw-refused"},
		{"chess", "", shuffle + shuffle + "e4 claim:threefold", "playing draw-refused"},
		{"chess", "", strings.Repeat(shuffle, 4) + "e4", "draw (fivefold-repetition) game-over"},
		{"chess", "", "claim:luck", "playing syntax"},
		{"chess", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "claim", "playing draw-refused"},
		{"chess", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2 claim", "draw (fifty-moves)"},
		{"chess", "", "flag:white", "black won (timeout)"},
		{"chess", loneKing, "flag:white", "draw (timeout)"},
		{"chess", loneKing, "flag:black", "white won (timeout)"},
		{"chess", loneKing, "flag:white undo flag:black", "white won (timeout)"},
		{"chess", loneKing, "resign", "draw (resignation)"},
		{"chess", forcedMate, "flag:white", "draw (timeout)"},
		{"chess", almostShut, "Kd2", "playing"},
		{"chess", almostShut, "a3", "draw (dead-position)"},
		{"chess", almostShut, "a3 Kd7", "draw (dead-position) game-over"},
		{"chess", almostShut, "a3 flag:black", "draw (dead-position) game-over"},
		{"tictactoe", "", "b2 resign", "X won (resignation)"},
		{"tictactoe", "", "b2 draw a1", "draw (agreement) game-over"},
		{"tictactoe", "", "b2 b2", "playing occupied"},
		{"connect4", "", "4 flag:x", "O won (timeout)"},
		{"connect4", "", "4 4 5 5 6 6 7 correct:7:1", "playing"},
		{"renju", "", "g8 a1 i8 a3 h7 a5 h9 a7 h8", "O won (foul)"},
		{"tennis", "", "A retire:A", "B won (retirement)"},
		{"tennis", "", "A retire:A correct:2:retire:B", "A won (retirement)"},
		{"tennis", "6-0 5-0 40-0", "B A B", "A won (completed) game-over"},
		{"tennis", "6-0 5-0 40-0", "B B correct:1:A", "playing bad-correction"},
	} {
		m, code := newTrial(t, store.Match{Game: c[0], From: c[1]}), ""
		for event := range strings.FieldsSeq(c[2]) {
			if code != "" {
				t.Errorf("%q: refused before %s", c, event)
			} else if err := m.offer(event); err != nil {
				code = " " + string(ruling.FaultOf(err).Code)
			}
		}
		if got := decode(t, m.present.JSON).Verdict.Outcome.String() + code; got != c[3] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestAStoredLogOutlivesStricterRulings(t *testing.T) {
	replayed := func(events ...string) *trial {
		m := newTrial(t, store.Match{Game: "chess", From: almostShut})
		var log []store.Event
		for i, event := range events {
			log = append(log, store.Event{Seq: i + 1, Event: event})
			m.restore(log[i])
		}
		m.present = m.snapshot(m.present.stored, log)
		return m
	}
	if m := replayed("a2a3", "e8d7"); m.damage != nil || decode(t, m.present.JSON).Verdict.Events != 2 {
		t.Errorf("a move in a dead position: %s", m.present.JSON)
	}
	m := replayed("e1d2", "nonsense", "e8d7")
	if !bytes.Contains(m.present.JSON, []byte("stored event 2 cannot be replayed")) || m.offer("undo") == nil {
		t.Errorf("a damaged log: %s", m.present.JSON)
	}
}

func randomEvent(t *testing.T, m *trial, random *rand.Rand) string {
	plays := decode(t, m.present.JSON).Board.Legal
	if m.kind.Family == games.Racket {
		plays = strings.Fields("A B A B A B A B ace fault let penalty-point:B warning:A")
	}
	if len(plays) == 0 {
		return "undo"
	}
	play, step := plays[random.IntN(len(plays))], max(1, m.log.Seq()-random.IntN(6))
	return []string{"undo", fmt.Sprint("remove:", step), fmt.Sprint("correct:", step, ":", play), fmt.Sprint("insert:", step, ":", play), play}[min(random.IntN(20), 4)]
}

// Whatever is sent, a match stands as a fresh replay of its log does, and as
// `check` judges its export.
func TestRandomMatchesAgreeWithTheirReplayAndTheirExport(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, game := range games.All() {
		for range 3 {
			stored := store.Match{ID: "m", Game: game.Name, Players: [2]string{`=1+1 "\`, "Zoë, <b>"}}
			stored.Rules, stored.From = map[string]string{"mnk": "5x4k3"}[game.Name], map[string]string{"chess960": "rknbbqnr/pppppppp/8/8/8/8/PPPPPPPP/RKNBBQNR w KQkq - 0 1"}[game.Name]
			m := newTrial(t, stored)
			for range 1 + random.IntN(200) {
				event, before := randomEvent(t, m, random), m.present
				if m.offer(event) != nil && !bytes.Equal(m.snapshot(stored, before.events).JSON, before.JSON) {
					t.Fatalf("%s: %s was refused, and changed the match", game.Name, event)
				}
			}
			if again := m.present.replayTo(m.present.Seq()).snapshot(stored, m.present.events); !bytes.Equal(again.JSON, m.present.JSON) {
				t.Fatalf("%s stands at\n%s\nbut replays to\n%s", game.Name, m.present.JSON, again.JSON)
			}
			for _, format := range []Format{"", JSONLines, CSV} {
				checkExport(t, m.present, format)
			}
		}
	}
}

type verdicts struct {
	t   *testing.T
	all []ruling.Verdict
}

func (v *verdicts) Result(r *read.Result) error {
	v.all = append(v.all, r.Verdict)
	return nil
}

func (v *verdicts) Failure(_ string, cause error) { v.t.Error(cause) }

func judgeExport(t *testing.T, match *Snapshot, form Format) (ruling.Verdict, []byte) {
	t.Helper()
	file, err := match.Export(form)
	record := file.Content
	sink := &verdicts{t: t}
	if err == nil {
		_, err = pipeline.Run(t.Context(), []files.Source{files.Stream("-", bytes.NewReader(record))}, pipeline.Options{Options: read.Options{Judging: judge.Options{Strict: true}}}, sink)
	}
	if err != nil || len(sink.all) != 1 || !sink.all[0].Valid || sink.all[0].ID != match.ID() {
		t.Fatalf("check gives %+v, %v for\n%s", sink.all, err, record)
	}
	return sink.all[0], record
}

func checkExport(t *testing.T, match *Snapshot, format Format) {
	t.Helper()
	verdict, record := judgeExport(t, match, format)
	encoded, _ := json.Marshal(struct{ Verdict ruling.Verdict }{verdict})
	got, want := decode(t, encoded).Verdict, decode(t, match.JSON).Verdict
	if format == CSV { // check takes no names from it
		got.Detail, want.Detail = nil, nil
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("check gives %+v, want %+v, for\n%s", got, want, record)
	}
}

func TestExportsTellHowAMatchEnded(t *testing.T) {
	m := newTrial(t, store.Match{ID: "m", Game: "chess", From: loneKing, Players: [2]string{`Lee "the \ wall"`, "=cmd()"}})
	for event := range strings.FieldsSeq("a1a7 flag:black") {
		if err := m.offer(event); err != nil {
			t.Fatal(err)
		}
	}
	for format, want := range map[Format]string{
		PGN:       `[White "Lee \"the \\ wall\""]`,
		JSONLines: `"play":"Ra7 1-0"`,
		CSV:       `,'=cmd(),white won (timeout)`,
	} {
		verdict, record := judgeExport(t, m.present, format)
		if !bytes.Contains(record, []byte(want)) || verdict.Declared.Winner != ruling.White || len(verdict.Faults) > 0 ||
			format == PGN && verdict.Declared.Reason != ruling.Timeout {
			t.Errorf("check gives %+v for\n%s", verdict, record)
		}
	}
}

// Memory is counted in place of time: a replay or a copy of the log would show in it.
func TestAnEventCostsTheSameLateAsEarly(t *testing.T) {
	for game, cycle := range map[string][]string{
		"tennis": {"A", "B", "A", "undo"},
		"chess":  {"e4", "e5", "undo", "undo"},
	} {
		m := newTrial(t, store.Match{Game: game})
		leastBytesUpTo := func(last int) uint64 {
			least := ^uint64(0)
			for m.log.Seq() < last {
				var before, after runtime.MemStats
				measured := m.log.Seq() > last-40
				if measured {
					runtime.ReadMemStats(&before)
				}
				for _, event := range cycle {
					if err := m.offer(event); err != nil {
						t.Fatal(err)
					}
				}
				if measured {
					runtime.ReadMemStats(&after)
					least = min(least, after.TotalAlloc-before.TotalAlloc)
				}
			}
			return least
		}
		if early, late := leastBytesUpTo(70), leastBytesUpTo(5000); late > early*3/2 {
			t.Errorf("%s: %d bytes around the 50th event, %d around the 5,000th", game, early, late)
		}
	}
}

func TestALogHasALimit(t *testing.T) {
	m := newTrial(t, store.Match{Game: "tennis"})
	for range MaxEvents {
		if _, err := m.rule("let", false); err != nil {
			t.Fatal(err)
		}
	}
	if err := m.offer("A"); err == nil || ruling.FaultOf(err).Code != ruling.LimitExceeded {
		t.Errorf("got %v", err)
	}
}
