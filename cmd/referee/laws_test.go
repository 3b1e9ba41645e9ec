package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Referee's commands keep four laws. The first three are held here, over the binary. The
// fourth, that a certain mend is right, is held where chess games and rally tables are mended.

var site = regexp.MustCompile(`site\d{4}\b(?:\\n|\n\nand)?`)

// sitesIn counts the records of each site in a text. A comment that names the site does not count.
func sitesIn(text string) map[string]int {
	counts := map[string]int{}
	for _, found := range site.FindAllString(text, -1) {
		if len(found) == len(siteOf(0)) {
			counts[found]++
		}
	}
	return counts
}

func countIn(summary, what string) (n int) {
	if found := regexp.MustCompile(`(\d+) ` + what).FindStringSubmatch(summary); found != nil {
		n, _ = strconv.Atoi(found[1])
	}
	return n
}

// A law is a test of the samples that have been saved in a folder, under the name input.
type law func(t *testing.T, random *rand.Rand, folder, input string, samples []sample)

// eachSeed runs a law on a generated input in each format.
func eachSeed(t *testing.T, seeds int, law law) {
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random, folder := rand.New(rand.NewPCG(uint64(seed), 1)), t.TempDir()
			input := []string{"in.pgn", "in.jsonl", "in.csv", "in.json"}[seed%4]
			kinds := gamesOf("")
			if input == "in.pgn" || random.IntN(3) == 0 {
				kinds = pick(random, gamesOf(games.Chess), []string{"chess"}, []string{"chess", "chess960"})
			}
			samples := newSamples(t, random, 40, kinds...)
			saveSamples(t, filepath.Join(folder, input), samples)
			law(t, random, folder, input, samples)
		})
	}
}

func TestLawEveryRecordIsAccountedFor(t *testing.T) {
	eachSeed(t, 48, func(t *testing.T, random *rand.Rand, folder, input string, samples []sample) {
		args := []string{"convert", input, "--rejects", "rejects"}
		options := func(choices ...string) string {
			chosen := pick(random, choices...)
			args = append(args, strings.Fields(chosen)...)
			return chosen
		}
		if options("--to jsonl", "--to csv", "--to pgn", "--as-written") != "--as-written" {
			options("", "", "--classify --strip-nags", "--set-tag Length=events --drop-tags Event", "--plies 9")
		}
		selects := options("", "--where year>2000") != ""
		drops := options("", "--drop-duplicates", "--drop-duplicates", "--drop-duplicates --keep fullest",
			"--drop-duplicates --keep first") != ""
		options("", "", "--sort-by -events,player1", "--keep-invalid")
		options("--out out/all", "--split 7 --into out", "--split-by year --into out",
			"--split-by player1[0:1] --into out")
		if drops {
			args = append(args, "--duplicates", "duplicates")
		}
		if err := os.Mkdir(filepath.Join(folder, "out"), 0o700); err != nil {
			t.Fatal(err)
		}
		run := runIn(t, folder, args...)
		if run.status > 1 {
			t.Fatalf("%v: %s", args, run.stderr)
		}

		files := contents(t, folder, false)
		outputs := slices.Collect(maps.Values(contents(t, filepath.Join(folder, "out"), false)))
		written := sitesIn(strings.Join(outputs, "\n"))
		rejected, dropped := sitesIn(files["rejects"]), sitesIn(files["duplicates"])
		read, total := sitesIn(files[input]), 0
		for _, s := range samples {
			name := s.Tags.Get("Site")
			found := written[name] + rejected[name] + dropped[name]
			isUnselected := selects && strings.HasPrefix(s.Tags.Get("Date"), "2000")
			if !s.isValid && input == "in.pgn" && slices.Contains(args, "jsonl") {
				found -= written[name] / 2 // the line has the tags, and also the whole game as its play
			}
			switch {
			case isUnselected && written[name] > 0, !isUnselected && found != read[name]:
				t.Errorf("%v: %s was read %d times, and is in the outputs %d times", args, name, read[name], found)
			case dropped[name] > 0 && written[name] == 0, drops && s.isValid && written[name] > 1:
				t.Errorf("%v: %s is dropped %d times, and written %d times", args, name, dropped[name], written[name])
			}
		}
		summary := run.stderr[strings.LastIndex(strings.TrimSpace(run.stderr), "\n"):]
		for _, what := range []string{"games? written", "not selected", "duplicates? dropped", "rejected to"} {
			total += countIn(summary, what)
		}
		if total != len(samples) {
			t.Errorf("%v: %d records were read, but %s", args, len(samples), summary)
		}
	})
}

