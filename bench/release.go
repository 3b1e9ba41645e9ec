package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// released builds the commit to compare with, once.
func (b *bench) released() (binary string, err error) {
	binary, source := filepath.Join(b.scratch, "referee-released"), filepath.Join(b.scratch, "released")
	if _, err := os.Stat(binary); err == nil {
		return binary, nil
	}
	if err := shell(`mkdir "$1" && git -C .. archive "$0" | tar -x -C "$1"`, b.against, source); err != nil {
		return "", err
	}
	return binary, build(binary, source, "./cmd/referee")
}

// shell runs a script, with the arguments as $0, $1 and so on.
func shell(script string, args ...string) error {
	if out, err := exec.Command("sh", slices.Concat([]string{"-c", script}, args)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

// compareRelease times the same commands of that commit and of this tree.
func compareRelease(b *bench) error {
	old, err := b.released()
	if err != nil {
		return err
	}
	both := func(args ...string) []runner {
		return []runner{
			{label: b.against, args: slices.Concat([]string{old}, args), discard: true},
			{label: "this tree", args: slices.Concat([]string{b.referee}, args), discard: true},
		}
	}
	often := *b
	often.rounds *= 20
	if _, err := often.compare("start-up", 1, "runs", both("--version")...); err != nil {
		return err
	}
	for _, set := range b.gameSets() {
		path, megabytes, err := set.write(100)
		if err != nil {
			return err
		}
		for _, job := range []string{"check", "convert --to pgn", "convert --to jsonl"} {
			title := fmt.Sprintf("%s, %.0f MB of %s games", job, megabytes, set.name)
			if _, err := b.compare(title, megabytes, "MB", both(append(strings.Fields(job), path)...)...); err != nil {
				return err
			}
		}
	}
	return nil
}
