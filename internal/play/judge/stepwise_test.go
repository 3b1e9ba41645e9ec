package judge_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// playAtRandom plays so many moves, or until the game is over. It often takes a move back, so that positions repeat.
func playAtRandom(t *testing.T, random *rand.Rand, start record.Record, plies int) play.Game {
	g, err := games.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	var moves []string
	for len(moves) < plies && !g.Outcome().Over() {
		legal := g.(play.BoardGame).Board().Legal
		move := legal[random.IntN(len(legal))]
		if own := len(moves) - 2; own >= 0 && len(moves) > plies-12 {
			if back := moves[own][2:4] + moves[own][:2]; slices.Contains(legal, back) {
				move = back
			}
		}
		if _, err := g.Play(move); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	return g
}

// A chess record is judged by PGN's replay, which must agree with the game in progress.
func TestARecordIsJudgedAsItWasPlayed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range games.All() {
		for i := 0; i < 12 && kind.Family == games.Chess; i++ {
			g := playAtRandom(t, random, record.Record{Game: kind.Name}, random.IntN(400))
			record, want := g.Record(), g.Verdict()
			got := judge.Record(record, judge.Options{}).Verdict
			got.Line, got.Declared = 0, want.Declared
			if want.Outcome.Reason != winnable.DeadPosition && !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, want %+v", record.Play, got, want)
			}
		}
	}
}

func TestARecordEndsAsItsGameDid(t *testing.T) {
	endings := strings.Fields("resign:white resign:black flag:white flag:black draw claim claim:fifty")
	starts := []record.Record{
		{Game: "chess", From: "4k3/8/8/8/8/8/8/RR2K3 w - - 90 80"},
		{Game: "chess", From: "4k3/8/8/8/8/8/8/RR2K3 w - - 0 80"},
		{Game: "three-check", From: "4k3/8/8/8/8/8/8/NN2K3 w - - 3+3 0 80"},
	}
	for _, kind := range games.All() {
		if kind.Family == games.Chess {
			starts = append(starts, record.Record{Game: kind.Name})
		}
	}
	random, seen := rand.New(rand.NewPCG(5, 6)), map[ruling.Outcome]bool{}
	for _, start := range slices.Repeat(starts, 4) {
		g := playAtRandom(t, random, start, 12+random.IntN(10))
		for _, event := range endings {
			if _, err := g.Play(event); err == nil {
				seen[g.Outcome()] = true
				checkEnding(t, g)
				g.Undo()
			}
		}
	}
	for _, want := range []ruling.Outcome{
		ruling.WonBy(ruling.White, ruling.Resignation), ruling.WonBy(ruling.Black, ruling.Timeout),
		ruling.Drawn(ruling.Resignation), ruling.Drawn(ruling.Timeout), ruling.Drawn(ruling.Agreement),
		ruling.Drawn(chess.ThreefoldRepetition), ruling.Drawn(chess.FiftyMoves),
	} {
		if !seen[want] {
			t.Errorf("no game ended so: %s", want)
		}
	}
}

// checkEnding judges the record of a game that has ended, once as it was ruled and once as it was declared.
func checkEnding(t *testing.T, g play.Game) {
	claimed, want := g.Record(), g.Verdict()
	if got := judge.Record(claimed, judge.Options{}); got.End() != want.Outcome || len(got.Faults) > 0 {
		t.Errorf("%+v: got %s with %v, want %s", claimed, got.End(), got.Faults, want.Outcome)
	}
	claimed.Declared = want.Declared
	got := judge.Record(claimed, judge.Options{Deep: true, Brief: true})
	overrules := func(f ruling.Fault) bool { return f.Code == judge.WinnerCannotMate }
	isOverruled := slices.ContainsFunc(got.Faults, overrules)
	if got.Declared != want.Declared || isOverruled != (want.Outcome != want.Declared) {
		t.Errorf("%+v: got %s with %v, want %s", claimed, got.Declared, got.Faults, want.Outcome)
	}
}
