package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A jsonLine holds what is read here of a case, or of a failure that a test found.
type jsonLine struct {
	ID, Contract, Case, Matches, Summary string
	OnlyWhen                             []string `json:"only_when"`
}

// jsonLines runs a command of Referee's, which may find an implementation at fault.
func (b *bench) jsonLines(args ...string) (lines []jsonLine, err error) {
	output, err := exec.Command(b.referee, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && (exit.ExitCode() != 1 || len(output) == 0) {
		return nil, fmt.Errorf("%w: %s", err, exit.Stderr)
	} else if !ok && err != nil {
		return nil, err
	}
	for text := range bytes.Lines(output) {
		var line jsonLine
		if err := json.Unmarshal(text, &line); err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// measureCatchRate runs the failure and the unsuccessful fix of every case as a child.
// One is named rightly if it is the only thing that the test reports.
func measureCatchRate(b *bench) error {
	cases, err := b.jsonLines("cases", "list", "--output", "jsonl")
	if err != nil {
		return err
	}
	fmt.Printf("\ntest, on the %d wrong implementations in the catalogue\n", 2*len(cases))
	runs := []string{"--seed 1", "--no-fixtures --seed 1", "--no-fixtures --seed 2", "--no-fixtures --seed 3"}
	for _, flags := range runs {
		caught, named := 0, 0
		for _, c := range cases {
			for _, role := range []string{"failure", "attempt"} {
				found, err := b.jsonLines(slices.Concat([]string{"test", "--output", "jsonl", "--contract", c.Contract},
					strings.Fields(flags), []string{"--", b.referee, "cases", "run", c.ID, role})...)
				if err != nil {
					return err
				}
				caught += min(len(found), 1)
				if len(found) == 1 && found[0].Case == c.ID && found[0].Matches == role {
					named++
				} else {
					fmt.Printf("    the %s of %s: %v\n", role, c.ID, found)
				}
			}
		}
		fmt.Printf("  %-24s %d caught, %d named rightly\n", flags, caught, named)
	}
	return nil
}

// testPublished tests published libraries, and an engine, with the default settings.
func testPublished(b *bench) error {
	install := exec.Command("npm", "install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir, install.Stderr = "published", os.Stderr
	if install.Run() != nil {
		return errors.New("npm could not install the libraries")
	}
	corentings := filepath.Join(b.scratch, "corentings-adapter")
	if err := build(corentings, ".", "./published/corentings"); err != nil {
		return err
	}
	fmt.Println("\ntest, on published implementations")
	for _, subject := range [][]string{
		{"chess 1.5.1", "--", "node", "published/node-chess.js"},
		{"chess.mjs 2.3.6", "--", "node", "published/chess-forks.js", "chess.mjs"},
		{"chess.ts 0.16.2", "--", "node", "published/chess-forks.js", "chess.ts"},
		{"chessops 0.15.1", "--", "node", "published/chessops.js"},
		{"kokopu 4.13.4", "--", "node", "published/kokopu.js"},
		{"tods 6.38.0", "--", "node", "published/tods.js"},
		{"connect-four 0.0.6", "--", "node", "published/connect-four.js"},
		{"four-in-a-row 1.0.1", "--", "node", "published/four-in-a-row.js"},
		{"connect4-logic 1.0.6", "--", "node", "published/connect4-logic.js"},
		{"c4 5.1.1", "--", "node", "published/c4.js"},
		{"chess.js 0.12.1", "--", "node", "published/chess-0.12.js"},
		{"chess.js 1.4.0", "--", "node", "published/chess-1.4.js"},
		{"js-chess-engine 1.0.3", "--", "node", "published/js-chess-engine.js"},
		{"corentings/chess 2.3.2", "--", corentings},
		{"Stockfish", "--uci", "--", peer("stockfish")},
		{"referee answer", "--", b.referee, "answer"},
	} {
		started := time.Now()
		found, err := b.jsonLines(append([]string{"test", "--output", "jsonl"}, subject[1:]...)...)
		if err != nil {
			return fmt.Errorf("%s: %w", subject[0], err)
		}
		fmt.Printf("  %-24s %5.1f s, failures: %d\n", subject[0], time.Since(started).Seconds(), len(found))
		for _, f := range found {
			if f.OnlyWhen != nil {
				f.Case = "only when " + strings.Join(f.OnlyWhen, ", and ")
			} else if f.Case == "" {
				f.Case = "unexplained"
			}
			fmt.Printf("    %s: %s %s\n", f.Summary, f.Case, f.Matches)
		}
	}
	return nil
}
