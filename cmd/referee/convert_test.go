package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
)

func output(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).Output()
	if exit, failed := err.(*exec.ExitError); failed { //nolint:errorlint // Output returns it unwrapped
		t.Fatalf("%s %q: %v: %s", program, args, err, exit.Stderr)
	} else if err != nil {
		t.Fatal(err)
	}
	return out
}

// The first two counts are pgn-extract's, and the third is Scoutfish's.
func TestSelectionsAgreeWithOtherTools(t *testing.T) {
	for want, condition := range map[int]string{
		6815: "--where=rating1 >= 2700",
		638:  "--position=rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w",
		130:  "--material=KRPvKR",
	} {
		games := output(t, "referee", "convert", "--as-written", condition, corpus.Path(t, "chess/otb"))
		if got := bytes.Count(games, []byte("[Event ")); got != want {
			t.Errorf("%s: got %d games, want %d", condition, got, want)
		}
	}
}

func records(t *testing.T, table []byte) [][]string {
	t.Helper()
	all, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestFlagFallsSurviveJSONLines(t *testing.T) {
	folder := t.TempDir()
	path := corpus.Path(t, "chess/lichess/lichess_2025-05_head.pgn")
	for _, next := range []string{"there.jsonl", "back.pgn"} {
		output(t, "referee", "convert", "--out", filepath.Join(folder, next), path)
		path = filepath.Join(folder, next)
		timeouts := 0
		for line := range strings.Lines(string(output(t, "referee", "check", "--output", "jsonl", path))) {
			if strings.Contains(line, `"reason":"timeout"`) {
				timeouts++
			}
		}
		if timeouts != 138 {
			t.Errorf("%s has %d games that ended on time, want 138", next, timeouts)
		}
	}
}

func TestRejectsAreKeptWhenTheReaderOfTheOutputHasGone(t *testing.T) {
	const bad = "[Event \"Bad\"]\n\n1. e5 *\n\n"
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	rejects := filepath.Join(t.TempDir(), "rejects.pgn")
	command := exec.CommandContext(t.Context(), "referee", "convert", "--to", "uci", "--rejects", rejects)
	command.Stdin, command.Stdout = strings.NewReader(bad+"[Event \"Good\"]\n\n1. e4 *\n"), writer
	err = command.Run()
	if kept, _ := os.ReadFile(rejects); string(kept) != bad || command.ProcessState.ExitCode() != 2 {
		t.Errorf("the rejects are %q, after %v", kept, err)
	}
}
