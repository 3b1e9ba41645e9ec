package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
)

const committed = "../../static/scorer"

// got ends the test if a call has failed, and otherwise gives its result.
func got[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestCommittedScorerIsFresh(t *testing.T) {
	read := func(name string) []byte { return got(os.ReadFile(filepath.Join(committed, name)))(t) }
	if release := strings.TrimSpace(string(read(releaseName))); release != got(goForWasm("env", "GOVERSION"))(t) {
		corpus.Missing(t, release+", which built the scorer: use it, or run go generate ./internal/live/web")
	}
	binary := got(io.ReadAll(got(gzip.NewReader(bytes.NewReader(read(binaryName))))(t)))(t)
	if !bytes.Equal(binary, got(compile())(t)) {
		t.Error("the WebAssembly scorer is not what its sources compile to: run go generate ./internal/live/web")
	}
	if !bytes.Equal(read(loaderName), got(readLoader())(t)) {
		t.Error("the scorer's loader is not that of this release of Go: run go generate ./internal/live/web")
	}
}

func TestCommittedScorerIsSmall(t *testing.T) {
	info, err := os.Stat(filepath.Join(committed, binaryName))
	if err != nil {
		t.Fatal(err)
	}
	if info.Size() > 1_500_000 {
		t.Errorf("the scorer takes %d bytes, which is over 1.5 MB", info.Size())
	}
}

func TestOnlyCodeChangesTheBinary(t *testing.T) {
	bare := func(source string) string { return string(got(bareCode([]byte(source)))(t)) }
	plain := bare("package p\nvar target = max(7, 8)\n")
	if bare("// Doc.\r\npackage p\r\n\r\nvar target  = max(7,\r\n8) // points\r\n") != plain {
		t.Error("comments, spacing or line endings change what is compiled")
	}
	if bare("package p\nvar target = max(7, 10)\n") == plain {
		t.Error("a new value leaves what is compiled as it was")
	}
}
