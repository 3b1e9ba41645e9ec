package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/corpus"
)

var openingsOf = flag.String("openings-of", "chess/otb/twic1599_1000k.pgn", "the corpus `file` whose openings are compared")

func TestOpeningsAndBooksAgreeWithPythonChess(t *testing.T) {
	games := corpus.Path(t, *openingsOf)
	var wantNames, wantBook, names, book []string
	for line := range strings.Lines(string(output(t, python(t), "testdata/openings.py", root+"/internal/convert/opening/openings.tsv", games))) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		wantNames = append(wantNames, fields[0]+" "+fields[1])
		if !slices.Contains(wantBook, fields[2]) {
			wantBook = append(wantBook, fields[2])
		}
	}
	for line := range bytes.Lines(output(t, "referee", "convert", "--to", "jsonl", "--drop-tags", "ECO,Opening", "--classify", games)) {
		var game readBack
		if err := json.Unmarshal(line, &game); err != nil {
			t.Fatal(err)
		}
		names = append(names, game.Tags["ECO"]+" "+game.Tags["Opening"])
	}
	positions := output(t, "referee", "convert", "--to", "epd", "--where", "events > 0", "--plies", "8", "--drop-duplicates=position", games)
	for line := range strings.Lines(string(positions)) {
		book = append(book, strings.Join(strings.Fields(line)[:4], " "))
	}
	wantBook = slices.DeleteFunc(wantBook, func(epd string) bool { return strings.HasPrefix(chess.Start().FEN(), epd) })
	if !slices.Equal(names, wantNames) || len(names) < 500 {
		t.Errorf("the openings differ: %s", firstDifference(names, wantNames))
	}
	if !slices.Equal(book, wantBook) {
		t.Errorf("the books differ: %s", firstDifference(book, wantBook))
	}
}

func TestSelectionsByTheRulesAgreeWithPGNExtract(t *testing.T) {
	if _, err := exec.LookPath("pgn-extract"); err != nil {
		corpus.Missing(t, "pgn-extract")
	}
	files := corpus.Glob(t, "chess/otb/*.pgn")
	for flag, condition := range map[string]string{
		"--repetition": "repetitions >= 3", "--fifty": "quiet_plies >= 100", "--stalemate": `reason == "stalemate"`,
		"--underpromotion": `play matches "=[RBN]"`, "--checkmate": `reason == "checkmate"`,
	} {
		extracted := filepath.Join(t.TempDir(), "extracted.pgn")
		output(t, "pgn-extract", append([]string{"--quiet", "--output", extracted, flag}, files...)...)
		want, got := gamesInUCI(t, extracted), gamesInUCI(t, append([]string{"--where", condition}, files...)...)
		if flag == "--repetition" {
			got = withoutRepetitionsAfterADoubleStep(t, got, want)
		}
		if !slices.Equal(got, want) || len(got) == 0 {
			t.Errorf("%s keeps %d games, and pgn-extract %s %d", condition, len(got), flag, len(want))
		}
	}
}

func gamesInUCI(t *testing.T, args ...string) []string {
	games := output(t, "referee", append([]string{"convert", "--to", "uci"}, args...)...)
	return slices.Collect(strings.Lines(string(games)))
}

// pgn-extract takes the position after a pawn's double step for a new one, even if no capture en passant
// is possible. Law 9.2.3 does not. A game that pgn-extract lacks is left out if python-chess finds that cause.
func withoutRepetitionsAfterADoubleStep(t *testing.T, games, extracted []string) []string {
	args := []string{"testdata/repetitions.py"}
	for _, game := range games {
		if !slices.Contains(extracted, game) {
			args = append(args, game)
		}
	}
	explained := slices.Collect(strings.Lines(string(output(t, python(t), args...))))
	return slices.DeleteFunc(games, func(game string) bool { return slices.Contains(explained, game) })
}

var comment = regexp.MustCompile(`\{[^}]*\}`)

// commentsIn returns each different comment of a text, whatever its spacing.
func commentsIn(text string) map[string]bool {
	comments := map[string]bool{}
	for _, each := range comment.FindAllString(text, -1) {
		comments[strings.Join(strings.Fields(each), " ")] = true
	}
	return comments
}

func TestAWeeksWorkIsOneCommand(t *testing.T) {
	folder := t.TempDir()
	inputs := []string{corpus.Path(t, "chess/otb"), corpus.Path(t, "chess/annotated")}
	names := runIn(t, folder, append([]string{"players"}, inputs...)...).stdout
	if err := os.WriteFile(filepath.Join(folder, "names.csv"), []byte(names), 0o600); err != nil {
		t.Fatal(err)
	}
	work := strings.Fields("convert --fix --drop-duplicates --rename-players names.csv --classify --sort-by date --to pgn --split-by eco[0:1]")
	first := runIn(t, folder, slices.Concat(work, []string{"--rejects", "bad.pgn", "--into", "once"}, inputs)...)
	summary := strings.ReplaceAll(first.stderr, ",", "")
	written, dropped := countIn(summary, "games written"), countIn(summary, "duplicates dropped")
	if written+dropped+countIn(summary, "rejected") != countIn(summary, "records in") || dropped < 100 {
		t.Errorf("the counts do not add up: %s", summary)
	}

	once := contents(t, filepath.Join(folder, "once"), false)
	all := strings.Join(slices.Collect(maps.Values(once)), "")
	if got := strings.Count(all, "\n[White "); got != written {
		t.Errorf("the files have %d games, not %d", got, written)
	}
	kept := commentsIn(all)
	for each := range commentsIn(runIn(t, folder, append([]string{"convert", "--fix", "--to", "pgn"}, inputs...)...).stdout) {
		if !kept[each] {
			t.Errorf("the comment %.80s is lost", each)
		}
	}

	second := runIn(t, folder, append(work, "--into", "twice", "once")...)
	if second.status != 0 || !maps.Equal(contents(t, filepath.Join(folder, "twice"), false), once) {
		t.Errorf("a second run changes the files, or gives status %d", second.status)
	}
}
