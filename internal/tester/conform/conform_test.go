package conform_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/contract"
)

type change func(*conform.Options)

func quick(o *conform.Options)      { o.Quick = true }
func noFixtures(o *conform.Options) { o.NoFixtures = true }
func uci(o *conform.Options)        { o.UCI = true }

func only(c *contract.Contract) change {
	return func(o *conform.Options) { o.Contracts = []*contract.Contract{c} }
}

func run(t *testing.T, command []string, changes ...change) *conform.Report {
	t.Helper()
	options := conform.Defaults()
	options.Command, options.Count = command, 200
	for _, change := range changes {
		change(&options)
	}
	report, err := conform.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func told(report *conform.Report) string {
	return report.Text(draw.Style{}) + report.Summary(draw.Style{})
}

// says looks for words in a report, however its lines are broken.
func says(report *conform.Report, words string) bool {
	return strings.Contains(strings.Join(strings.Fields(told(report)), " "), strings.Join(strings.Fields(words), " "))
}

// names returns what each finding is put down to, in order of name.
func names(report *conform.Report) string {
	var all []string
	for _, f := range report.Findings {
		if f.Case == nil {
			all = append(all, "unexplained")
		} else {
			all = append(all, fmt.Sprint(f.Case.ID, " ", f.Role))
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), ", ")
}

func TestEveryCaseIsCaughtAndNamed(t *testing.T) {
	for _, c := range catalogue.All() {
		for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
			name := fmt.Sprint(c.ID, " ", role)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				if report := run(t, child("case", c.ID, string(role)), quick, only(c.Contract)); report.Passed() || names(report) != name {
					t.Error(told(report))
				}
			})
		}
	}
}

func TestRightRulesPass(t *testing.T) {
	t.Parallel()
	report := run(t, child("right"), func(o *conform.Options) { o.Count = 20 })
	if !report.Passed() || slices.ContainsFunc(report.Contracts, func(s *conform.Summary) bool { return s.Passed == 0 }) {
		t.Error(told(report))
	}
}

func TestDiagnosis(t *testing.T) {
	for _, row := range []struct {
		child   []string
		changes []change
		want    string
	}{
		{child("no advantage B"), []change{only(contract.TennisGame.Contract)}, "unexplained"},
		// These two give some case's wrong answers, as part of a wider fault.
		{child("always a draw"), []change{quick}, "unexplained"},
		{child("no en passant"), []change{only(contract.ChessMoves.Contract)}, "unexplained"},
		{child("two bugs"), []change{only(contract.ChessMoves.Contract)}, "castling-through-check failure, fen-en-passant-ignored failure"},
		{child("case", "tiebreak-served-in-pairs", "attempt"), []change{noFixtures, only(contract.TennisMatch.Contract)}, "tiebreak-served-in-pairs attempt"},
	} {
		t.Run(row.child[2], func(t *testing.T) {
			t.Parallel()
			if report := run(t, row.child, row.changes...); names(report) != row.want {
				t.Errorf("want %s:\n%s", row.want, told(report))
			}
		})
	}
}

func TestFailuresAreShrunkAndCanBeReplayed(t *testing.T) {
	t.Parallel()
	command := child("case", "promotion-only-to-queen", "attempt")
	found := run(t, command, quick).Findings[0]
	line, _ := contract.ChessMoves.Decode(found.Input)
	if game, err := line.Game(); err != nil || game.Plies() > 0 || game.Position().Occupied().Count() != 4 {
		t.Errorf("%s is not two kings, a pawn and its victim (%v)", found.Input, err)
	}
	replay := run(t, command, only(found.Contract), func(o *conform.Options) { o.Input = found.Input })
	if names(replay) != "promotion-only-to-queen attempt" || replay.Contracts[0].Failed != 1 || replay.Contracts[0].Passed != 0 {
		t.Error(told(replay))
	}
}

func TestStateBetweenRequestsIsPointedOut(t *testing.T) {
	t.Parallel()
	if report := run(t, child("stateful"), quick); len(report.Findings) != 1 || !report.Findings[0].Fickle {
		t.Error(told(report))
	}
}

