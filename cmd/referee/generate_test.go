package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// This file makes random records for the tests of the laws, and saves them as other programs would.

// A sample is a generated record. Its Site tag is like no other game's.
type sample struct {
	record.Record
	isValid bool
}

var awkwardNames = []string{"Lee", "Roy, A.", `O"Neil`, "=SUM(A1)", "Søren Ånd", `back\slash`, "Иванов", "a;b"}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// playOn makes up to so many random events.
func playOn(t *testing.T, random *rand.Rand, g play.Game, events int) {
	for ; events > 0 && !g.Outcome().Over(); events-- {
		choices := []string{"A", "B"}
		if board, hasBoard := g.(play.BoardGame); hasBoard {
			choices = board.Board().Legal
		}
		if _, err := g.Play(pick(random, choices...)); err != nil {
			t.Fatal(err)
		}
	}
}

func start(t *testing.T, claimed record.Record) play.Game {
	g, err := games.Start(claimed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// newSample makes a valid game, often with rules or a start of its own.
func newSample(t *testing.T, random *rand.Rand, game string, number int) sample {
	rules := map[string]string{"mnk": "4x5k3", "gomoku": "9x9", "tennis": "SET1-S:4/TB7"}
	claimed := record.Record{Game: game, Rules: rules[game]}
	if game == "chess960" {
		claimed.From = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"
	}
	if opening := start(t, claimed); random.IntN(3) == 0 && game != "pickleball" {
		if playOn(t, random, opening, 4); !opening.Outcome().Over() {
			claimed.From = opening.Verdict().State
		}
	}
	g := start(t, claimed)
	playOn(t, random, g, 1+random.IntN(50))
	s := sample{Record: g.Record(), isValid: true}
	s.Players = [2]string{pick(random, awkwardNames...), pick(random, awkwardNames...)}
	s.Tags = record.Tags{}.With("Site", siteOf(number)).With("Date", fmt.Sprint(2000+random.IntN(4), ".01.02"))
	return s
}

func siteOf(number int) string { return fmt.Sprintf("site%04d", number) }

// newSamples makes games of the kinds given. Some are invalid, some are copies, and some
// are other games that differ from an earlier one in nothing but their site.
func newSamples(t *testing.T, random *rand.Rand, count int, kinds ...string) (samples []sample) {
	for number := range count {
		s := newSample(t, random, pick(random, kinds...), number)
		switch roll := random.IntN(10); {
		case roll == 0:
			s.Play, s.Declared, s.isValid = "?!x "+s.Play, ruling.Outcome{}, false
		case roll == 1 && number > 0:
			s = pick(random, samples...)
		case roll == 2 && number > 0:
			s = pick(random, samples...)
			s.Tags = s.Tags.With("Site", siteOf(number))
		}
		samples = append(samples, s)
	}
	return samples
}

func gamesOf(family games.Family) (names []string) {
	for _, game := range games.All() {
		if family == "" || game.Family == family {
			names = append(names, game.Name)
		}
	}
	return names
}

// saveSamples writes a file in the format that its name gives.
func saveSamples(t *testing.T, path string, samples []sample) {
	var file bytes.Buffer
	var objects []map[string]any
	rows := [][]string{{"game", "rules", "from", "play", "player1", "player2", "site", "date"}}
	for _, s := range samples {
		site, date := s.Tags.Get("Site"), s.Tags.Get("Date")
		rows = append(rows, []string{s.Game, s.Rules, s.From, s.Play, s.Players[0], s.Players[1], site, date})
		objects = append(objects, map[string]any{
			"game": s.Game, "rules": s.Rules, "from": s.From, "play": s.Play, "players": s.Players,
			"tags": map[string]string{"Site": site, "Date": date},
		})
	}
	var err error
	switch filepath.Ext(path) {
	case ".csv":
		err = csv.NewWriter(&file).WriteAll(rows)
	case ".json":
		err = json.NewEncoder(&file).Encode(objects)
	case ".jsonl":
		for _, object := range objects {
			err = cmp.Or(err, json.NewEncoder(&file).Encode(object))
		}
	case ".pgn":
		for _, s := range samples {
			writeSampleAsPGN(&file, s)
		}
	}
	if err = cmp.Or(err, os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func writeSampleAsPGN(out io.Writer, s sample) {
	tags := slices.Concat(record.Tags{{Name: "Event", Value: "Open"}}, s.Tags)
	tags = tags.With("White", s.Players[0]).With("Black", s.Players[1])
	for _, tag := range tags.With("Variant", s.Game).With("FEN", s.From) {
		fmt.Fprintf(out, "[%s %q]\n", tag.Name, tag.Value)
	}
	first, rest, _ := strings.Cut(s.Play, " ")
	fmt.Fprintf(out, "\n%s $1 {on %s\n\nand more} (%[1]s) %[3]s *\n\n", first, s.Tags.Get("Site"), rest)
}

// A ran is what a command did.
type ran struct {
	stdout, stderr string
	status         int
}

// runIn runs Referee in a folder.
func runIn(t *testing.T, folder string, args ...string) ran {
	t.Helper()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(t.Context(), "referee", args...)
	command.Dir, command.Stdout, command.Stderr = folder, &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return ran{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// contents returns the text of each file under a folder, by its path from there.
// Hidden files are left out unless asked for.
func contents(t *testing.T, folder string, withHidden bool) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && (withHidden || entry.Name()[0] != '.') {
			var content []byte
			content, err = os.ReadFile(filepath.Join(folder, path))
			files[path] = string(content)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
