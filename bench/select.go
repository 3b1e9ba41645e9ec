package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func compareSelect(b *bench) error {
	path, megabytes, err := b.games("otb", 100)
	if err != nil {
		return err
	}
	const najdorf = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w"
	for _, job := range []struct{ name, flag, criteria, ours, form string }{
		{"position", "-t", `FEN "` + najdorf + ` KQkq - 0 6"`, "--position=" + najdorf, "--to=pgn"},
		{"material", "-z", "1 r1p1 r1", "--material=KRPvKR", "--to=pgn"},
		{"tags", "-t", `WhiteElo >= "2700"`, "--where=rating1 >= 2700", "--as-written"},
	} {
		criteria := filepath.Join(b.scratch, job.name)
		if err := os.WriteFile(criteria, []byte(job.criteria+"\n"), 0o600); err != nil {
			return err
		}
		_, err := b.compare(fmt.Sprintf("select by %s, %.0f MB of otb games", job.name, megabytes), megabytes, "MB",
			runner{label: "pgn-extract " + job.flag, args: []string{peer("pgn-extract"), "-s", "--quiet", job.flag + criteria, path}, discard: true},
			runner{label: "referee convert " + job.form, args: []string{b.referee, "convert", job.form, job.ours, path}, discard: true},
		)
		if err != nil {
			return err
		}
	}
	return nil
}

// compareOpenings names openings and makes a book, with pgn-extract's own list of openings for it.
func compareOpenings(b *bench) error {
	path, megabytes, err := b.games("otb", 50)
	if err != nil {
		return err
	}
	for _, job := range []struct{ name, theirs, ours string }{
		{"naming openings", "-e/usr/share/pgn-extract/eco.pgn", "--to=pgn --classify"},
		{"a book of 8 plies", "--plylimit 8 --fuzzydepth 8 -D", "--to=pgn --plies=8 --drop-duplicates=position"},
	} {
		theirs := slices.Concat([]string{peer("pgn-extract"), "-s", "--quiet"}, strings.Fields(job.theirs), []string{path})
		ours := slices.Concat([]string{b.referee, "convert"}, strings.Fields(job.ours), []string{path})
		_, err := b.compare(fmt.Sprintf("%s, %.0f MB of otb games", job.name, megabytes), megabytes, "MB",
			runner{label: "pgn-extract", args: theirs, discard: true},
			runner{label: "referee convert", args: ours, discard: true},
		)
		if err != nil {
			return err
		}
	}
	return nil
}
