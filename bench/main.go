// Bench runs Referee beside its peers on the corpus, and prints the ratios.
// It needs Linux, for taskset. From this folder:
//
//	REFEREE_CORPUS=/path/to/corpus REFEREE_PEERS=/path/to/peers go run . [FLAGS] [COMPARISON...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// A comparison prints its own figures. Each has a file, and a row here.
type comparison struct {
	name string
	run  func(*bench) error
}

var comparisons = []comparison{
	{"check", compareCheck},
	{"portable", comparePortable},
	{"packed", comparePacked},
	{"corentings", compareCorentings},
	{"large", measureLarge},
	{"perft", comparePerft},
	{"variants", compareVariants},
	{"convert", compareConvert},
	{"select", compareSelect},
	{"openings", compareOpenings},
	{"tables", compareTables},
	{"release", compareRelease},
	{"tods", compareTODS},
	{"rally-memory", measureRallyMemory},
	{"arbiter", measureArbiter},
	{"clocks", countTimeLosses},
	{"catch", measureCatchRate},
	{"published", testPublished},
}

func main() {
	var b bench
	flag.IntVar(&b.rounds, "rounds", 5, "how many times to run each command; the fastest run counts")
	flag.StringVar(&b.chart, "chart", "", "where the check comparison draws its speeds, as SVG")
	flag.StringVar(&b.against, "against", "6d791ca", "the commit that the release and tables comparisons build")
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(comparisons, func(c comparison) bool { return c.name == name }) {
			return fmt.Errorf("there is no comparison called %q", name)
		}
	}
	b.corpus, b.peers = os.Getenv("REFEREE_CORPUS"), os.Getenv("REFEREE_PEERS")
	if b.corpus == "" || b.peers == "" {
		return errors.New("set REFEREE_CORPUS to the corpus, and REFEREE_PEERS to the folder of shakmaty and fastchess")
	}
	scratch, err := os.MkdirTemp("", "referee-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	b.scratch, b.referee = scratch, filepath.Join(scratch, "referee")
	if err := build(b.referee, "..", "./cmd/referee"); err != nil {
		return err
	}
	for _, c := range comparisons {
		if len(names) == 0 || slices.Contains(names, c.name) {
			if err := c.run(b); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	return nil
}