func TestKeysLeftOutAreNamed(t *testing.T) {
	t.Parallel()
	if report := run(t, child("check alone"), quick); !report.Passed() || !strings.Contains(told(report), "not compared: checkmate, fifty, insufficient, stalemate, threefold") {
		t.Error(told(report))
	}
}

func TestKnownFailures(t *testing.T) {
	t.Parallel()
	known := func(file string) change {
		entries, err := conform.ReadKnown("known.jsonl", strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return func(o *conform.Options) { o.Known = entries }
	}
	adopt := func(command []string) string {
		var file strings.Builder
		if err := run(t, command, quick).WriteKnown(&file); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	bug := child("no advantage B")
	file := adopt(bug)
	for name, row := range map[string]struct {
		command     []string
		file, shown string
		passes      bool
	}{
		"with more inputs":  {bug, "\ufeff# why\r\n\r\n" + file, "(1 known)", true},
		"mended":            {child("noisy"), file, "known.jsonl:1: this known failure no longer fails", false},
		"wrong another way": {bug, strings.Replace(file, `"actual":"deuce"`, `"actual":"0-0"`, 1), "(1 unexplained)", false},
		"another case":      {bug, strings.Replace(file, `"case":null`, `"case":"a-narrower-bug"`, 1), "FAIL tennis-game", false},
		"a crash":           {child("crash"), `{"contract":"tennis-game","input":"ABABAB"}`, "the process crashes", false},
	} {
		report := run(t, row.command, known(row.file), only(contract.TennisGame.Contract), func(o *conform.Options) { o.Quick, o.Restarts = !row.passes, 3 })
		if report.Passed() != row.passes || !strings.Contains(told(report), row.shown) {
			t.Errorf("%s:\n%s", name, told(report))
		}
	}
	for _, bad := range []string{`{`, `[]`, `{"contract":"go","input":1}`, `{"contract":"tictactoe","input":["X"]}`} {
		if _, err := conform.ReadKnown("k", strings.NewReader("\n"+bad)); err == nil || !strings.HasPrefix(err.Error(), "k:2: ") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestOutputsForPrograms(t *testing.T) {
	t.Parallel()
	report := run(t, child("crash"), quick, func(o *conform.Options) { o.Restarts = 3 })
	var lines, document strings.Builder
	if report.WriteJSONLines(&lines) != nil || report.WriteJUnit(&document) != nil {
		t.Fatal("could not write")
	}
	var line map[string]any
	if err := json.Unmarshal([]byte(lines.String()), &line); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"contract": "tennis-game", "expected": "deuce", "actual": nil, "case": nil, "kind": "crash"} {
		if got, ok := line[key]; !ok || got != want {
			t.Errorf("%s is %v in %s", key, got, lines.String())
		}
	}
	var junit struct {
		Errors  int      `xml:"errors,attr"`
		Skipped int      `xml:"skipped,attr"`
		Texts   []string `xml:"testsuite>testcase>error"`
	}
	if err := xml.Unmarshal([]byte(document.String()), &junit); err != nil || junit.Errors != 1 || junit.Skipped != len(contract.All())-1 || !strings.Contains(junit.Texts[0], "exit status 3") {
		t.Errorf("%v:\n%s", err, document.String())
	}
}

func program(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	corpus.Missing(t, names[0])
	return ""
}

// This also holds the move lists of the catalogue's fixtures to another implementation.
func TestStockfishPasses(t *testing.T) {
	t.Parallel()
	if report := run(t, []string{program(t, "stockfish", "/usr/games/stockfish")}, uci); !report.Passed() || report.Contracts[0].Perfts == 0 {
		t.Error(told(report))
	}
}

func TestExampleAdaptersPass(t *testing.T) {
	const folder = "../../../examples/adapters/"
	for language, command := range map[string]func(*testing.T) []string{
		"Python":     func(t *testing.T) []string { return []string{program(t, "python3"), folder + "adapter.py"} },
		"JavaScript": func(t *testing.T) []string { return []string{program(t, "node"), folder + "adapter.mjs"} },
		"Go": func(t *testing.T) []string {
			binary := filepath.Join(t.TempDir(), "adapter.exe")
			if output, err := exec.Command(program(t, "go"), "build", "-o", binary, folder+"go").CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			return []string{binary}
		},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if report := run(t, command(t), quick); !report.Passed() {
				t.Error(told(report))
			}
		})
	}
}
