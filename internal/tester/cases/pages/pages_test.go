package pages_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/pages"
)

func TestSiteHasNoBrokenLink(t *testing.T) {
	var observed []cases.Observation
	for _, id := range []string{"uci-length-unbounded", "undo-keeps-turn", "set-won-six-five", "three-that-makes-five"} {
		c, _ := catalogue.Named(id)
		observed = append(observed, cases.Observe(c, time.Now()))
	}
	folder := t.TempDir()
	if err := pages.Write(folder, cases.NewExport(observed, 1, 0.25)); err != nil {
		t.Fatal(err)
	}
	names, _ := filepath.Glob(filepath.Join(folder, "cases", "*.html"))
	if len(names) != len(observed) {
		t.Errorf("%d pages for %d cases", len(names), len(observed))
	}
	local := regexp.MustCompile(`href="([^":#]+)"`)
	for _, name := range append(names, filepath.Join(folder, "index.html")) {
		page, _ := os.ReadFile(name)
		for _, link := range local.FindAllSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), string(link[1]))); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if bytes.Contains(page, []byte(" && ")) {
			t.Errorf("%s has source that is not escaped", name)
		}
		diff, prose := bytes.LastIndex(page, []byte("source diff")), bytes.Index(page, []byte("<dl>"))
		if prose >= 0 && (diff < 0 || diff > prose) {
			t.Errorf("%s does not show the diffs first", name)
		}
	}
}

func TestASiteReplacesOnlyItsOwnFiles(t *testing.T) {
	c, _ := catalogue.Named("tictactoe-draw-before-lines")
	export, folder := cases.NewExport([]cases.Observation{cases.Observe(c, time.Now())}, 1, 0.25), t.TempDir()
	for range 2 {
		if err := pages.Write(folder, export); err != nil {
			t.Fatal(err)
		}
	}
	const mine = "package main // my repair\n"
	edited := filepath.Join(folder, "cases", c.ID, "failure", "main.go")
	if err := os.WriteFile(edited, []byte(mine), 0o600); err != nil {
		t.Fatal(err)
	}
	err := pages.Write(folder, export)
	if left, _ := os.ReadFile(edited); err == nil || string(left) != mine {
		t.Errorf("an edited program is overwritten (error: %v)", err)
	}
}
