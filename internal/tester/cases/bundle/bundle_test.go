package bundle_test

import (
	"archive/zip"
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/bundle"
	"github.com/referee/referee/internal/tester/cases/catalogue"
)

var every = flag.Bool("every", false, "build and run every program of the catalogue, which takes minutes")

func observe(ids ...string) (observations []cases.Observation) {
	for _, id := range ids {
		c, _ := catalogue.Named(id)
		observations = append(observations, cases.Observe(c, time.Now()))
	}
	return observations
}

func zipped(t *testing.T, observations []cases.Observation) []byte {
	var out bytes.Buffer
	if err := bundle.Write(&out, cases.NewExport(observations, 1, 0.25)); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// problems verifies a bundle, and returns all that is said against it.
func problems(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "bundle.zip")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	opened, err := bundle.Open(path)
	if err != nil {
		return err.Error()
	}
	defer opened.Close()
	verified, err := opened.Verify(t.Context(), opened.Cases, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, o := range verified {
		if !o.Verified {
			all = append(all, o.ID+": "+strings.Join(o.Problems, "; "))
		}
	}
	return strings.Join(all, "\n")
}

func TestProgramsDoWhatWasRecorded(t *testing.T) {
	observations := observe("uci-length-unbounded", "castling-right-comes-back", "tiebreak-no-ad", "column-past-the-edge")
	if *every {
		observations = cases.ObserveAll(catalogue.All(), time.Now())
	}
	if said := problems(t, zipped(t, observations)); said != "" {
		t.Error(said)
	}
}

const small = "tictactoe-draw-before-lines"

// Each of these bundles has digests that fit, so only running its programs can show what is wrong.
func TestAFalseRecordIsFound(t *testing.T) {
	edit := func(old, replacement string) func(*cases.Run) {
		return func(run *cases.Run) {
			edited := cases.NewRun(run.Role, strings.Replace(run.Source, old, replacement, 1), "")
			run.Source, run.SHA256 = edited.Source, edited.SHA256
		}
	}
	for want, spoil := range map[string]func(*cases.Run){
		"the failure does not do what was recorded": func(run *cases.Run) { run.Results[0].Actual = []byte(`"O"`) },
		"the failure: it does not build":            edit("func main()", "func main("),
		"does not check the fixtures of variant 1":  edit("check.Gives(check.Expected)", "true"),
	} {
		observations := observe(small)
		spoil(&observations[0].Runs[0])
		observations[0].Digest = observations[0].Sum()
		if said := problems(t, zipped(t, observations)); !strings.Contains(said, want) {
			t.Errorf("got %q, want %q", said, want)
		}
	}
}

// rezipped returns a bundle with a text replaced in one file. If the text is empty, the file is left out.
func rezipped(t *testing.T, data []byte, name, old, replacement string) []byte {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files.File {
		content, _ := fs.ReadFile(files, file.Name)
		if file.Name == name && old == "" {
			continue
		} else if file.Name == name {
			content = bytes.Replace(content, []byte(old), []byte(replacement), 1)
		}
		entry, _ := archive.Create(file.Name)
		_, _ = entry.Write(content)
	}
	_ = archive.Close()
	return out.Bytes()
}

func TestAnAlteredBundleIsRefused(t *testing.T) {
	sound := zipped(t, observe(small))
	for _, row := range [][4]string{
		{small + "/repair/main.go", "return Draw", "return Playing", "repair/main.go is not what catalogue.json records"},
		{small + "/fixtures.jsonl", "XXX", "OOO", "fixtures.jsonl is not what"},
		{small + "/attempt/main.go", "", "", "attempt/main.go: file does not exist"},
		{"catalogue.json", "A full tic-tac-toe", "An empty tic-tac-toe", "does not have the recorded digest"},
		{"catalogue.json", `"variant": 1`, `"variant": 9`, "variants from 1 to 5"},
		{"catalogue.json", `"id": "`, `"id": "../`, "has an id that"},
		{"catalogue.json", `"statement"`, `"other"`, "an earlier Referee wrote it"},
		{"catalogue.json", `"role": "attempt"`, `"role": "repair"`, "does not have a failure, an attempt"},
		{"catalogue.json", "", "", "not a bundle"},
	} {
		if said := problems(t, rezipped(t, sound, row[0], row[1], row[2])); !strings.Contains(said, row[3]) {
			t.Errorf("got %q, want %q", said, row[3])
		}
	}
	if said := problems(t, sound[:len(sound)/2]); !strings.Contains(said, "not a whole zip file") {
		t.Errorf("half a bundle gives %q", said)
	}
}
