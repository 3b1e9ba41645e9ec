package args

import (
	"errors"
	"slices"
	"strings"

	"github.com/referee/referee/internal/engine/arbiter/output"
)

func (l *Line) repeat(words []string) error {
	l.Schedule.Repeat = 2
	if len(words) == 0 {
		return nil
	}
	return single(count(&l.Schedule.Repeat, 1, maxCount))(words)
}

func (l *Line) openings(words []string) error {
	book := &l.Book
	err := settings(map[string]value{
		"file":   text(&book.File),
		"format": only("pgn", "epd", "txt"),
		"order":  choice(&book.Random, map[string]bool{"sequential": false, "random": true}),
		"plies":  count(&book.Plies, 0, maxCount),
		"start":  count(&book.Start, 1, maxCount),
	})(words)
	if err == nil && book.File == "" {
		return errors.New("it needs file=FILE")
	}
	return err
}

func (l *Line) draw(words []string) error {
	a := &l.Adjudication
	a.DrawMoves = 1
	return settings(map[string]value{
		"movenumber": count(&a.DrawAfter, 0, maxCount), "movecount": count(&a.DrawMoves, 0, maxCount), "score": count(&a.DrawScore, 0, maxCount),
	})(words)
}

func (l *Line) resign(words []string) error {
	a := &l.Adjudication
	a.ResignMoves = 1
	return settings(map[string]value{
		"movecount": count(&a.ResignMoves, 0, maxCount), "score": count(&a.ResignScore, 0, maxCount), "twosided": boolean(&a.TwoSided),
	})(words)
}

// pgnOut takes cutechess-cli's "FILE min fi" as well as fastchess's settings. Only finished games are ever saved.
func (l *Line) pgnOut(words []string) error {
	out := &l.Output
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "fi" })
	if i := slices.Index(words, "min"); i > 0 {
		words[i] = "min=true"
	}
	err := fileFirst(settings(map[string]value{
		"file": text(&out.Games), "min": boolean(&out.Bare), "nodes": boolean(&out.Nodes), "timeleft": boolean(&out.TimeLeft),
		"notation": only("san"), "append": only("true"),
	}))(words)
	if err == nil && out.Games == "" {
		return errors.New("it needs file=FILE")
	}
	return err
}

// fileFirst lets a flag's first word be the file, with no "file=".
func fileFirst(read flag) flag {
	return func(words []string) error {
		if len(words) > 0 && !strings.Contains(words[0], "=") {
			words = append([]string{"file=" + words[0]}, words[1:]...)
		}
		return read(words)
	}
}

// output also takes the format alone, as Referee's other commands do.
func (l *Line) output(words []string) error {
	format := choice(&l.Format, map[string]output.Format{
		"fastchess": output.Fastchess, "text": output.Fastchess, "cutechess": output.Cutechess, "jsonl": output.JSONLines,
	})
	return single(func(word string) error { return format(strings.TrimPrefix(word, "format=")) })(words)
}

func (l *Line) scoreboard(words []string) error {
	l.Scoreboard = "127.0.0.1:8080"
	if len(words) == 0 {
		return nil
	}
	return settings(map[string]value{"addr": text(&l.Scoreboard)})(words)
}
