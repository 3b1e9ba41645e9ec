package arbiter_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/read/files"
)

const book = "1. e4 *\n\n1. d4 *\n\n1. c4 *\n\n1. Nf3 *\n\n1. g3 *\n\n1. b3 *\n\n"

// schedule lists each game's number, players and first move, in the order of the numbers.
func schedule(t *testing.T, path string) string {
	var games []string
	game := regexp.MustCompile(`(?s)\[White "(\w)"\]\n\[Black "(\w)"\].*?MatchGame "(\d+)".*?\n1\. (\w+)`)
	for _, m := range game.FindAllStringSubmatch(readFile(t, path), -1) {
		games = append(games, fmt.Sprintf("%02s:%s%s:%s", m[3], m[1], m[2], m[4]))
	}
	slices.Sort(games)
	return strings.Join(games, " ")
}

func tabulate(t *testing.T, path string, method standings.Method) string {
	table := standings.New(method)
	tally := arbiter.Tally{Table: table, LeftOut: func(err error) { t.Error(err) }}
	if err := tally.Count(t.Context(), files.Find([]string{path}, nil)); err != nil {
		t.Fatal(err)
	}
	return table.Fastchess("")
}

func TestSchedules(t *testing.T) {
	openings := " -maxmoves 1 -openings file=" + file(t, "book.pgn", book)
	for flags, want := range map[string]string{
		"-concurrency 3":                                  "01:AB:e4 02:BA:e4 03:AC:d4 04:CA:d4 05:BC:c4 06:CB:c4",
		"start=6 -tournament gauntlet -noswap":            "01:AB:b3 02:AB:b3 03:AC:e4 04:AC:e4",
		"-tournament gauntlet -seeds 2 -reverse":          "01:BA:e4 02:AB:e4 03:CA:d4 04:AC:d4 05:CB:c4 06:BC:c4",
		"-tournament gauntlet -games 1 -rounds 3 -repeat": "01:AB:e4 02:AC:d4 03:BA:e4 04:CA:d4 05:AB:c4 06:AC:Nf3",
	} {
		games := file(t, "games.pgn", "")
		p := play(t, games, 0, openings+" "+flags, engine("A"), engine("B"), engine("C"))
		if got := schedule(t, games); p.err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", flags, got, p.err, want)
		}
		if got := tabulate(t, games, p.Method); !strings.Contains(p.told.String(), got) {
			t.Errorf("the file gives\n%s\nand the match\n%s", got, &p.told)
		}
	}
}

func TestAnInterruptedMatchResumes(t *testing.T) {
	t.Parallel()
	games := file(t, "games.pgn", "[White \"Lee\"]\n\n1. a3 *")
	flags := "-rounds 6 -concurrency 3 -maxmoves 5 -openings order=random file=" + file(t, "book.pgn", book)
	for _, step := range []struct{ interruptAfter, want int }{{3, 3}, {4, 7}, {0, 12}, {0, 12}} {
		p := play(t, games, step.interruptAfter, flags, engine("A"), engine("B"))
		if p.Played != step.want || errors.Is(p.err, context.Canceled) != (step.interruptAfter > 0) {
			t.Fatalf("%d games are played (%v), want %d", p.Played, p.err, step.want)
		}
	}
	times := map[string]int{}
	for i, game := range strings.Fields(schedule(t, games)) {
		times[game[len("01:AB:"):]]++
		if want := fmt.Sprintf("%02d:%s", i+1, []string{"AB", "BA"}[i%2]); !strings.HasPrefix(game, want) {
			t.Errorf("got %s, want %s", game, want)
		}
	}
	if len(times) != 6 || len(check(t, games)) != 13 {
		t.Errorf("the openings were played %v times in:\n%s", times, readFile(t, games))
	}
	if p := play(t, games, 0, flags+" -each nodes=5", engine("A"), engine("B")); len(p.results) != 12 {
		t.Errorf("a match with other settings played %d games", len(p.results))
	}
}

