package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var gameFolders = []string{"otb", "lichess"}

func (b *bench) shakmaty(path string) runner {
	return runner{label: "shakmaty", args: []string{filepath.Join(b.peers, "shakmaty-validate"), path}, discard: true}
}

func compareCheck(b *bench) error {
	var speeds chart
	for _, set := range b.gameSets() {
		path, megabytes, err := set.write(100)
		if err != nil {
			return err
		}
		title := fmt.Sprintf("check, %.0f MB of %s games", megabytes, set.name)
		check := runner{label: "referee check", args: []string{b.referee, "check", path}}
		jsonl := runner{label: "with --output jsonl", args: append(slices.Clone(check.args), "--output=jsonl"), discard: true}
		t, err := b.compare(title, megabytes, "MB", b.shakmaty(path), check, jsonl)
		if err != nil {
			return err
		}
		fmt.Printf("  %s\n", lastLine(t[1].output))
		if !slices.Contains(gameFolders, set.name) {
			continue
		}
		once := *b
		once.rounds = 1
		extract := runner{label: "pgn-extract -r -s --quiet", args: []string{peer("pgn-extract"), "-r", "-s", "--quiet", path}}
		slow, err := once.compare(title+", one round", megabytes, "MB", extract, check)
		if err != nil {
			return err
		}
		speeds = append(speeds, group{set.name + " games", []bar{
			{"shakmaty", megabytes / t[0].seconds},
			{"pgn-extract", megabytes / slow[0].seconds},
			{"referee check", megabytes / t[1].seconds},
		}})
	}
	if b.chart == "" {
		return nil
	}
	return speeds.write(b.chart)
}

// comparePortable times this tree without its assembly, as other processors run it, and with older vectors.
func comparePortable(b *bench) error {
	portable := filepath.Join(b.scratch, "referee-portable")
	if err := build(portable, "..", "-tags", "purego", "./cmd/referee"); err != nil {
		return err
	}
	for _, folder := range gameFolders {
		path, megabytes, err := b.games(folder, 100)
		if err != nil {
			return err
		}
		_, err = b.compare(fmt.Sprintf("check, %.0f MB of %s games", megabytes, folder), megabytes, "MB",
			b.shakmaty(path),
			runner{label: "referee check", args: []string{b.referee, "check", path}},
			runner{label: "with no AVX-512", args: []string{"env", "GODEBUG=cpu.avx512bw=off", b.referee, "check", path}},
			runner{label: "with no assembly", args: []string{portable, "check", path}},
		)
		if err != nil {
			return err
		}
	}
	return nil
}

// comparePacked checks a file that is packed in frames, as Lichess packs its dumps. The games are repeated,
// so others stand between the copies to put them further apart than zstd's window.
func comparePacked(b *bench) error {
	const script = `for i in 1 2 3 4 5 6 7 8; do cat "$1"/lichess/*.pgn "$1"/otb/twic*.pgn; echo; echo; done > "$0" &&
		pzstd -q -12 -o "$0.once" "$0" && cat "$0.once" "$0.once" "$0.once" "$0.once" > "$0.zst"`
	path := filepath.Join(b.scratch, "frames.pgn")
	if err := shell(script, path, filepath.Join(b.corpus, "chess")); err != nil {
		return err
	}
	once, err := os.Stat(path)
	if err != nil {
		return err
	}
	megabytes, check := 4*float64(once.Size())/1e6, []string{b.referee, "check", path + ".zst"}
	t, err := b.compare(fmt.Sprintf("check, %.0f MB of lichess games in .zst", megabytes), megabytes, "MB",
		runner{label: "zstd -dc", args: []string{"zstd", "-dc", path + ".zst"}, discard: true},
		runner{label: "referee check", args: check},
		runner{label: "on two cores", args: check, cores: "0,1"},
	)
	if err == nil {
		fmt.Printf("  peak memory: %.0f MB on one core, and %.0f MB on two\n", t[1].peakMB, t[2].peakMB)
	}
	return err
}

