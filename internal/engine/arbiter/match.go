package arbiter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync"

	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/engine/arbiter/journal"
	"github.com/referee/referee/internal/engine/arbiter/standings"
	"github.com/referee/referee/internal/engine/polyglot"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
)

// A Match is ready to be played, from its start or from where it stopped.
type Match struct {
	Config
	// File holds the games. If none was asked for, it is removed once the match is finished.
	// It is empty only for a worker that saves no games.
	File string
	// Played counts the games that have been played, of the Total.
	Played, Total int
	Table         *standings.Table
	// Engines has a profile for each of the Players.
	Engines []Profile
	// Faults has the options that an engine does not take. Notes has anything else that the user should know.
	Faults []Fault
	Notes  []string

	id               string
	kind             games.Game
	openings         []opening
	games, positions *journal.Journal
	// stderr and books have the players' open files, by their paths.
	stderr map[string]*journal.Shared
	books  map[string]*polyglot.Book
	// saved has the numbers of the games that an earlier run finished.
	saved map[int]bool
	// tried has the seats on which the engines were tried before the match. The first board reuses their processes.
	tried []seat

	// mutex guards what changes during play, and makes an observer's calls one at a time.
	mutex sync.Mutex
	// assigned is the number of the last game that was given to a board.
	assigned int
}

// A Profile is what a UCI engine says of itself, with the values that two of its options have in play.
type Profile struct{ Name, Author, Threads, Hash string }

// Open tries each engine, and reads the games so far and the book. Nothing is played.
// The context must last until the match is closed.
func Open(ctx context.Context, config Config) (*Match, error) {
	m := &Match{
		Config: config,
		Total:  config.Schedule.Total(len(config.Players)),
		Table:  standings.New(config.Method),
		stderr: map[string]*journal.Shared{},
		books:  map[string]*polyglot.Book{},
		saved:  map[int]bool{},
	}
	m.Table.Lead = m.Players[0].Name
	// Each board holds one of the Go runtime's processors while it waits for a move, so other work needs one more.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), m.Concurrency+1))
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
	if err := m.openPlayersFiles(); err != nil {
		return err
	}
	id := m.newIdentity()
	if err := m.tryEngines(ctx, id); err != nil {
		return err
	}
	m.id = id.String()
	if !m.Book.Seeded {
		m.Book.Seed = uint64(rand.Uint32())
	}
	if err := m.openOutputs(); err != nil {
		return err
	}
	if err := m.resume(ctx, id.released); err != nil {
		return err
	}
	if m.openings, err = m.readBook(ctx); err != nil {
		return err
	}
	// This comes last, so that a match which cannot be played replaces no file.
	return errors.Join(m.games.Prepare(), m.positions.Prepare())
}

func (m *Match) isChess() bool { return m.kind.Family == games.Chess }

func (m *Match) openPlayersFiles() error {
	for _, p := range m.Players {
		if p.Stderr != "" && m.stderr[p.Stderr] == nil {
			opened, err := journal.OpenShared(journal.File{Path: p.Stderr}, journal.Anything)
			if err != nil {
				return err
			}
			m.stderr[p.Stderr] = opened
		}
		if p.Book != "" && m.books[p.Book] == nil {
			opened, err := polyglot.Open(p.Book)
			if err != nil {
				return err
			}
			m.books[p.Book] = opened
		}
	}
	return nil
}

// tryEngines readies each engine for a game, and adds the files that it then uses to the match's identity.
func (m *Match) tryEngines(ctx context.Context, id *identity) error {
	m.tried = m.seatsAt(1)
	m.Engines = make([]Profile, len(m.Players))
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
		if uci, ok := s.engine.(*engine.UCI); ok {
			m.Engines[i] = Profile{uci.Name, uci.Author, uci.Value("Threads"), uci.Value("Hash")}
			m.Faults = append(m.Faults, optionFaults(s.Player, uci)...)
		}
		if !id.addEngine(s) && !m.Worker {
			const note = "%s is a script, and this system does not tell what it runs, so the match cannot be resumed"
			m.Notes = append(m.Notes, fmt.Sprintf(note, s.Name))
		}
		if i >= 2 { // the first game is between the first two players
			s.leave()
		}
	}
	return nil
}

// temporaryFile names the file that holds a match's games when none was asked for.
func (m *Match) temporaryFile(id string) string {
	if m.isChess() {
		return "referee-match-" + id + ".pgn"
	}
	return "referee-match-" + id + ".jsonl"
}

func (m *Match) openOutputs() (err error) {
	file, format := m.Output.Games, journal.JSONLines
	if m.isChess() {
		format = journal.PGN
	}
	if file.Path == "" && !m.Worker {
		file = journal.File{Path: m.temporaryFile(m.id), Replace: m.Afresh}
	}
	if m.File = file.Path; m.File != "" {
		if m.games, err = journal.Open(file, format); err != nil {
			return err
		}
	}
	if m.Output.Positions.Path != "" {
		m.positions, err = journal.Open(m.Output.Positions, journal.EPD)
	}
	return err
}

// Finished reports whether every game is played, or the SPRT is decided.
func (m *Match) Finished() bool {
	test := m.Table.Test()
	return m.Played >= m.Total || test != nil && test.Accepted != ""
}

// Close ends the engines, and closes the files.
func (m *Match) Close() error {
	for i := range m.tried {
		m.tried[i].leave()
	}
	for _, book := range m.books {
		book.Close()
	}
	errs := []error{m.positions.Close(), m.games.Close()}
	for _, file := range m.stderr {
		errs = append(errs, file.Close())
	}
	if m.games != nil && m.games.Size() > 0 && m.Output.Games.Path == "" && m.Finished() {
		errs = append(errs, os.Remove(m.File))
	}
	return errors.Join(errs...)
}
