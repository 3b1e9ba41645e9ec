package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An arbiter is a program that runs matches, with what it has been measured at in each round.
type arbiter struct {
	name    string
	command []string
	// seconds has the processor time of each round, and elapsed is the time by the clock of all together.
	seconds []float64
	elapsed time.Duration
	flagged int
}

// raceArbiters has fastchess and Referee each run a match of Stockfish against itself in turn, round after
// round. The command line is the same for both, and the openings are from the corpus's book of two moves.
func (b *bench) raceArbiters(settings string) (fastchess, referee *arbiter, err error) {
	book := filepath.Join(b.scratch, "book.pgn")
	if err := unzipFirst(filepath.Join(b.corpus, "exports", "2moves_v2.pgn.zip"), book); err != nil {
		return nil, nil, err
	}
	fastchess = &arbiter{name: "fastchess", command: []string{filepath.Join(b.peers, "fastchess")}}
	referee = &arbiter{name: "Referee", command: []string{b.referee, "match"}}
	for round := range b.rounds {
		line := fmt.Sprint(strings.ReplaceAll(settings, "-engine", "-engine cmd="+peer("stockfish")),
			" -each option.Hash=1 -recover -pgnout file=games.pgn append=false",
			" -openings file=book.pgn format=pgn order=random -srand ", round)
		for _, a := range []*arbiter{fastchess, referee} {
			began := time.Now()
			printed, seconds, err := runMatch(b.scratch, slices.Concat(a.command, strings.Fields(line)))
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", a.name, err)
			}
			a.seconds = append(a.seconds, seconds)
			a.elapsed += time.Since(began)
			a.flagged += strings.Count(printed, "loses on time")
		}
	}
	return fastchess, referee, nil
}

func unzipFirst(archive, path string) error {
	files, err := zip.OpenReader(archive)
	if err != nil {
		return err
	}
	defer files.Close()
	content, err := fs.ReadFile(files, files.File[0].Name)
	return cmp.Or(err, os.WriteFile(path, content, 0o600))
}

func (a *arbiter) median() float64 { return slices.Sorted(slices.Values(a.seconds))[len(a.seconds)/2] }

// measureArbiter compares the runners' own processor time, in a match whose moves take almost none.
func measureArbiter(b *bench) error {
	fastchess, referee, err := b.raceArbiters("-engine name=A nodes=100 -engine name=B nodes=200 -rounds 100")
	if err != nil {
		return err
	}
	fmt.Println("\nmatch, 200 games of Stockfish at 100 nodes against 200: each runner's median processor time")
	for _, a := range []*arbiter{fastchess, referee} {
		ratio, whole := a.median()/fastchess.median(), a.elapsed.Seconds()/float64(b.rounds)
		fmt.Printf("  %-10s %5.2f s %5.2fx, in a match of %.1f s\n", a.name, a.median(), ratio, whole)
	}
	return nil
}

// countTimeLosses plays a game on every core at a very fast time control. A round takes about a minute.
func countTimeLosses(b *bench) error {
	const settings = "-engine name=A -engine name=B -each tc=0.2+0.002 -rounds 50 -concurrency "
	fastchess, referee, err := b.raceArbiters(settings + strconv.Itoa(runtime.NumCPU()))
	if err != nil {
		return err
	}
	fmt.Printf("\nmatch, %d games of Stockfish at 0.2+0.002, %d at once\n", 100*b.rounds, runtime.NumCPU())
	for _, a := range []*arbiter{fastchess, referee} {
		fmt.Printf("  %-10s %4d lost on time, %5.2f s of its own for 100 games\n", a.name, a.flagged, a.median())
	}
	return nil
}

// runMatch runs a command in a folder, and returns its output and the processor time of its own process.
// The kernel tells that apart from its children's only until the process has been waited for.
func runMatch(dir string, args []string) (printed string, seconds float64, err error) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Stderr = dir, os.Stderr
	output, err := command.StdoutPipe()
	if err != nil {
		return "", 0, err
	}
	if err := command.Start(); err != nil {
		return "", 0, err
	}
	all, _ := io.ReadAll(output) // Wait reports any failure
	var fields []string
	for len(fields) == 0 || fields[0] != "Z" {
		time.Sleep(10 * time.Millisecond)
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", command.Process.Pid))
		if err != nil {
			return "", 0, err
		}
		fields = strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	}
	for _, field := range fields[11:13] { // user and system
		ticks, _ := strconv.ParseFloat(field, 64) // the kernel writes numbers here
		seconds += ticks / 100
	}
	return string(all), seconds, command.Wait()
}