// A readBack is what is compared of a record.
type readBack struct {
	Game, Rules, From, Play string
	Players                 [2]string
	Tags                    map[string]string
}

func readAll(t *testing.T, folder string, args ...string) (records []readBack) {
	lines := runIn(t, folder, append([]string{"convert", "--to", "jsonl"}, args...)...).stdout
	for line := range strings.Lines(lines) {
		var r readBack
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		r.Players = [2]string{cmp.Or(r.Players[0], r.Tags["White"]), cmp.Or(r.Players[1], r.Tags["Black"])}
		records = append(records, r)
	}
	return records
}

func withSiteAndDate(records []readBack) (stripped []readBack) {
	for _, r := range records {
		r.Tags = map[string]string{"Site": r.Tags["Site"], "Date": r.Tags["Date"]}
		stripped = append(stripped, r)
	}
	return stripped
}

// endsOf returns the game, state and outcome of each valid record.
func endsOf(t *testing.T, folder string, args ...string) (ends []string) {
	run := runIn(t, folder, append([]string{"check", "--output", "jsonl"}, args...)...)
	for line := range strings.Lines(run.stdout) {
		var verdict ruling.Verdict
		if err := json.Unmarshal([]byte(line), &verdict); err != nil {
			t.Fatal(err)
		}
		if verdict.Valid {
			ends = append(ends, fmt.Sprint(verdict.Game, " ", verdict.State, " ", verdict.Outcome))
		}
	}
	return ends
}

func TestLawARecordIsReadBackTheSame(t *testing.T) {
	eachSeed(t, 12, func(t *testing.T, _ *rand.Rand, folder, input string, samples []sample) {
		isChess := !slices.ContainsFunc(samples,
			func(s sample) bool { return !slices.Contains(gamesOf(games.Chess), s.Game) })
		records, ends := readAll(t, folder, input), endsOf(t, folder, input)
		if len(ends) < len(samples)/2 {
			t.Fatalf("only %d records are valid", len(ends))
		}
		for _, form := range []string{"jsonl", "csv", "pgn", "epd", "uci", "jsonl.zst", "csv.gz"} {
			output := "out." + form
			run := runIn(t, folder, "convert", "--out", output, input)
			_, notWritten := os.Stat(filepath.Join(folder, output))
			isRefused := run.status == 2 && notWritten != nil
			reading := []string{output}
			switch {
			case form == "uci" && isRefused && strings.Contains(run.stderr, "cannot name its game"):
				continue
			case !isChess && (form == "pgn" || form == "epd" || form == "uci"):
				if !strings.Contains(run.stderr, "only chess can be converted") {
					t.Errorf("%s takes other games than chess: %s", form, run.stderr)
				}
				continue
			case form == "uci":
				reading = append(reading, "--game", "chess")
			}
			if got := endsOf(t, folder, reading...); !slices.Equal(got, ends) {
				t.Errorf("%s ends otherwise: %s", form, firstDifference(got, ends))
			}
			if form == "epd" || form == "uci" {
				continue // they hold no more than the play
			}
			got, want := readAll(t, folder, output), records
			if form == "pgn" { // it adds the tags that its standard asks for
				got, want = withSiteAndDate(got), withSiteAndDate(want)
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s reads back otherwise: %s", form, firstDifference(got, want))
			}
		}
	})
}

