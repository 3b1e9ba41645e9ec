package args

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/engine/arbiter/journal"
	"github.com/referee/referee/internal/engine/arbiter/output"
)

// unnamed stands for the path of a file that is asked for without one, until all the flags are read.
const unnamed = "\x00"

// pgnOut takes cutechess-cli's "FILE min fi" as well as fastchess's settings. Only finished games are ever saved.
func (l *Line) pgnOut(words []string) error {
	out, fields := &l.Output, &l.Output.Comment
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "fi" })
	if i := slices.Index(words, "min"); i > 0 {
		words[i] = "min=true"
	}
	notations := map[string]arbiter.Notation{"san": arbiter.SAN, "lan": arbiter.LAN, "uci": arbiter.UCI}
	return file(&out.Games, map[string]value{
		"notation": choice(&out.Notation, notations),
		"min":      boolean(&out.Minimal),
		"nodes":    boolean(&fields.Nodes),
		"seldepth": boolean(&fields.SelDepth),
		"nps":      boolean(&fields.NPS),
		"hashfull": boolean(&fields.HashFull),
		"tbhits":   boolean(&fields.TBHits),
		"pv":       boolean(&fields.PV),
		"timeleft": boolean(&fields.TimeLeft),
		"latency":  boolean(&fields.Latency),
		"match_line": func(word string) error {
			pattern, err := regexp.Compile(word)
			out.Lines = append(out.Lines, pattern)
			return err
		},
	})(words)
}

func (l *Line) log(words []string) error {
	levels := map[string]output.Level{
		"trace": output.Trace, "info": output.Info, "warn": output.Warn, "err": output.Error, "fatal": output.Fatal,
	}
	err := file(&l.Log.File, map[string]value{
		"level":    choice(&l.Log.Level, levels),
		"compress": boolean(&l.Log.Compress),
		"realtime": opposite(&l.Log.Buffered),
		"engine":   boolean(&l.Log.Engines),
	})(words)
	if err == nil && l.Log.File.Path == unnamed {
		return errors.New("it needs file=FILE")
	}
	return err
}

// file is a flag that takes file= and append= besides its own settings. Its first word may be the file alone.
func file(into *journal.File, keys map[string]value) flag {
	return func(words []string) error {
		keys["file"], keys["append"] = text(&into.Path), opposite(&into.Replace)
		into.Path = cmp.Or(into.Path, unnamed)
		if len(words) == 0 {
			return nil
		}
		if !strings.Contains(words[0], "=") {
			words = append([]string{"file=" + words[0]}, words[1:]...)
		}
		return settings(keys)(words)
	}
}

// nameOutputs names a file that was asked for without a name as fastchess does, by the time.
func (l *Line) nameOutputs() {
	name := time.Now().Format("fastchess_20060102_150405")
	for _, output := range []struct {
		file            *journal.File
		flag, extension string
	}{{&l.Output.Games, "-pgnout", ".pgn"}, {&l.Output.Positions, "-epdout", ".epd"}} {
		if output.file.Path == unnamed {
			output.file.Path = name + output.extension
			l.config.saved.Arguments = append(l.config.saved.Arguments, output.flag, "file="+output.file.Path)
		}
	}
}

// checkFiles refuses to write to a file that the match reads.
func (l *Line) checkFiles() error {
	inputs := []string{l.Book.File}
	outputs := []string{l.Output.Games.Path, l.Output.Positions.Path, l.Log.File.Path}
	for _, p := range l.Players {
		inputs = append(inputs, p.Command[0], p.Book)
		outputs = append(outputs, p.Stderr)
	}
	for _, input := range inputs {
		read, err := os.Stat(input)
		if err != nil || !read.Mode().IsRegular() {
			continue
		}
		for _, output := range outputs {
			if written, err := os.Stat(output); err == nil && os.SameFile(read, written) {
				return fmt.Errorf("%s is read by the match, and so cannot also be written to", output)
			}
		}
	}
	return nil
}

// output also takes the format alone, as Referee's other commands do.
func (l *Line) output(words []string) error {
	format := choice(&l.Format, map[string]output.Format{
		"fastchess": output.Fastchess, "text": output.Fastchess,
		"cutechess": output.Cutechess, "jsonl": output.JSONLines,
	})
	return single(func(word string) error { return format(strings.TrimPrefix(word, "format=")) })(words)
}

// debug takes cutechess-cli's "all", which asks for the same as the flag alone.
func (l *Line) debug(word string) error {
	l.Debug = true
	return only("all")(word)
}
