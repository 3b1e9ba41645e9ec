package catalogue

import (
	"bytes"
	"encoding/json"
	"go/format"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/referee/referee/internal/tester/contract"
)

func TestCasesAreComplete(t *testing.T) {
	id := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	seen := map[string]bool{}
	for _, c := range All() {
		if !id.MatchString(c.ID) || seen[c.ID] {
			t.Errorf("the id %q is ill formed or taken", c.ID)
		}
		seen[c.ID] = true
		fields := reflect.ValueOf(*c)
		for i := range fields.NumField() {
			if name := fields.Type().Field(i).Name; name != "Reference" && fields.Field(i).IsZero() {
				t.Errorf("%s has no %s", c.ID, name)
			}
		}
		if _, err := os.Stat("case_" + strings.ReplaceAll(c.ID, "-", "_") + ".go"); err != nil {
			t.Errorf("%s is not in a file of its name: %v", c.ID, err)
		}
	}
}

func TestSourcesAreWholeGo(t *testing.T) {
	for _, c := range All() {
		for _, role := range Roles {
			source, err := c.Source(role)
			if err != nil {
				t.Error(err)
			} else if _, err := format.Source([]byte(source)); err != nil || !strings.Contains(source, "func ") {
				t.Errorf("the %s of %s is not Go with a function in it (%v):\n%s", role, c.ID, err, source)
			}
		}
	}
}

func TestSourceFollowsCalls(t *testing.T) {
	c, _ := Named("rally-unknown-skipped")
	failure, _ := c.Source(Failure)
	attempt, _ := c.Source(Attempt)
	if strings.Contains(failure, "validateAllFirst") || !strings.Contains(attempt, "func skipUnknownPoints") {
		t.Errorf("failure:\n%s\nattempt:\n%s", failure, attempt)
	}
}

// The files of recorded fixtures also say what the wrong code must answer, with null for a crash.
func TestRecordedAnswersAreReproduced(t *testing.T) {
	names, _ := fs.Glob(files, "case_*.jsonl")
	if len(names) < 3 {
		t.Fatalf("found only %v", names)
	}
	for _, name := range names {
		c, err := Named(strings.NewReplacer("case_", "", ".jsonl", "", "_", "-").Replace(name))
		if err != nil {
			t.Fatal(err)
		}
		data, _ := files.ReadFile(name)
		for line := range bytes.Lines(data) {
			var row struct{ Input, Expected, Failure, Attempt json.RawMessage }
			if err := json.Unmarshal(line, &row); err != nil {
				t.Fatal(err)
			}
			for role, want := range map[Role]json.RawMessage{Failure: row.Failure, Attempt: row.Attempt, Repair: row.Expected} {
				if got := answerOrNull(c.Implementation(role)[c.Contract.Name], row.Input); got != string(want) {
					t.Errorf("the %s of %s answers %s with %s, want %s", role, c.ID, row.Input, got, want)
				}
			}
		}
	}
}

func answerOrNull(implementation contract.Func, input json.RawMessage) (answer string) {
	defer func() {
		if recover() != nil {
			answer = "null"
		}
	}()
	got, err := implementation(input)
	if err != nil {
		return err.Error()
	}
	return string(got)
}