// compareCorentings uses less data, since that library would take minutes over 100 MB.
func compareCorentings(b *bench) error {
	library := filepath.Join(b.scratch, "corentings")
	if err := build(library, ".", "./corentings"); err != nil {
		return err
	}
	once := *b
	once.rounds = 1
	for _, folder := range gameFolders {
		path, megabytes, err := b.games(folder, 1)
		if err != nil {
			return err
		}
		t, err := once.compare(fmt.Sprintf("check, %.0f MB of %s games, one round", megabytes, folder), megabytes, "MB",
			runner{label: "corentings/chess", args: []string{library, path}},
			runner{label: "referee check", args: []string{b.referee, "check", path}},
		)
		if err != nil {
			return err
		}
		fmt.Printf("  corentings/chess: %s\n  referee: %s\n", lastLine(t[0].output), lastLine(t[1].output))
	}
	return nil
}

// measureLarge gives the gain from a second core, and the memory that a run takes.
func measureLarge(b *bench) error {
	for _, folder := range gameFolders {
		for _, size := range []float64{100, 1000} {
			path, megabytes, err := b.games(folder, size)
			if err != nil {
				return err
			}
			check := []string{b.referee, "check", path}
			t, err := b.compare(fmt.Sprintf("check, %.0f MB of %s games", megabytes, folder), megabytes, "MB",
				runner{label: "one core", args: check}, runner{label: "two cores", args: check, cores: "0,1"})
			if err := errors.Join(err, os.Remove(path)); err != nil {
				return err
			}
			fmt.Printf("  peak memory on two cores: %.0f MB\n", t[1].peakMB)
		}
	}
	tiny := filepath.Join(b.scratch, "tiny.pgn")
	if err := os.WriteFile(tiny, bytes.Repeat([]byte("1. e4 *\n"), 2_000_000), 0o600); err != nil {
		return err
	}
	t, err := runner{args: []string{b.referee, "check", "--output", "jsonl", tiny}, cores: "0,1", discard: true}.time()
	fmt.Printf("\npeak memory for two million games of one move: %.0f MB\n", t.peakMB)
	return err
}

func comparePerft(b *bench) error {
	for _, test := range []struct {
		name, fen    string
		depth, nodes int
	}{
		{"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324},
		{"Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690},
		{"a rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7, 178_633_661},
	} {
		stockfish := []string{peer("stockfish")}
		t, err := b.compare(fmt.Sprintf("perft %d from %s", test.depth, test.name), float64(test.nodes)/1e6, "Mnodes",
			runner{label: "stockfish", args: stockfish, stdin: fmt.Sprintf("position fen %s\ngo perft %d\n", test.fen, test.depth)},
			runner{label: "referee perft", args: []string{b.referee, "perft", "--from", test.fen, fmt.Sprint(test.depth)}},
		)
		if err != nil {
			return err
		}
		if nodes := fmt.Sprint(test.nodes); !strings.HasSuffix(lastLine(t[0].output), " "+nodes) || lastLine(t[1].output) != nodes {
			return fmt.Errorf("the counts are %q and %q, not %s", lastLine(t[0].output), lastLine(t[1].output), nodes)
		}
		idle, err := b.race(runner{label: "stockfish", args: stockfish, stdin: "go perft 1\n"})
		if err != nil {
			return err
		}
		ratio := (t[0].seconds - idle[0].seconds) / t[1].seconds
		fmt.Printf("  %.2fx without the %.3f s that Stockfish takes to start\n", ratio, idle[0].seconds)
	}
	return nil
}

func compareConvert(b *bench) error {
	for _, folder := range gameFolders {
		path, megabytes, err := b.games(folder, 30)
		if err != nil {
			return err
		}
		for _, job := range []struct{ to, peerFormat string }{{"pgn", "-Wsan"}, {"uci", "-Wuci"}} {
			theirs := []string{peer("pgn-extract"), "-s", "--quiet", job.peerFormat, path}
			ours := []string{b.referee, "convert", "--to", job.to, path}
			_, err := b.compare(fmt.Sprintf("convert to %s, %.0f MB of %s games", job.to, megabytes, folder), megabytes, "MB",
				runner{label: "pgn-extract -s --quiet " + job.peerFormat, args: theirs, discard: true},
				runner{label: "referee convert --to " + job.to, args: ours, discard: true},
			)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func lastLine(output string) string {
	output = strings.TrimSpace(output)
	return output[strings.LastIndexByte(output, '\n')+1:]
}
