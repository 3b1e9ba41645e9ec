package referee_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/referee/referee"

// A package may import those of its own layer and of the layers before. One that is
// not listed stands with the nearest folder above it that is.
var layers = []string{
	"ruling internal/lazy internal/swar internal/text internal/scoreline internal/corpus internal/write/disk",
	"chess racket grid",
	"internal/anychess internal/record",
	"internal/play",
	"internal/play/games",
	"internal/pgn chess/pgn",
	"internal/play/judge internal/draw",
	"internal/read",
	"internal/pipeline internal/write",
	"internal/report .",
	"internal/convert internal/tester/contract",
	"internal/tester/cases internal/engine/child",
	"internal/engine",
	"internal/tester/conform internal/tester/cases/grade internal/engine/arbiter",
	"internal/live",
	"internal/cli",
	"cmd examples",
}

func layerOf(pkg string) int {
	for {
		layer := slices.IndexFunc(layers, func(names string) bool { return slices.Contains(strings.Fields(names), pkg) })
		slash := strings.LastIndexByte(pkg, '/')
		if layer >= 0 || slash < 0 {
			return layer
		}
		pkg = pkg[:slash]
	}
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.ReplaceAll(string(listing), module+" ", module+"/. ")) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], module+"/")
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		isRules, runsOnDevice := layerOf(pkg) == layerOf("chess"), layerOf(pkg) >= layerOf("chess") && layerOf(pkg) <= layerOf("internal/play/games")
		for _, path := range fields[1:] {
			imported, isOurs := strings.CutPrefix(path, module+"/")
			family, _, _ := strings.Cut(pkg, "/")
			switch {
			case isOurs && layerOf(imported) > layerOf(pkg):
				t.Errorf("%s imports %s, which stands above it", pkg, imported)
			case isOurs && isRules && layerOf(imported) == layerOf(pkg) && !strings.HasPrefix(imported, family):
				t.Errorf("%s imports %s, which is of another family", pkg, imported)
			case runsOnDevice && pkg != "internal/record" && slices.Contains([]string{"os", "time", "net", "net/http", "regexp", "encoding/json"}, path):
				t.Errorf("%s imports %s, but the rules do no I/O and must stay light", pkg, path)
			}
		}
	}
}

var changesAFile = regexp.MustCompile(`\b(os|ioutil)\.(Create|CreateTemp|OpenFile|WriteFile|Rename|Truncate|Link|CopyFS)\b`)

func TestOnlyOnePackageWritesFiles(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f",
		`{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`, "./cmd/referee").Output()
	if err != nil {
		t.Fatal(err)
	}
	writers := 0
	for line := range strings.Lines(string(listing)) {
		path := filepath.ToSlash(strings.TrimSpace(line))
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		switch call := changesAFile.Find(source); {
		case call == nil:
		case strings.Contains(path, "/internal/write/disk/"), strings.Contains(path, "/internal/live/store/"):
			writers++
		default:
			t.Errorf("%s calls %s: use internal/write/disk", path, call)
		}
	}
	if writers == 0 {
		t.Error("the search found nothing, even where files are written")
	}
}
