package arbiter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/referee/referee/internal/record"
)

// An Observer is told how a match goes, one call at a time. It may read the match during a call.
type Observer interface {
	Started(number int, players [2]string)
	// Finished comes once the game is saved and counted.
	Finished(*Result)
}

// A Display shows the game that starts on a board, counted from 1. It returns the function
// to which that game's events are passed, the opening's moves among them. No clock runs meanwhile.
type Display func(board int, start record.Record) (show func(event string))

// The reasons for which a match stops early, once the game is saved.
var (
	ErrBreakdown = errors.New("an engine has broken down")
	ErrStrict    = errors.New("there has been a warning")
)

var errFinished = errors.New("the match is finished")

// Run plays the games that are left, until the match is finished or the context ends.
// Games that are then still in play count for nothing. The display may be nil.
func (m *Match) Run(ctx context.Context, observer Observer, display Display) error {
	if m.Finished() {
		return nil
	}
	if m.Strict && len(m.Faults) > 0 {
		return ErrStrict
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	for _, s := range m.tried {
		if process := s.process; process != nil { // it was started under the wider context
			context.AfterFunc(ctx, process.Abort)
		}
	}
	var boards sync.WaitGroup
	for i := range min(m.Concurrency, m.Total-m.Played) {
		b := board{Match: m, number: i + 1, seats: m.seatsAt(i + 1), observer: observer, display: display}
		if i == 0 {
			b.seats = m.tried
		}
		boards.Go(func() {
			if err := b.playAll(ctx); err != nil {
				stop(err)
			}
		})
	}
	boards.Wait()
	cause := context.Cause(ctx)
	if m.Finished() && !errors.Is(cause, errNotSaved) && !errors.Is(cause, ErrStrict) {
		return nil
	}
	return cause
}

// A board plays one game after another, with processes of its own.
type board struct {
	*Match
	number int
	// seats has one for each player, and at most two of them have a process.
	seats    []seat
	observer Observer
	display  Display
	// turns is a buffer that is reused from game to game.
	turns []turn
}

func (b *board) playAll(ctx context.Context) error {
	defer b.clearSeats(func(int) bool { return true })
	for ctx.Err() == nil {
		p, ok := b.assign()
		if !ok {
			return nil
		}
		b.clearSeats(func(i int) bool {
			return b.seats[i].Restart && !b.seats[i].fresh || !slices.Contains(p.players[:], i)
		})
		result, err := b.play(ctx, p)
		if err != nil {
			return err
		}
		if err := b.conclude(ctx, result); err != nil {
			return err
		}
		if b.Pause > 0 {
			select {
			case <-ctx.Done():
			case <-time.After(b.Pause):
			}
		}
	}
	return nil
}

func (b *board) clearSeats(leaves func(player int) bool) {
	for i := range b.seats {
		if leaves(i) {
			b.seats[i].leave()
		}
	}
}

// assign returns the next game that has not been played.
func (b *board) assign() (pairing, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for b.assigned < b.Total {
		b.assigned++
		if !b.saved[b.assigned] {
			p := b.Schedule.pairing(len(b.Players), b.assigned)
			b.observer.Started(p.number, [2]string{b.Players[p.players[0]].Name, b.Players[p.players[1]].Name})
			return p, true
		}
	}
	return pairing{}, false
}

var errNotSaved = errors.New("cannot save a game")

// conclude saves a game and then counts it. It drops one that ended because the match was stopped.
func (b *board) conclude(ctx context.Context, result *Result) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if ctx.Err() != nil || b.Finished() {
		return nil
	}
	err := b.save(result)
	if err == nil {
		err = count(b.Table, &result.Record)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errNotSaved, err)
	}
	b.Played++
	b.observer.Finished(result)
	if b.positions != nil {
		if _, err := b.positions.Write([]byte(result.lastPosition)); err != nil {
			return fmt.Errorf("%w: %w", errNotSaved, err)
		}
	}
	switch {
	case b.Strict && len(result.Faults) > 0:
		return ErrStrict
	case b.Played < b.Total && b.Finished():
		return errFinished
	case slices.ContainsFunc(result.Faults, Fault.IsBreakdown) && !b.Recover:
		return ErrBreakdown
	}
	return nil
}

// save adds a game to the file, if there is one. A worker never resumes, so it does not wait for the disk.
func (b *board) save(result *Result) (err error) {
	if b.games == nil {
		return nil
	}
	if _, err := b.games.Write(result.written); err != nil {
		return err
	}
	if b.Output.Checksum {
		result.Checksum, err = b.games.Checksum()
	}
	if err != nil || b.Worker {
		return err
	}
	return b.games.Sync()
}
