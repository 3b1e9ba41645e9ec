package conform_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/referee/referee/internal/tester/conform"
	"github.com/referee/referee/internal/tester/conform/starter"
	"github.com/referee/referee/internal/tester/contract"
)

// Each starter is given the one line that answers chess-fen where there are no moves, and declares a convention.
func TestStartersRun(t *testing.T) {
	for language, row := range map[string]struct{ file, body, declaration, tool string }{
		"python":     {"a.py", `return None if moves or game != "chess" else fen`, `CONVENTIONS = ["no-check-marks"]`, "python3"},
		"javascript": {"a.mjs", `return moves.length || game !== "chess" ? undefined : fen;`, `conventions = ["no-check-marks"]`, "node"},
		"go":         {"a.go", `if len(input.Moves) == 0 && input.Game == "" { return input.FEN, nil }; return nil, errors.ErrUnsupported`, `conventions = []string{"no-check-marks"}`, "go"},
		"rust":       {"a.rs", `(moves.is_empty() && game == "chess").then(|| format!("{fen:?}"))`, `CONVENTIONS: &[&str] = &["no-check-marks"]`, "rustc"},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			var source strings.Builder
			if err := starter.Write(&source, language, contract.All()); err != nil {
				t.Fatal(err)
			}
			filled := regexp.MustCompile(`(?is)( chess_?fen\(.*?)(return None|return undefined;|return nil, errors.ErrUnsupported|None)`).FindStringSubmatchIndex(source.String())
			code := source.String()[:filled[3]] + row.body + source.String()[filled[1]:]
			code = regexp.MustCompile(`(?i)conventions( = \[\]| \[\]string|: &\[&str\] = &\[\])`).ReplaceAllLiteralString(code, row.declaration)
			path := filepath.Join(t.TempDir(), row.file)
			if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
				t.Fatal(err)
			}
			command := []string{program(t, row.tool), path}
			if build := map[string][]string{"go": {"build"}, "rust": {"--edition=2021", "-Dwarnings"}}[language]; build != nil {
				if output, err := exec.Command(command[0], append(build, "-o", path+".exe", path)...).CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, output)
				}
				command = []string{path + ".exe"}
			}
			report := run(t, command, func(o *conform.Options) { o.Count = 100 })
			if !report.Passed() || len(report.Conventions) != 1 || report.Recognised != nil {
				t.Error(told(report))
			}
		})
	}
}
