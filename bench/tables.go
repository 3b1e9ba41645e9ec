package main

import (
	"fmt"
	"os"
	"slices"
)

// compareTables times tables of moves against the release's default one, and then measures their memory.
func compareTables(b *bench) error {
	old, err := b.released()
	if err != nil {
		return err
	}
	const chosen = "id,event,uci,clock,eval"
	table := func(binary, form string, rest ...string) []string {
		return slices.Concat([]string{binary, "convert", "--to", form, "--rows", "events"}, rest)
	}
	path, megabytes, err := b.games("lichess", 100)
	if err != nil {
		return err
	}
	for _, form := range []string{"parquet", "csv"} {
		_, err := b.compare(fmt.Sprintf("a table of moves as %s, %.0f MB of lichess games", form, megabytes), megabytes, "MB",
			runner{label: b.against + ", default columns", args: table(old, form, path), discard: true},
			runner{label: "default columns", args: table(b.referee, form, path), discard: true},
			runner{label: chosen, args: table(b.referee, form, "--columns", chosen, path), discard: true},
		)
		if err != nil {
			return err
		}
	}
	for _, size := range []float64{100, 1000} {
		path, megabytes, err := b.games("lichess", size)
		if err != nil {
			return err
		}
		t, err := runner{args: table(b.referee, "parquet", path), cores: "0,1", discard: true}.time()
		if err != nil {
			return err
		}
		fmt.Printf("  Parquet of %.0f MB on two cores takes %.0f MB of memory\n", megabytes, t.peakMB)
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}
