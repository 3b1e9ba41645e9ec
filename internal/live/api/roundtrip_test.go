package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/referee/referee"
	"github.com/referee/referee/internal/live/livetest"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// endings are the events that end a game of each family. With none, it is played out or left unfinished.
var endings = map[games.Family][]string{
	games.Chess:  {"", "played out", "resign:white", "flag:black", "illegal:white", "forfeit:black", "draw", "result:0-1"},
	games.Grid:   {"", "played out", "resign:X", "flag:O", "illegal:X", "forfeit:O", "draw", "result:1/2-1/2"},
	games.Racket: {"", "played out", "retire:A", "default:B", "walkover:A"},
}

func TestAnExportIsCheckedToTheSameStateAndEnd(t *testing.T) {
	s, random := start(t, livetest.SQLite(t), Options{}), rand.New(rand.NewPCG(11, 1))
	for _, kind := range games.All() {
		setup := record.Record{Game: kind.Name, Rules: map[string]string{"mnk": "5x4k3", "gomoku": "7x7", "gomoku-standard": "7x7", "renju": "7x7"}[kind.Name]}
		if kind.Name == "chess960" {
			setup.From = "rknbbqnr/pppppppp/8/8/8/8/PPPPPPPP/RKNBBQNR w KQkq - 0 1"
		}
		for _, ending := range endings[kind.Family] {
			checkRoundTrip(t, s, setup, randomPlay(t, random, setup, ending))
		}
	}
	const loneKing = "4k3/8/8/8/8/8/8/R3K3 w - - 99 70"
	for from, plays := range map[string][]string{
		"":       {"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 claim", "forfeit:white"},
		loneKing: {"Ra2 claim", "flag:white", "resign:white", "illegal:white"},
		"4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - - 0 1": {"g4"},
	} {
		for _, play := range plays {
			checkRoundTrip(t, s, record.Record{Game: "chess", From: from}, strings.Fields(play))
		}
	}
}

func randomPlay(t *testing.T, random *rand.Rand, setup record.Record, ending string) (events []string) {
	t.Helper()
	g, err := games.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	length := map[string]int{"played out": 150, "walkover:A": -4}[ending] + 4
	for len(events) < length && !g.Outcome().Over() {
		choices := []string{"A", "A", "A", "B", "ace"}
		if board, ok := g.(play.BoardGame); ok {
			choices = board.Board().Legal
		}
		if event, err := g.Play(choices[random.IntN(len(choices))]); err == nil {
			events = append(events, event)
		}
	}
	if ending != "" && ending != "played out" && !g.Outcome().Over() {
		events = append(events, ending)
	}
	return events
}

// checkRoundTrip allows for the one difference that is meant: a live outcome counts
// a resignation and the like, which a file's verdict gives as its declared end.
func checkRoundTrip(t *testing.T, s running, setup record.Record, events []string) {
	t.Helper()
	match := s.Create(fmt.Sprintf(`{"game":%q,"rules":%q,"from":%q,"players":["Agreeable","No time"]}`, setup.Game, setup.Rules, setup.From))
	var state struct {
		Family  games.Family
		Verdict ruling.Verdict
	}
	if err := json.Unmarshal([]byte(s.Score(match, strings.Join(events, " ")).Body), &state); err != nil {
		t.Fatal(err)
	}
	live, formats := state.Verdict, []string{"jsonl", "csv"}
	if state.Family == games.Chess {
		formats = append(formats, "pgn")
	}
	for _, format := range formats {
		file, records := s.Get(match.Path+"/export?format="+format).Body, 0
		for got, err := range referee.Check(t.Context(), "", bytes.NewReader([]byte(file)), referee.Options{}) {
			records++
			sameEnd := got.Declared == live.Outcome || !live.Outcome.Over() && got.Declared == ruling.Outcome{}
			isOnBoard := live.Declared == ruling.Outcome{} && live.Outcome.Reason != "dead-position"
			if err != nil || len(got.Faults) != len(live.Faults) || got.State != live.State || got.Events != live.Events || !sameEnd ||
				isOnBoard && got.Outcome != live.Outcome || !isOnBoard && got.Outcome.Over() {
				t.Errorf("live it is %+v\nbut checked it is %+v, %v, from\n%s", live, got, err, file)
			}
		}
		if records != 1 {
			t.Errorf("there are %d records in\n%s", records, file)
		}
	}
}
