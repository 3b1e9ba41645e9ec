package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"syscall"
	"time"
)

// A bench is what the comparisons share.
type bench struct {
	corpus, peers, scratch, referee string
	rounds                          int
	// chart is the file to draw in, if any.
	chart string
	// against is the commit to compare this tree with.
	against string
}

// A runner is one command in a race.
type runner struct {
	label string
	args  []string
	stdin string
	// cores is a list for taskset; the default is the first core alone.
	cores string
	// discard sends the output to the null device, for a command that writes much.
	discard bool
	// status is the exit status that the command should give.
	status int
}

// A timing is a runner's fastest run, with the most memory that any of its runs took.
// Its seconds are processor time on one core, and time by the clock on several.
type timing struct {
	seconds, peakMB float64
	output          string
}

// race runs the commands in turn, round after round, so that a slow spell falls on all alike.
func (b *bench) race(runners ...runner) ([]timing, error) {
	best := make([]timing, len(runners))
	for round := range b.rounds {
		for i, r := range runners {
			t, err := r.time()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", r.label, err)
			}
			if round > 0 {
				t.seconds, t.peakMB = min(t.seconds, best[i].seconds), max(t.peakMB, best[i].peakMB)
			}
			best[i] = t
		}
	}
	return best, nil
}

func (r runner) time() (timing, error) {
	if r.cores == "" {
		r.cores = "0"
	}
	if err := resetPeakMemory(); err != nil {
		return timing{}, err
	}
	command := exec.Command("taskset", append([]string{"--cpu-list", r.cores}, r.args...)...)
	var output, complaints bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(r.stdin), &complaints
	if !r.discard {
		command.Stdout = &output
	}
	started := time.Now()
	err := command.Run()
	seconds := time.Since(started).Seconds()
	if command.ProcessState == nil {
		return timing{}, err
	} else if status := command.ProcessState.ExitCode(); status != r.status {
		return timing{}, fmt.Errorf("exit status %d: %.500s", status, complaints.String())
	}
	if r.cores == "0" {
		seconds = (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds()
	}
	peakKiB := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	return timing{seconds: seconds, peakMB: float64(peakKiB) * 1024 / 1e6, output: output.String()}, nil
}

// resetPeakMemory lowers this process's peak to what it now needs, since Linux counts a child's peak from its parent's.
func resetPeakMemory() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// compare races the runners over an amount of work, and prints each one's speed
// as a multiple of the first's.
func (b *bench) compare(title string, amount float64, unit string, runners ...runner) ([]timing, error) {
	timings, err := b.race(runners...)
	if err != nil {
		return nil, err
	}
	fmt.Printf("\n%s\n", title)
	for i, t := range timings {
		speed, ratio := amount/t.seconds, timings[0].seconds/t.seconds
		fmt.Printf("  %-40s %8.4f s %9.2f %s/s %8.2fx\n", runners[i].label, t.seconds, speed, unit, ratio)
	}
	return timings, nil
}

func build(binary, folder string, what ...string) error {
	command := exec.Command("go", append([]string{"build", "-o", binary}, what...)...)
	command.Dir, command.Stderr = folder, os.Stderr
	return command.Run()
}

// peer finds a program, also where Debian keeps its games.
func peer(name string) string {
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	return "/usr/games/" + name
}