func firstDifference[T any](got, want []T) string {
	for i := range min(len(got), len(want)) {
		if !reflect.DeepEqual(got[i], want[i]) {
			return fmt.Sprintf("%+v, want %+v", got[i], want[i])
		}
	}
	return fmt.Sprintf("%d records, want %d", len(got), len(want))
}

func TestLawAFileThatWasThereIsWhole(t *testing.T) {
	// Each command is given every file that is not of the kind that it writes, the input among them.
	commands := map[string]string{
		"check --report": ".html", "convert --to pgn --out": ".pgn", "convert --to csv --out": ".csv",
		"convert --to jsonl --out": ".json", "convert --to parquet --out": ".parquet", "convert --to uci --out": ".uci",
		"convert --to pgn --rejects": "", "convert --to pgn --drop-duplicates --duplicates": ".pgn",
	}
	for i, command := range slices.Sorted(maps.Keys(commands)) {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			random, folder := rand.New(rand.NewPCG(uint64(i), 3)), t.TempDir()
			samples := newSamples(t, random, 40, "chess")
			samples = append(samples, sample{Record: record.Record{Game: "chess", Play: "e5"}}, samples[0], samples[1])
			for _, name := range []string{"in.pgn", "old.pgn", "old.csv", "old.json"} {
				saveSamples(t, filepath.Join(folder, name), samples)
			}
			before := contents(t, folder, true)
			for victim := range before {
				if victim != "in.pgn" && filepath.Ext(victim) == commands[command] {
					continue
				}
				run := runIn(t, folder, append(strings.Fields(command), victim, "in.pgn")...)
				if run.status != 2 || !maps.Equal(contents(t, folder, true), before) {
					t.Fatalf("%s gives status %d, or changes the folder: %s", victim, run.status, run.stderr)
				}
			}
		})
	}
}

func TestRunsThatShareAFolderLoseAndDoubleNothing(t *testing.T) {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(4, 4))
	samples := slices.DeleteFunc(newSamples(t, random, 120, "chess"), func(s sample) bool { return !s.isValid })
	saveSamples(t, filepath.Join(folder, "a.pgn"), samples)
	saveSamples(t, filepath.Join(folder, "b.pgn"), samples[:9])
	want := sitesIn(contents(t, folder, false)["a.pgn"])
	convert := func(into string, status int, args string) {
		if run := runIn(t, folder, strings.Fields("convert --to pgn --into "+into+" "+args)...); run.status != status {
			t.Errorf("%s gives status %d: %s", args, run.status, run.stderr)
		}
	}
	holdsEachOnce := func(into string) {
		t.Helper()
		parts := slices.Collect(maps.Values(contents(t, filepath.Join(folder, into), false)))
		if got := sitesIn(strings.Join(parts, "\n")); !maps.Equal(got, want) {
			t.Errorf("%s holds %v, want %v", into, got, want)
		}
	}

	var shards sync.WaitGroup
	for _, shard := range []string{"1/3", "2/3", "3/3", "2/3", "2/3"} {
		shards.Go(func() { convert("shards", 0, "--split-by year a.pgn --shard "+shard) })
	}
	shards.Wait()
	convert("shards", 0, "--split 10 a.pgn --shard 1/3")
	convert("shards", 2, "--split-by year a.pgn --shard 1/2")
	convert("shards", 2, "--split-by year a.pgn")
	holdsEachOnce("shards")

	convert("whole", 0, "--split 10 a.pgn")
	convert("whole", 0, "--split 50 a.pgn")
	convert("whole", 2, "--split 50 b.pgn")
	holdsEachOnce("whole")

	edited := filepath.Join(folder, "whole", "0002.pgn")
	if err := os.WriteFile(edited, []byte("1. e4 {my own note} *\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	convert("whole", 2, "--split 500 a.pgn")
	if kept, _ := os.ReadFile(edited); !bytes.Contains(kept, []byte("my own note")) {
		t.Error("a part that was edited is gone")
	}
}