func TestAGameThatWasPartlyWrittenIsPlayedAgain(t *testing.T) {
	for _, flags := range []string{"-maxmoves 2", "-maxmoves 1 -variant gomoku -each restart=on arg=0,0"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			a, b := engine("A"), engine("B")
			if strings.Contains(flags, "gomoku") {
				a = engine("A", "1,1")
			}
			games := file(t, "games", "")
			play(t, games, 1, flags, a, b)
			first := len(readFile(t, games))
			play(t, games, 0, flags, a, b)
			whole := readFile(t, games)
			end := len(whole)
			for _, size := range []int{3, first + 1, first + 40, (first + end) / 2, end - 30, end - 4} {
				torn := file(t, "games.pgn", whole[:size])
				p := play(t, torn, 0, flags, a, b)
				if p.err != nil || len(check(t, torn)) != 2 || size > first && len(p.results) != 1 {
					t.Errorf("cut at %d: %v, and the file has:\n%s", size, p.err, readFile(t, torn))
				}
			}
		})
	}
}

func TestTheSPRTStopsTheMatch(t *testing.T) {
	t.Parallel()
	games := file(t, "games.pgn", "")
	p := play(t, games, 0, "-rounds 1000 -recover -sprt elo0=0 elo1=200", engine("A"), engine("B", "crash"))
	if p.err != nil || p.Played > 40 || len(check(t, games)) != p.Played ||
		!strings.Contains(p.told.String(), "H1 was accepted") {
		t.Errorf("%v:\n%s", p.err, &p.told)
	}
}

func program(t *testing.T, name string) string { return "cmd=" + corpus.Program(t, name) }

// The report is fastchess's own, for the games in the file.
func TestFastchessGamesGiveItsReport(t *testing.T) {
	const want = `Elo: 22.62 +/- 41.99, nElo: 26.14 +/- 48.15
LOS: 85.63 %, DrawRatio: 45.00 %, PairsRatio: 1.39
Games: 200, Wins: 93, Losses: 80, Draws: 27, Points: 106.5 (53.25 %)
Ptnml(0-2): [14, 9, 45, 14, 18], WL/DD Ratio: 21.50
`
	got := tabulate(t, corpus.Path(t, "engines/fastchess-200.pgn"), standings.Method{})
	if !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestStockfishPlaysTheGamesThatItDidUnderFastchess(t *testing.T) {
	t.Parallel()
	stockfish, games := program(t, "stockfish"), file(t, "games.pgn", "")
	flags := "-each option.Hash=1 -rounds 6 -repeat -openings file=" + corpus.Path(t, "exports/2moves_v2.pgn.zip")
	p := play(t, games, 0, flags,
		[]string{"-engine", stockfish, "name=A", "nodes=1"}, []string{"-engine", stockfish, "name=B", "nodes=50"})
	// What is left is the moves, with their scores and depths, and the closing comments.
	movesIn := func(path string) string {
		left := regexp.MustCompile(`(?m)^\[.*| \d\.\d{3}s`).ReplaceAllString(readFile(t, path), "")
		return strings.Join(strings.Fields(left), " ")
	}
	got, want := movesIn(games), movesIn(corpus.Path(t, "engines/fastchess-200.pgn"))
	if p.err != nil || p.Played != 12 || !strings.HasPrefix(want, got) {
		t.Errorf("%v: got %s", p.err, got)
	}
}

func TestFairyStockfishPlaysEachVariant(t *testing.T) {
	t.Parallel()
	fairy := []string{"-engine", program(t, "fairy-stockfish"), "nodes=200"}
	for variant := range strings.FieldsSeq("fischerandom crazyhouse antichess horde racingkings 3check kingofthehill") {
		games, flags := file(t, "games.pgn", ""), "-srand 1 -variant "+variant
		p := play(t, games, 0, flags, fairy, fairy)
		if p.err != nil || len(check(t, games)) != 2 || strings.Contains(p.told.String(), "Illegal") {
			t.Errorf("%s: %v\n%s", variant, p.err, &p.told)
		}
	}
}

func TestTheExampleEnginePlaysRenju(t *testing.T) {
	t.Parallel()
	binary, games := filepath.Join(t.TempDir(), "gomocup.exe"), file(t, "games.jsonl", "")
	build := exec.Command("go", "build", "-o", binary, "../../../examples/gomocup")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		t.Fatal(err)
	}
	example := []string{"-engine", "cmd=" + binary, "depth=1"}
	openings := file(t, "book.txt", "h8 h9 j10\n0,0, 1,-1, 2,-2\n")
	p := play(t, games, 0, "-variant renju -rounds 2 -openings file="+openings, example, example)
	if p.err != nil || len(check(t, games)) != 4 || strings.Contains(p.told.String(), "Warning") {
		t.Errorf("%v\n%s", p.err, &p.told)
	}
}
