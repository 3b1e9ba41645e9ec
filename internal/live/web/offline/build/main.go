// Command build compiles the offline scorer to WebAssembly, and writes it into a folder with the loader of the
// same Go release. The same code and Go release always give the same bytes.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	command    = "github.com/referee/referee/internal/live/web/offline/wasm"
	binaryName = "scorer.wasm.gz"
	loaderName = "wasm_exec.js"
	// releaseName is the file that says which release of Go built the others.
	releaseName = "go-release.txt"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: build FOLDER")
	}
	if err := build(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func build(folder string) error {
	binary, err := compile()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = packer.Write(binary)                                     // a buffer takes all
	if err := packer.Close(); err != nil {
		return err
	}
	loader, err := readLoader()
	if err != nil {
		return err
	}
	release, err := goForWasm("env", "GOVERSION")
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, binaryName), packed.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, loaderName), loader, 0o644),
		os.WriteFile(filepath.Join(folder, releaseName), []byte(release+"\n"), 0o644),
	)
}

// readLoader returns Go's script that starts a binary. What passes between the two changes with each release of Go.
func readLoader() ([]byte, error) {
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", loaderName))
}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "referee-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := writeOverlay(scratch)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, "scorer.wasm")
	_, err = goForWasm("build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-pgo=off",
		"-ldflags=-s -w -buildid=", "-o", path, command)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// goForWasm runs the go command with the browser as its target.
func goForWasm(args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}
