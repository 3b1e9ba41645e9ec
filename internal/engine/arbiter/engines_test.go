package arbiter_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/args"
	"github.com/referee/referee/internal/engine/arbiter/output"
	"github.com/referee/referee/internal/tester/contract"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "as-engine" {
		beEngine(os.Args[2:])
		return
	}
	// Under the race detector, each engine would otherwise take a second to exit.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

// beEngine speaks both protocols. It answers each search with the next of its replies, in which
// a bar ends a line, and after the last with a chess move that the game so far decides.
func beEngine(replies []string) {
	var line contract.Line
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		switch command, rest, _ := strings.Cut(strings.TrimSpace(commands.Text()), " "); command {
		case "uci":
			fmt.Println("option name Hash type spin\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "START":
			fmt.Println("OK")
		case "RESTART":
			fmt.Println("UNKNOWN")
		case "position":
			start, moves, _ := strings.Cut(strings.TrimPrefix(rest, "fen "), " moves ")
			line = contract.Line{FEN: start, Moves: strings.Fields(moves)}
		case "go", "BEGIN", "TURN", "DONE":
			if len(replies) == 0 {
				position, _ := line.Position()
				moves := contract.MovesOf(position)
				fmt.Println("bestmove", moves[7*len(line.Moves)%len(moves)])
				continue
			}
			reply(replies[0])
			replies = replies[1:]
		}
	}
}

func reply(with string) {
	switch with {
	case "crash":
		fmt.Fprintln(os.Stderr, "assertion failed")
		os.Exit(3)
	case "flood":
		for {
			fmt.Println(strings.Repeat("noise ", 1000))
		}
	case "silence":
	default:
		fmt.Println(strings.ReplaceAll(with, "|", "\n"))
	}
}

// engine returns the words for an engine with these replies.
func engine(name string, replies ...string) []string {
	words := []string{"-engine", "name=" + name, "cmd=" + os.Args[0], "arg=as-engine", "depth=1"}
	for _, reply := range replies {
		words = append(words, "arg="+reply)
	}
	return words
}

// A played is a match that has been run.
type played struct {
	*arbiter.Match
	*output.Printer
	results []*arbiter.Result
	told    strings.Builder
	err     error
	// after is called once each game is counted.
	after func()
}

func (p *played) Finished(r *arbiter.Result) {
	p.results = append(p.results, r)
	p.Printer.Finished(r)
	p.after()
}

// play runs a match that saves to a file, and interrupts it after so many games unless that is 0.
func play(t *testing.T, file string, games int, flags string, engines ...[]string) *played {
	t.Helper()
	words := slices.Concat(slices.Concat(engines...), strings.Fields(flags))
	line, err := args.Parse(append(words, "-pgnout", file), 1)
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	p := &played{}
	p.after = func() {
		if len(p.results) == games {
			interrupt()
		}
	}
	if p.Match, p.err = arbiter.Open(ctx, line.Config); p.err != nil {
		return p
	}
	p.Printer = &output.Printer{Options: line.Options, Out: &p.told}
	p.Begin(p.Match)
	p.err = p.Run(ctx, p, nil)
	p.End()
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	return p
}

func file(t *testing.T, name, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
