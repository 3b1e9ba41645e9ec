package arbiter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
)

// A Match is ready to be played, from its start or from where it stopped.
type Match struct {
	Config
	// File holds the games. If none was asked for, it is removed once the match is finished.
	File string
	// Played counts the games that are saved, and in the Table, of the Total.
	Played, Total int
	Table         *standings.Table
	// Warnings are about the settings.
	Warnings []string

	id        string
	kind      games.Game
	openings  []opening
	journal   *journal
	positions *os.File
	// saved has the numbers of the games that an earlier run finished.
	saved map[int]bool
	// tried has the seats whose processes showed that the engines work. They go on to play.
	tried []seat

	// mutex guards what changes during play, and makes an observer's calls one at a time.
	mutex sync.Mutex
	// assigned is the number of the last game that was given to a board.
	assigned int
}

// Open reads the games so far and the book, and tries each engine. Nothing is played.
// The context must last until the match is closed.
func Open(ctx context.Context, config Config) (*Match, error) {
	m := &Match{Config: config, Total: config.Schedule.Total(len(config.Players)), Table: standings.New(config.Method), id: config.identity(), saved: map[int]bool{}}
	m.Table.Lead = m.Players[0].Name
	if err := m.open(ctx); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *Match) open(ctx context.Context) (err error) {
	if _, err := games.Start(record.Record{Game: m.Game, Rules: m.Rules}); err != nil {
		return err
	}
	m.kind, _ = games.Named(m.Game)
	jsonLines, extension := m.kind.Family != games.Chess, ".pgn"
	if jsonLines {
		extension = ".jsonl"
	}
	m.File = cmp.Or(m.Output.Games, "referee-match-"+m.id+extension)
	m.journal, err = openJournal(m.File, jsonLines)
	if err != nil {
		return err
	}
	if !m.Book.Seeded {
		m.Book.Seed = uint64(rand.Uint32())
	}
	if err := m.resume(ctx); err != nil {
		return err
	}
	m.openings, err = m.readBook(ctx)
	if err != nil {
		return err
	}
	if m.Output.Positions != "" {
		m.positions, err = os.OpenFile(m.Output.Positions, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
	}
	return m.tryEngines(ctx)
}

func (m *Match) tryEngines(ctx context.Context) error {
	m.tried = m.emptySeats()
	for i := range m.tried {
		s := &m.tried[i]
		if err := s.start(ctx); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
		if err := s.newGame(m.Game, m.Rules); err != nil {
			cause, stderr := s.breakDown(err)
			if stderr != "" {
				cause += "; it last said " + engine.Quote(stderr[strings.LastIndexByte(stderr, '\n')+1:])
			}
			return cmp.Or(ctx.Err(), fmt.Errorf("%s cannot start a game of %s: %s", s.Name, m.Game, cause))
		}
		for _, option := range s.Options {
			if uci, ok := s.engine.(*engine.UCI); ok && !uci.Has(option.Name) {
				m.Warnings = append(m.Warnings, fmt.Sprintf("%s has no option %s, so that is not set", s.Name, option.Name))
			}
		}
		if i >= 2 {
			s.leave()
		}
	}
	return nil
}

func (m *Match) emptySeats() []seat {
	seats := make([]seat, len(m.Players))
	for i := range seats {
		seats[i].Player = &m.Players[i]
	}
	return seats
}

// Finished reports whether every game is played, or the SPRT is decided.
func (m *Match) Finished() bool {
	test := m.Table.Test()
	return m.Played == m.Total || test != nil && test.Accepted != ""
}

// Close ends the engines, and closes the files.
func (m *Match) Close() (err error) {
	for i := range m.tried {
		m.tried[i].leave()
	}
	if m.positions != nil {
		err = m.positions.Close()
	}
	if m.journal != nil {
		err = errors.Join(err, m.journal.close())
		if m.Output.Games == "" && m.Finished() || m.journal.lock != nil && m.journal.size == 0 {
			err = errors.Join(err, os.Remove(m.File))
		}
	}
	return err
}
