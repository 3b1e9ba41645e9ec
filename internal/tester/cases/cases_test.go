package cases_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/cases/pages"
	"github.com/referee/referee/internal/tester/contract"
)

var observed = cases.ObserveAll(catalogue.All(), time.Now())

func TestEveryCaseIsVerifiedWithAStableDigest(t *testing.T) {
	later := cases.ObserveAll(catalogue.All(), time.Now().Add(time.Hour))
	for i, o := range observed {
		if !o.Verified {
			t.Errorf("%s: %v", o.ID, o.Problems)
		}
		if later[i].Digest != o.Digest || later[i].Observed.Equal(o.Observed) {
			t.Errorf("%s: digest %s at %v, then %s at %v", o.ID, o.Digest, o.Observed, later[i].Digest, later[i].Observed)
		}
	}
}

func TestVerificationCanFail(t *testing.T) {
	sound, _ := catalogue.Named("tictactoe-draw-before-lines")
	for want, spoil := range map[string]func(*catalogue.Case){
		"the failure passes":          func(c *catalogue.Case) { c.Failure = contract.Own() },
		"the unsuccessful fix passes": func(c *catalogue.Case) { c.Attempt = contract.Own() },
		"answer alike":                func(c *catalogue.Case) { c.Attempt = c.Failure },
		"no fixtures":                 func(c *catalogue.Case) { c.Variants = nil },
		"has no excerpt":              func(c *catalogue.Case) { c.Rules = []string{"grid.gone"} },
		"the repair fails": func(c *catalogue.Case) {
			c.Variants = [][]catalogue.Fixture{{{Name: "wrong", Input: c.Variants[0][0].Input, Expected: json.RawMessage(`"O"`)}}}
		},
	} {
		spoilt := *sound
		spoil(&spoilt)
		o := cases.Observe(&spoilt, time.Now())
		if o.Verified || !strings.Contains(strings.Join(o.Problems, "\n"), want) {
			t.Errorf("verified %v with the problems %q, want %q", o.Verified, o.Problems, want)
		}
		if o.Digest == cases.Observe(sound, time.Now()).Digest {
			t.Errorf("%s: the digest did not change", want)
		}
	}
}

func TestSplitKeepsGroupsWhole(t *testing.T) {
	splits := map[string]bool{}
	for seed := range uint64(50) {
		share := []float64{0.001, 0.25, 0.999}[seed%3]
		parts, count, split := map[string]cases.Part{}, map[cases.Part]int{}, ""
		again := cases.NewExport(observed, seed, share)
		for i, o := range cases.NewExport(observed, seed, share).Cases {
			if part, ok := parts[o.Group]; ok && part != o.Split || again.Cases[i].Split != o.Split {
				t.Fatalf("seed %d parts the group %s, or deals it anew", seed, o.Group)
			}
			parts[o.Group] = o.Split
			count[o.Split]++
			split += string(o.Split)
		}
		if count[cases.Train] == 0 || count[cases.Test] == 0 {
			t.Errorf("seed %d with share %v gives %v", seed, share, count)
		}
		splits[split] = true
	}
	if len(splits) < 10 {
		t.Errorf("50 seeds give only %d splits", len(splits))
	}
}

func TestBundleHoldsTheSourcesThatWereHashed(t *testing.T) {
	export := cases.NewExport(observed, 1, 0.25)
	var bundle bytes.Buffer
	if err := export.WriteZip(&bundle); err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(bundle.Bytes()), int64(bundle.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range export.Cases {
		folder := fmt.Sprintf("%s/%s/", o.Split, o.ID)
		for _, run := range o.Runs {
			if source, err := fs.ReadFile(files, folder+string(run.Role)+".go"); err != nil || fmt.Sprintf("%x", sha256.Sum256(source)) != run.SHA256 {
				t.Errorf("%s%s.go does not have its SHA-256 (%v)", folder, run.Role, err)
			}
		}
		if fixtures, _ := fs.ReadFile(files, folder+"fixtures.jsonl"); bytes.Count(fixtures, []byte("\n")) != len(o.Fixtures) {
			t.Errorf("%sfixtures.jsonl does not have %d lines", folder, len(o.Fixtures))
		}
	}
}

func TestSiteHasNoBrokenLink(t *testing.T) {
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
		if bytes.Contains(page, []byte("<<7")) {
			t.Errorf("%s has source that is not escaped", name)
		}
	}
}
