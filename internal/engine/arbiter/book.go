package arbiter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
)

// A Book says where openings come from, and in what order. After the last they start again.
type Book struct {
	// File's format is told from its contents.
	File string
	// Start counts from 1, and Plies is the most that is played of each opening.
	Start, Plies int
	// Random orders the openings by Seed, which is drawn afresh unless Seeded.
	Random, Seeded bool
	Seed           uint64
}

// An opening is a start and some moves from it, with spaces between them.
type opening struct {
	from, play string
	// line is its place in the book, and order its place in the match.
	line  int
	order uint64
}

// A selection keeps the openings that come first in a book's order, in memory that does not grow with the book.
type selection struct {
	Book
	wanted, seen int
	kept         []opening
}

func (s *selection) add(o opening) {
	o.order = uint64(s.seen - (s.Start - 1)) // those before the start come last
	if s.Random {
		o.order = rand.NewPCG(s.Seed, o.order).Uint64()
	}
	s.seen++
	s.kept = append(s.kept, o)
	if len(s.kept)/2 > s.wanted {
		s.trim()
	}
}

func (s *selection) trim() {
	slices.SortFunc(s.kept, func(a, b opening) int { return cmp.Compare(a.order, b.order) })
	s.kept = s.kept[:min(len(s.kept), s.wanted)]
}

// readBook returns the openings in the order of play, as far as the schedule reaches.
// It refuses any invalid record that it reads, and an opening that leaves nothing to play.
func (c *Config) readBook(ctx context.Context) ([]opening, error) {
	s := selection{Book: c.Book, wanted: c.Schedule.openings(len(c.Players))}
	var err error
	switch {
	case c.Book.File != "":
		err = c.readBookFile(ctx, &s)
	case c.Game == "chess960":
		s.Random = true
		for number := range 960 {
			position, _ := chess.Start960(number) // every number below 960 has a position
			s.add(opening{from: position.FEN()})
		}
	default:
		s.add(opening{})
	}
	if err != nil {
		return nil, err
	}
	if s.Start > s.seen {
		return nil, fmt.Errorf("%s has %s, so there is no number %d to start from", c.Book.File, text.Count(s.seen, "opening"), s.Start)
	}
	s.trim()
	for i := range s.kept {
		if err := c.prepare(&s.kept[i]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", c.Book.File, s.kept[i].line, err)
		}
	}
	return s.kept, nil
}

// leastRead is how far a book is checked when the match uses less of it. Some have millions of openings.
const leastRead = 1000

var errEnough = errors.New("the rest of the book is not needed")

func (c *Config) readBookFile(ctx context.Context, s *selection) error {
	sources := pipeline.Find([]string{c.Book.File}, strings.NewReader(""))
	if engine.PlaysGomocup(c.Game) {
		for i := range sources {
			sources[i].Open = withOffsetsAsCells(sources[i].Open, c.boardSize())
		}
	}
	jobs := 1 // which reads least far ahead
	if s.Random {
		jobs = 0
	}
	err := readRecords(ctx, sources, record.Record{Game: c.Game, Rules: c.Rules}, jobs, func(result *read.Result) error {
		record, err := recordOf(result)
		if err != nil {
			return err
		}
		if result.Game != c.Game {
			return fmt.Errorf("%s:%d: this opening is of %s, and the match of %s; see -variant", result.Source, result.Line, result.Game, c.Game)
		}
		s.add(opening{from: record.From, play: record.Play, line: result.Line})
		if !s.Random && s.seen >= s.Start-1+max(s.wanted, leastRead) {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// prepare plays an opening through, and leaves it spelled as engines are told it.
func (c *Config) prepare(o *opening) error {
	moves := strings.Fields(o.play)
	if engine.PlaysGomocup(c.Game) {
		moves = c.cellsOf(o.play)
		if o.from != "" || slices.Contains(moves, "pass") {
			return errors.New("a Gomocup engine can be given an opening only as moves, with no diagram and no pass")
		}
	}
	usual, err := games.Start(record.Record{Game: c.Game, Rules: c.Rules})
	if err != nil {
		return err
	}
	if c.Game == "chess960" {
		o.from = engine.ShredderFEN(o.from)
	} else if o.from == usual.Verdict().State {
		o.from = ""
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
