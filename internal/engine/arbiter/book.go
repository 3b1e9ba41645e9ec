package arbiter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// A Book says where openings come from, and in what order. After the last they start again.
type Book struct {
	// File's format is told from its contents.
	File string
	// Start counts from 1, in the order of play. Plies is the most that is played of each opening.
	Start, Plies int
	// Random shuffles the openings by Seed, which is drawn afresh unless Seeded.
	Random, Seeded bool
	Seed           uint64
}

// An opening is a start and some moves from it, with spaces between them.
type opening struct {
	from, play string
	// line is where the book has it.
	line int
}

// readBook returns the openings in the order of play, as far as the schedule reaches.
// It refuses any invalid record that it reads, and an opening that leaves nothing to play.
func (c *Config) readBook(ctx context.Context) (openings []opening, err error) {
	switch wanted := c.Schedule.openings(len(c.Players)); {
	case c.Book.File != "":
		if openings, err = c.readPlainBook(ctx, wanted); errors.Is(err, errNotPlain) {
			openings, err = c.readOpenings(ctx, wanted)
		}
	case c.Game == "chess960":
		for _, number := range (Book{Start: 1, Random: true, Seed: c.Book.Seed}).places(960, wanted) {
			position, _ := chess.Start960(number) // every number below 960 has a position
			openings = append(openings, opening{from: position.FEN()})
		}
	default:
		openings = []opening{{}}
	}
	if err != nil {
		return nil, err
	}
	for i := range openings {
		if err := c.prepare(&openings[i]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", c.Book.File, openings[i].line, err)
		}
	}
	return openings, nil
}

// placesIn refuses a start beyond the end of a book that is read in its own order.
// A distributed test counts on from worker to worker, and so goes round again.
func (c *Config) placesIn(size, wanted int) ([]int, error) {
	if b := c.Book; size == 0 || b.Start > size && !b.Random && !c.Worker {
		const format = "%s has %s, so there is no number %d to start from"
		return nil, fmt.Errorf(format, b.File, text.Count(size, "opening"), b.Start)
	}
	return c.Book.places(size, wanted), nil
}

const (
	// leastChecked is how far a book is checked when the match uses less of it.
	leastChecked = 1000
	// maxBook bounds the memory for the openings of a book that is read record by record.
	maxBook         = 1 << 30
	openingOverhead = 64
)

var errEnough = errors.New("the rest of the book is not needed")

// readOpenings returns the wanted openings of a book in any format. It reads all of one that is to be shuffled.
func (c *Config) readOpenings(ctx context.Context, wanted int) ([]opening, error) {
	sources := files.Find([]string{c.Book.File}, strings.NewReader(""))
	if engine.PlaysGomocup(c.Game) {
		for i := range sources {
			sources[i].Open = withOffsetsAsCells(sources[i].Open, c.boardSize())
		}
	}
	var all []opening
	held := 0
	err := readRecords(ctx, sources, c.defaults(), keepMoves, func(result *read.Result, game *record.Record) error {
		o, err := c.openingOf(result, game, result.Source, result.Line)
		all = append(all, o)
		held += len(o.from) + len(o.play) + openingOverhead
		switch {
		case err != nil:
			return err
		case held > maxBook:
			return fmt.Errorf("%s: its openings take more than the limit of %d MiB", c.Book.File, maxBook>>20)
		case !c.Book.Random && len(all) >= c.Book.Start-1+max(wanted, leastChecked):
			return errEnough
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return nil, err
	}
	places, err := c.placesIn(len(all), wanted)
	openings := make([]opening, len(places))
	for i, place := range places {
		openings[i] = all[place]
	}
	return openings, err
}

// defaults says what a book's records are of, where they do not.
func (c *Config) defaults() record.Record { return record.Record{Game: c.Game, Rules: c.Rules} }

// openingOf refuses a record that is invalid, or of another game. The error names the file and line that are given.
func (c *Config) openingOf(result *read.Result, game *record.Record, file string, line int) (opening, error) {
	if fault := errorIn(result); fault != nil {
		linesIn := max(fault.Line-result.Line, 0)
		return opening{}, fmt.Errorf("%s:%d: %w", file, line+linesIn, fault)
	}
	if result.Game != c.Game {
		const format = "%s:%d: this opening is of %s, and the match of %s; see -variant"
		return opening{}, fmt.Errorf(format, file, line, result.Game, c.Game)
	}
	return opening{from: game.From, play: game.Play, line: line}, nil
}

// prepare plays an opening through, and spells it as engines are told it.
func (c *Config) prepare(o *opening) error {
	moves := strings.Fields(o.play)
	if engine.PlaysGomocup(c.Game) {
		moves = c.cellsOf(o.play)
		if o.from != "" || slices.Contains(moves, "pass") {
			return errors.New("a Gomocup engine can be given an opening only as moves, with no diagram and no pass")
		}
	}
	if c.Game == "chess960" {
		o.from = engine.ShredderFEN(o.from)
	}
	g, err := games.Start(record.Record{Game: c.Game, Rules: c.Rules, From: o.from})
	if err != nil {
		return err
	}
	moves = moves[:min(len(moves), c.Book.Plies)]
	for i, move := range moves {
		moves[i], err = g.Play(move)
		if err != nil {
			return err
		}
	}
	if outcome := g.Outcome(); outcome.Over() {
		return fmt.Errorf("after this opening the game is over: %s", outcome)
	}
	o.play = strings.Join(moves, " ")
	return nil
}
