package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// compareTODS scores every match in pbp notation. The peer takes most of a
// minute, so it runs once.
func compareTODS(b *bench) error {
	files, err := b.racketFiles("tennis-matches/*.csv")
	if err != nil {
		return err
	}
	install := exec.Command("npm", "install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir, install.Stderr = "tods", os.Stderr
	if install.Run() != nil {
		return errors.New("npm could not install the peer, which needs Node 22")
	}
	tods, err := runner{args: append([]string{"node", filepath.Join("tods", "score.js")}, files...)}.time()
	if err != nil {
		return err
	}
	var points float64
	if _, err := fmt.Sscan(tods.output, &points); err != nil {
		return fmt.Errorf("the peer's count of points: %w", err)
	}
	// Nine of the matches are invalid.
	runners := []runner{
		{label: "referee check", args: append([]string{b.referee, "check"}, files...), status: 1},
		{label: "referee check --output jsonl", args: append([]string{b.referee, "check", "--output", "jsonl"}, files...), status: 1, discard: true},
	}
	t, err := b.race(runners...)
	if err != nil {
		return err
	}
	fmt.Printf("\ncheck, %.1f million points of tennis\n", points/1e6)
	row := func(label string, seconds float64) {
		fmt.Printf("  %-40s %7.3f s %9.2f Mpoints/s %8.2fx\n", label, seconds, points/1e6/seconds, tods.seconds/seconds)
	}
	row("tods-competition-factory", tods.seconds)
	for i, r := range runners {
		row(r.label, t[i].seconds)
	}
	fmt.Printf("  tods-competition-factory: %s\n  referee: %s\n", lastLine(tods.output), lastLine(t[0].output))
	return nil
}

// measureRallyMemory checks one file of each kind, and then the same ten times over.
func measureRallyMemory(b *bench) error {
	fmt.Println("\npeak memory, two cores")
	for _, pattern := range []string{"tennis-matches/*.csv", "tennis-points/*-points-mixed.csv"} {
		files, err := b.racketFiles(pattern)
		if err != nil {
			return err
		}
		for _, copies := range []int{1, 10} {
			path := filepath.Join(b.scratch, "rallies.csv")
			megabytes, err := joinCopies(path, files, copies)
			if err != nil {
				return err
			}
			t, err := runner{args: []string{b.referee, "check", "--output", "jsonl", path}, cores: "0,1", discard: true, status: 1}.time()
			if err != nil {
				return err
			}
			fmt.Printf("  %5.0f MB of %s: %.1f MB\n", megabytes, filepath.Dir(pattern), t.peakMB)
		}
	}
	return nil
}

func (b *bench) racketFiles(pattern string) ([]string, error) {
	files, _ := filepath.Glob(filepath.Join(b.corpus, "racket", pattern))
	if len(files) == 0 {
		return nil, fmt.Errorf("the corpus has no racket/%s", pattern)
	}
	return files, nil
}

// joinCopies writes the files' rows under one header, over and over. Each copy's
// ids have a prefix of their own, so that its matches are new ones.
func joinCopies(path string, files []string, copies int) (megabytes float64, err error) {
	file, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	out := bufio.NewWriter(file)
	for n := range copies * len(files) {
		source, err := os.Open(files[n%len(files)])
		if err != nil {
			return 0, errors.Join(err, file.Close())
		}
		lines := bufio.NewScanner(source)
		lines.Scan()
		if n == 0 {
			fmt.Fprintln(out, lines.Text())
		}
		for lines.Scan() {
			written, _ := fmt.Fprintf(out, "%d.%s\n", n, lines.Bytes()) // Flush reports a failure
			megabytes += float64(written) / 1e6
		}
		if err := errors.Join(lines.Err(), source.Close()); err != nil {
			return 0, errors.Join(err, file.Close())
		}
	}
	return megabytes, errors.Join(out.Flush(), file.Close())
}
