package program_test

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/cases/program"
)

// compiled opens what the go command has built of a package.
func compiled(path string) (io.ReadCloser, error) {
	name, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(name)))
}

// Checking types finds nearly all that the compiler would, in a small part of its time.
func TestWrongProgramsAreGo122(t *testing.T) {
	files := token.NewFileSet()
	checker := types.Config{GoVersion: "go1.22", Importer: importer.ForCompiler(files, "gc", compiled)}
	for _, c := range catalogue.All() {
		failure, _ := c.Steps(catalogue.Failure)
		attempt, _ := c.Steps(catalogue.Attempt)
		sources, err := program.Write(c.Entry(catalogue.Repair), nil, failure, attempt)
		if err != nil {
			t.Errorf("%s: %v", c.ID, err)
		}
		for _, source := range sources {
			file, err := parser.ParseFile(files, c.ID, source, parser.SkipObjectResolution)
			if err == nil {
				_, err = checker.Check("main", files, []*ast.File{file}, nil)
			}
			if err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAStepThatWouldActOtherwiseIsRefused(t *testing.T) {
	moves := plain.Chess{}.Entries()[0]
	for step, want := range map[string]string{
		`Legal: func(b *plain.Board, m plain.Move) bool { return !m.EnPassant && plain.Legal(b, m) }`: "only through steps",
		`Legal: func(board *plain.Board, m plain.Move) bool { return true }`:                          "must name",
		`Fifty: func(b *plain.Board, mated bool) bool { return true }`:                                "without the step",
		`Legal: elsewhere`: "replaces no step",
	} {
		source := `package catalogue; var c = Case{ID: "odd", Failure: plain.Chess{` + step + "}}"
		steps, err := program.StepsIn("case.go", []byte(source), "odd", "Failure")
		if err == nil {
			_, err = program.Write(moves, nil, steps)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want %q", step, err, want)
		}
	}
}
