package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
)

// release is the commit whose manual people may have written programs from.
const release = "6d791ca"

var goBlock = regexp.MustCompile("(?ms)^```go\n(.*?)^```")

// programsOf returns the Go programs of a page. The blocks that are only statements make one program together.
func programsOf(page string) (programs []string) {
	var statements string
	for _, block := range goBlock.FindAllStringSubmatch(page, -1) {
		if strings.HasPrefix(block[1], "package main") {
			programs = append(programs, block[1])
		} else {
			statements += "{\n" + block[1] + "}\n"
		}
	}
	imports := ""
	for path := range strings.FieldsSeq("encoding/json fmt log os @chess @chess/laws @chess/pgn @chess/variant @chess/winnable @grid @racket @ruling") {
		if name := filepath.Base(strings.TrimPrefix(path, "@")); regexp.MustCompile(`\b` + name + `\.[A-Z]`).MatchString(statements) {
			imports += fmt.Sprintf("import %q\n", strings.Replace(path, "@", "github.com/referee/referee/", 1))
		}
	}
	return append(programs, "package main\n"+imports+"func main() {\n"+statements+"}\n")
}

// runPrograms returns all that the programs print, given one game of chess.
func runPrograms(t *testing.T, page string) (printed string) {
	for _, program := range programsOf(page) {
		path := filepath.Join(t.TempDir(), "main.go")
		if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
			t.Fatal(err)
		}
		command := exec.CommandContext(t.Context(), "go", "run", path)
		command.Stdin = strings.NewReader("[White \"Lee\"]\n\n1. e4 e5 *\n")
		output, err := command.CombinedOutput()
		if err != nil {
			t.Errorf("%v: %s\nin:\n%s", err, output, program)
		}
		printed += string(output)
	}
	return printed
}

func TestTheManualsProgramsRun(t *testing.T) {
	if printed := runPrograms(t, read(t, root+"/docs/go.md")); !strings.Contains(printed, "true 0-0 40-40") {
		t.Errorf("they print %s", printed)
	}
}

func TestTheReleasedManualsProgramsPrintWhatTheyDid(t *testing.T) {
	page, err := exec.CommandContext(t.Context(), "git", "show", release+":docs/go.md").Output()
	if err != nil {
		corpus.Missing(t, "git, and the history of the repository")
	}
	if got, want := runPrograms(t, string(page)), read(t, "testdata/released/programs.txt"); got != want {
		t.Errorf("they print\n%s\nand the release's printed\n%s", got, want)
	}
}
