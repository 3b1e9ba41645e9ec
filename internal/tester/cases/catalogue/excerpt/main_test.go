package main

import (
	"bytes"
	"os"
	"testing"
)

func TestExcerptsAreFresh(t *testing.T) {
	t.Chdir("..")
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(output)
	if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
		t.Errorf("%s is stale: run go generate ./internal/tester/cases/... (error: %v)", output, err)
	}
}

func TestMissingFunctionIsRefused(t *testing.T) {
	t.Chdir("..")
	if text, err := (packages{}).function("grid.Board.gone"); err == nil {
		t.Errorf("found %q", text)
	}
}
