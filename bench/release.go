package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// release is the commit that speeds are held to.
const release = "6d791ca"

// released builds that commit, once.
func (b *bench) released() (binary string, err error) {
	binary, source := filepath.Join(b.scratch, "referee-"+release), filepath.Join(b.scratch, release)
	if _, err := os.Stat(binary); err == nil {
		return binary, nil
	}
	if out, err := exec.Command("sh", "-c", `mkdir "$1" && git -C .. archive "$0" | tar -x -C "$1"`, release, source).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return binary, build(binary, source, "./cmd/referee")
}

// compareRelease also times this tree without its assembly, as other processors run it.
func compareRelease(b *bench) error {
	old, err := b.released()
	if err != nil {
		return err
	}
	portable := filepath.Join(b.scratch, "referee-portable")
	if err := build(portable, "..", "-tags", "purego", "./cmd/referee"); err != nil {
		return err
	}
	for _, folder := range gameFolders {
		path, megabytes, err := b.games(folder, 100)
		if err != nil {
			return err
		}
		var check float64
		for _, job := range []string{"check", "convert --to pgn", "convert --to uci", "convert --to jsonl"} {
			run := func(label, binary string) runner {
				return runner{label: label, args: append(append([]string{binary}, strings.Fields(job)...), path), discard: true}
			}
			runners := []runner{run(release, old), run("this tree", b.referee)}
			if job == "check" {
				runners = append(runners, run("this tree, with no assembly", portable))
			}
			t, err := b.compare(fmt.Sprintf("%s, %.0f MB of %s games", job, megabytes, folder), megabytes, "MB", runners...)
			if err != nil {
				return err
			}
			if job == "check" {
				check = t[1].seconds
				if err := compareLarge(b, old, folder); err != nil {
					return err
				}
			} else {
				fmt.Printf("  it takes %.1fx the time of check\n", t[1].seconds/check)
			}
		}
	}
	return nil
}

// compareLarge checks enough games for start-up not to count.
func compareLarge(b *bench, old, folder string) error {
	path, megabytes, err := b.games(folder, 500)
	if err != nil {
		return err
	}
	_, err = b.compare(fmt.Sprintf("check, %.0f MB of %s games", megabytes, folder), megabytes, "MB",
		runner{label: release, args: []string{old, "check", path}}, runner{label: "this tree", args: []string{b.referee, "check", path}})
	return errors.Join(err, os.Remove(path))
}

// compareFrames checks a file that is packed as Lichess packs its dumps. The games are repeated, so others
// stand between the copies to put them further apart than zstd's window of 8 MiB.
func compareFrames(b *bench) error {
	old, err := b.released()
	if err != nil {
		return err
	}
	const (
		copies = 8
		script = `for i in $(seq $2); do for f in "$1"/lichess/*.pgn "$1"/otb/twic*.pgn; do cat "$f"; echo; echo; done; done > "$0" &&
			pzstd -q -19 -o "$0.once" "$0" && for i in $(seq $2); do cat "$0.once"; done > "$0.zst"`
	)
	path := filepath.Join(b.scratch, "frames.pgn")
	if out, err := exec.Command("sh", "-c", script, path, filepath.Join(b.corpus, "chess"), strconv.Itoa(copies)).CombinedOutput(); err != nil {
		return fmt.Errorf("pzstd: %w: %s", err, out)
	}
	once, err := os.Stat(path)
	if err != nil {
		return err
	}
	megabytes := copies * float64(once.Size()) / 1e6
	check := []string{b.referee, "check", path + ".zst"}
	t, err := b.compare(fmt.Sprintf("check, %.0f MB of lichess games in frames", megabytes), megabytes, "MB",
		runner{label: "one core", args: check}, runner{label: "two cores", args: check, cores: "0,1"},
		runner{label: release + " on two cores", args: []string{old, "check", path + ".zst"}, cores: "0,1"})
	if err == nil {
		fmt.Printf("  peak memory: %.0f MB and %.0f MB\n", t[0].peakMB, t[1].peakMB)
	}
	return err
}
