package args

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/engine/child"
)

// quick stands for the flags of a long match between two engines at 10+0.1.
func (l *Line) quick(words []string) error {
	var commands []string
	book := ""
	if err := settings(map[string]value{"cmd": each(&commands), "book": text(&book)})(words); err != nil {
		return err
	}
	if len(commands) != 2 || book == "" {
		return errors.New("it needs cmd=PROGRAM twice, and book=FILE")
	}
	for i, command := range commands {
		name := command
		if commands[0] == commands[1] {
			name += strconv.Itoa(i + 1)
		}
		l.engines = append(l.engines, []string{"cmd=" + command, "name=" + name, "tc=10+0.1"})
	}
	const rest = "order=random -rounds 25000 -games 2 -concurrency -2 -recover " +
		"-draw movenumber=30 movecount=8 score=8 -output format=cutechess"
	return l.read(append([]string{"-openings", "file=" + book}, strings.Fields(rest)...))
}

// concurrency takes 0 for one game on each processor, and -N for N fewer.
func (l *Line) concurrency(word string) error {
	const most = 1024
	err := count(&l.Concurrency, -most, most)(word)
	if l.Concurrency <= 0 {
		l.Concurrency = max(runtime.NumCPU()+l.Concurrency, 1)
	}
	return err
}

// useAffinity takes a list of processors such as 3,5,7-11, or nothing for all of them.
func (l *Line) useAffinity(words []string) error {
	available, err := child.Processors()
	if err != nil || len(words) == 0 {
		l.CPUs = available
		return err
	}
	l.CPUs = nil
	for part := range strings.SplitSeq(strings.Join(words, ","), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		var first, last int
		if count(&first, 0, maxCount)(from) != nil || count(&last, first, maxCount)(to) != nil {
			return fmt.Errorf("%q is not a list of processors such as 3,5,7-11", part)
		}
		for cpu := first; cpu <= last; cpu++ {
			if !slices.Contains(available, cpu) || slices.Contains(l.CPUs, cpu) {
				return fmt.Errorf("processor %d is not available, or is named twice", cpu)
			}
			l.CPUs = append(l.CPUs, cpu)
		}
	}
	return nil
}

func (l *Line) settleCPUs() error {
	if each := l.CPUsPerBoard(); l.CPUs != nil && len(l.CPUs)/l.Concurrency < each {
		const format = "-use-affinity: %d games at once need %d processors each, and there are %d in all"
		return fmt.Errorf(format, l.Concurrency, each, len(l.CPUs))
	}
	return nil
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

func (l *Line) seed(word string) (err error) {
	l.Book.Seeded = true
	l.Book.Seed, err = strconv.ParseUint(word, 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 up", word)
	}
	return nil
}

func (l *Line) draw(words []string) error {
	a := &l.Adjudication
	a.DrawMoves = 1
	return settings(map[string]value{
		"movenumber": count(&a.DrawAfter, 0, maxCount),
		"movecount":  count(&a.DrawMoves, 0, maxCount),
		"score":      count(&a.DrawScore, 0, maxCount),
	})(words)
}

func (l *Line) resign(words []string) error {
	a := &l.Adjudication
	a.ResignMoves = 1
	return settings(map[string]value{
		"movecount": count(&a.ResignMoves, 0, maxCount),
		"score":     count(&a.ResignScore, 0, maxCount),
		"twosided":  boolean(&a.TwoSided),
	})(words)
}
