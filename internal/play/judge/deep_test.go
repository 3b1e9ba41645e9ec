package judge

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

func judgeOnePGN(pgn string, options Options) (verdict ruling.Verdict) {
	PGN(scan.Block{Passage: text.Whole([]byte(pgn))}, record.Record{}, options,
		func(j *Judged, _ *replay.Replayer) { verdict = j.Verdict })
	return verdict
}

func TestDeepRulings(t *testing.T) {
	const (
		walled   = `[FEN "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1"]`
		closing  = `[FEN "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - - 0 1"]`
		rookOnly = `[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]`
		onTime   = `[Termination "Time forfeit"]`
	)
	dead, playing := ruling.Drawn(winnable.DeadPosition), ruling.InPlay()
	for _, c := range []struct {
		name, pgn string
		outcome   ruling.Outcome
		codes     []ruling.Code
	}{
		{"a dead position", walled + "\n\n1/2-1/2", dead, nil},
		{"a move that kills the position", closing + "\n\n1. g4 *", dead, nil},
		{"play after it", closing + "\n\n1. g4 Kd7 2. Kd2 Ke6 *", dead, []ruling.Code{ruling.GameOver}},
		{"a flag fall in it", walled + onTime + "\n\n0-1", dead, []ruling.Code{WinnerCannotMate}},
		{"an adjudication of it", walled + `[Termination "adjudication"]` + "\n\n0-1", dead,
			[]ruling.Code{ruling.ResultMismatch}},
		{"a fair flag fall", rookOnly + onTime + "\n\n1. Ra2 1-0", playing, nil},
		{"an unfair flag fall", rookOnly + onTime + "\n\n0-1", playing, []ruling.Code{WinnerCannotMate}},
		{"a resignation to a bare king", rookOnly + "\n\n0-1", playing, []ruling.Code{WinnerCannotMate}},
		{"a forfeit needs no mate", rookOnly + `[Termination "abandoned"]` + "\n\n0-1", playing, nil},
		{"the result is not about the position at an error", rookOnly + onTime + "\n\n1. Rb2 0-1", playing,
			[]ruling.Code{"wrong-movement"}},
		{"a mate", "1. f3 e5 2. g4 Qh4# 0-1", ruling.WonBy(ruling.Black, "checkmate"), nil},
	} {
		for _, brief := range []bool{false, true} {
			verdict := judgeOnePGN(c.pgn, Options{Deep: true, Brief: brief})
			var codes []ruling.Code
			for _, fault := range verdict.Faults {
				codes = append(codes, fault.Code)
			}
			if verdict.Outcome != c.outcome || !slices.Equal(codes, c.codes) {
				t.Errorf("%s: %s with %v, want %s with %v", c.name, verdict.Outcome, verdict.Faults, c.outcome, c.codes)
			}
		}
	}
	fault := judgeOnePGN(closing+"\n\n1. g4 Kd7 2. Kd2 Ke6 *", Options{Deep: true}).Faults[0]
	if fault.Text != "Kd7" || fault.Event != 2 || fault.Line != 3 || fault.Column != 7 {
		t.Errorf("play after a dead position is placed at %+v, want Kd7", fault)
	}
	if verdict := judgeOnePGN(walled+onTime+"\n\n0-1", Options{}); verdict.Outcome != playing ||
		len(verdict.Faults) > 0 || verdict.Detail != nil {
		t.Errorf("a plain verdict is deep: %+v", verdict)
	}
}

func TestAnUndecidedWinIsReported(t *testing.T) {
	verdict := judgeOnePGN("1. e4 1-0", Options{Deep: true, Budget: 1})
	if len(verdict.Faults) != 1 || verdict.Faults[0].Code != ruling.LimitExceeded || !verdict.Valid {
		t.Errorf("got %+v", verdict.Faults)
	}
}

func TestWinnableDetail(t *testing.T) {
	for pgn, want := range map[string]string{
		"1. f3 e5 2. g4 Qh4# 0-1": `{"white":{"answer":"no","reason":"ended"},` +
			`"black":{"answer":"yes","line":[]}}`,
		`[FEN "4k3/8/4K3/8/8/8/8/R7 w - - 0 1"] *`: `{"white":{"answer":"yes","line":["a1a8"]},` +
			`"black":{"answer":"no","reason":"material"}}`,
		`[FEN "4k3/8/4K3/8/8/8/8/R7 w - - 150 100"] *`: `{"white":{"answer":"no","reason":"ended"},` +
			`"black":{"answer":"no","reason":"ended"}}`,
	} {
		got, err := json.Marshal(judgeOnePGN(pgn, Options{Deep: true}).Detail)
		if err != nil || string(got) != `{"winnable":`+want+`}` {
			t.Errorf("%s: got %s (%v), want %s", pgn, got, err, want)
		}
	}
}

func TestSuggestionsArePlaced(t *testing.T) {
	const pgn = "[White \"?\"]\n\n1. e4 {best} e5 (1... c5) 2. Nh3 Nc6\n3. Nxe5 Nxe5 *"
	fault := judgeOnePGN(pgn, Options{Suggest: true}).Faults[0]
	want := ruling.Suggestion{
		Kind: "wrong-square", Line: 3, Column: 30, Event: 3, Text: "Nh3", Replacement: "Nf3", Legal: 3, Complete: true,
		Message: "2. Nf3 instead of Nh3; all 3 later moves are then legal",
	}
	if len(fault.Suggestions) == 0 || fault.Suggestions[0] != want {
		t.Errorf("got %+v\nwant %+v", fault.Suggestions, want)
	}
	for pgn, options := range map[string]Options{
		pgn:                                   {},
		strings.Replace(pgn, "Nxe5", "--", 1): {Suggest: true},
		strings.Replace(pgn, "Nxe5", "}", 1):  {Suggest: true},
	} {
		if fault := judgeOnePGN(pgn, options).Faults[0]; fault.Suggestions != nil {
			t.Errorf("%s: got %+v, want no suggestions", pgn, fault.Suggestions)
		}
	}
}
