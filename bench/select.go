package main

import (
	"fmt"
	"os"
	"path/filepath"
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
