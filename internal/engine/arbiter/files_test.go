package arbiter_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// edits are what an editor, or a person in one, may do to a file.
var edits = []func(string) string{
	func(s string) string { return strings.TrimRight(s, "\n") },
	func(s string) string { return strings.ReplaceAll(s, "\n", " \n") },
	func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	func(s string) string { return "\ufeff" + s },
	func(s string) string { return s + "; to be looked at" },
	func(s string) string { return s + "[Event \"Club night\"]\n[White \"Lee\"]\n" },
	func(s string) string { return s + "[Event \"?\"]\n[Site \"?\"]\n\n1. d4 d5 2. c4" },
	func(s string) string { return regexp.MustCompile(`\S+\s*$`).ReplaceAllString(s, "{and here?}") },
	func(s string) string { return regexp.MustCompile(`\S+\s*$`).ReplaceAllString(s, "(1. h4") },
	func(s string) string { return regexp.MustCompile(`(?m)\s+(\S+)\s*\z`).ReplaceAllString(s, "\n$1") },
}

// A file of this match's games, or of another's, is edited at random. Whatever it then holds must still be there.
func TestAnAppendKeepsAllThatAFileHeld(t *testing.T) {
	t.Parallel()
	const flags = "-maxmoves 3 -games 1 -rounds "
	var originals []string
	for _, event := range []string{"", " -event Other"} {
		games := file(t, "games.pgn", "")
		play(t, games, 0, flags+"2"+event, engine("A"), engine("B"))
		originals = append(originals, readFile(t, games))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 3 * len(edits) {
		before := edits[i%len(edits)](originals[random.IntN(2)])
		if i >= 2*len(edits) { // another match's game may also be torn
			before = originals[1][:len(originals[1])-1-random.IntN(150)]
		}
		for range random.IntN(3) {
			before = edits[random.IntN(4)](before)
		}
		games := file(t, "games.pgn", before)
		p := play(t, games, 0, flags+"3", engine("A"), engine("B"))
		if after := readFile(t, games); p.err != nil || p.Played != 3 || !strings.HasPrefix(after, before) {
			t.Fatalf("%v: %q became %q", p.err, before, after)
		}
	}
}

func TestAMatchOfTheLastReleaseIsRefused(t *testing.T) {
	t.Parallel()
	script := file(t, "engine.sh", releasedEngine)
	if err := os.Chmod(script, 0o700); err != nil || runtime.GOOS == "windows" {
		t.Skip("the engine is a shell script")
	}
	games := file(t, "games.pgn", releasedGame)
	shell := func(name string) []string { return []string{"-engine", "cmd=" + script, "name=" + name, "tc=1+0.1"} }
	p := play(t, games, 0, "", shell("A"), shell("B"))
	if !strings.Contains(fmt.Sprint(p.err), "from an earlier release") || readFile(t, games) != releasedGame {
		t.Errorf("got %v, and the file has\n%s", p.err, readFile(t, games))
	}
}

const releasedEngine = `#!/bin/sh
while read -r c rest; do case $c in uci) echo uciok ;; isready) echo readyok ;; go) echo bestmove a1a1 ;; esac; done
`

// releasedGame was played by release 6d791ca with that engine. Some tags are left out.
const releasedGame = `[Event "?"]
[White "A"]
[Black "B"]
[Result "0-1"]
[MatchGame "1"]
[MatchId "4bdca3112fa0"]
[PlyCount "0"]

{White makes an illegal move} 0-1

`

func TestARebuiltEngineBehindAWrapperPlaysAfresh(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("elsewhere a script never resumes")
	}
	for name, wrapper := range map[string]string{
		"exec":     `exec sh "$1/inner"`,
		"child":    `cd "$1"; sh inner; exit`,
		"sourced":  `. "$1/inner"`,
		"recorded": `tee -a "$1/said.json" | sh "$1/inner"`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, games := t.TempDir(), file(t, "games.pgn", "")
			wrapped := []string{"-engine", "cmd=sh", "arg=" + file(t, "wrapper", wrapper), "arg=" + dir, "depth=1"}
			for i, step := range []struct{ build, want int }{{1, 2}, {1, 0}, {2, 2}} {
				build := fmt.Append(nil, releasedEngine, "# ", step.build)
				if err := os.WriteFile(filepath.Join(dir, "inner"), build, 0o700); err != nil {
					t.Fatal(err)
				}
				if p := play(t, games, 0, "", wrapped, engine("B")); p.err != nil || len(p.results) != step.want {
					t.Errorf("run %d plays %d games (%v), want %d", i+1, len(p.results), p.err, step.want)
				}
			}
		})
	}
}

// The keys are those that the format's description gives for the start, and for 1. e4 d5.
func TestAnEnginePlaysFromItsOwnBook(t *testing.T) {
	t.Parallel()
	var entries []byte
	for _, e := range []struct{ key, from, to, weight uint64 }{
		{0x0756b94461c50fb0, 28, 36, 1}, {0x463b96181691fc9c, 11, 27, 0}, {0x463b96181691fc9c, 12, 28, 5},
	} {
		entries = binary.BigEndian.AppendUint64(entries, e.key)
		entries = binary.BigEndian.AppendUint64(entries, (e.from<<6|e.to)<<48|e.weight<<32)
	}
	book := "book=" + file(t, "book.bin", string(entries))
	for depth, want := range map[string]string{"bookdepth=2": "2. e5 {book}", "bookdepth=1": "2. Nf3 {0."} {
		games := file(t, "games.pgn", "")
		withBook := append(engine("A", "bestmove g1f3"), book, depth)
		play(t, games, 0, "-games 1 -maxmoves 1", withBook, engine("B", "bestmove d7d5"))
		if got := readFile(t, games); !strings.Contains(got, "1. e4 {book} d5 {") || !strings.Contains(got, want) {
			t.Errorf("%s: got\n%s", depth, got)
		}
	}
}

func TestEachNotationResumes(t *testing.T) {
	t.Parallel()
	start := file(t, "book.epd", "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1\n")
	for notation, want := range map[string]string{"lan": "1. O-O Ra8a7 2. b7b8=Q+", "uci": "1. e1g1 a8a7 2. b7b8q"} {
		games := file(t, "games.pgn", "")
		flags := "-games 1 -maxmoves 2 -openings file=" + start + " -pgnout min=true notation=" + notation
		for _, played := range []int{1, 0} {
			white, black := moves("cp 0", "e1g1 b7b8q"), moves("cp 0", "a8a7")
			p := play(t, games, 0, flags, engine("A", white...), engine("B", black...))
			if got := readFile(t, games); len(p.results) != played || !strings.Contains(got, want) {
				t.Errorf("%s: %d games are played (%v), and the file has\n%s", notation, len(p.results), p.err, got)
			}
		}
	}
}
