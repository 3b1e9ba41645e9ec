//go:build unix

package main

import (
	"bytes"
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	ossignal "os/signal"

	"os/exec"
)

func TestASignalLeavesTheFolderAsItWas(t *testing.T) {
	games := bytes.Repeat([]byte("[Event \"Open\"]\n\n1. e4 e5 2. Nf3 {a comment} *\n\n"), 40_000)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		for _, flags := range []string{"--out old.pgn --rejects bad.pgn",
			"--out old.pgn --sort-by date --drop-duplicates", "--split 999 --into ."} {
			if signal == syscall.SIGHUP && ossignal.Ignored(signal) {
				continue // the tests run under nohup, and so would the command
			}
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, "old.pgn"), games[:49], 0o600); err != nil {
				t.Fatal(err)
			}
			before := contents(t, folder, true)
			command := exec.CommandContext(t.Context(), "referee", strings.Fields("convert --to pgn "+flags)...)
			command.Dir = folder
			input, err := command.StdinPipe()
			if err = cmp.Or(err, command.Start()); err != nil {
				t.Fatal(err)
			}
			// The pipe holds far less than this, so the command is at work when the write returns.
			if _, err := input.Write(games); err != nil {
				t.Fatal(err)
			}
			if err := command.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			_ = command.Wait() // its status is looked at below
			if after := contents(t, folder, true); command.ProcessState.ExitCode() != 130 ||
				!maps.Equal(after, before) {
				t.Errorf("%s after %s: %v, and the folder has %v", flags, signal, command.ProcessState,
					slices.Collect(maps.Keys(after)))
			}
		}
	}
}

func TestAFullDiskLeavesTheFolderAsItWas(t *testing.T) {
	folder := t.TempDir()
	saveSamples(t, filepath.Join(folder, "old.pgn"), newSamples(t, rand.New(rand.NewPCG(1, 1)), 3, "chess"))
	saveSamples(t, filepath.Join(folder, "in.pgn"), newSamples(t, rand.New(rand.NewPCG(2, 2)), 200, "chess"))
	before := contents(t, folder, true)
	for _, flags := range []string{"--out old.pgn --rejects bad.pgn", "--out old.pgn --drop-duplicates",
		"--out new.pgn.gz", "--split 100 --into ."} {
		command := exec.CommandContext(t.Context(), "sh", "-c",
			"ulimit -f 8; exec referee convert --to pgn in.pgn "+flags)
		command.Dir = folder
		said, _ := command.CombinedOutput()
		if !bytes.Contains(said, []byte("file too large")) || command.ProcessState.ExitCode() != 2 ||
			!maps.Equal(contents(t, folder, true), before) {
			t.Errorf("%s: %v, or the folder has changed: %s", flags, command.ProcessState, said[max(len(said)-200, 0):])
		}
	}
}
