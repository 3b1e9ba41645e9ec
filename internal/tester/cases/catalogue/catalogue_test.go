package catalogue

import (
	"bytes"
	"encoding/json"
	"io/fs"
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
				reply := c.Entry(role).Answer.Ask(row.Input)
				if got := contract.JSON(reply.Actual); !bytes.Equal(got, want) || reply.Panicked != (string(want) == "null") {
					t.Errorf("the %s of %s answers %s with %s, want %s", role, c.ID, row.Input, got, want)
				}
			}
		}
	}
}
