package bundle

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/tester/cases"
)

// FuzzIndex holds that any index which opens can be reported on, and that a bundle with no programs is never whole.
func FuzzIndex(f *testing.F) {
	const run = `"source":"package main","results":[{"actual":"X","outcome":"pass"}],"exits":[0]`
	f.Add([]byte(`{"seed":1,"cases":[{"id":"a","statement":"b","digest":"0123456789abcdef",` +
		`"fixtures":[{"variant":1,"name":"c","input":["XXX"],"expected":"X"}],"implementations":[` +
		`{"role":"failure",` + run + `},{"role":"attempt",` + run + `},{"role":"repair",` + run + `}]}]}`))
	path := filepath.Join(f.TempDir(), "bundle.zip")
	f.Fuzz(func(t *testing.T, data []byte) {
		var zipped bytes.Buffer
		archive := zip.NewWriter(&zipped)
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: index})
		_, _ = entry.Write(data)
		_ = archive.Close()
		if err := os.WriteFile(path, zipped.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		opened, err := Open(path)
		if err != nil {
			return
		}
		defer opened.Close()
		for _, o := range opened.Cases {
			if len(o.Variants()) != cases.Variants || opened.alteredIn(o) == nil {
				t.Fatalf("%s is taken as a whole case", data)
			}
			o.Digest = o.Sum()
			cases.Verification([]cases.Observation{o}, draw.Style{})
		}
	})
}
