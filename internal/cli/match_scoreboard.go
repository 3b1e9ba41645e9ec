package cli

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"github.com/referee/referee/internal/live"
	"github.com/referee/referee/internal/live/api"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A scoreboard is a server of live matches that lasts as long as a match between engines.
// It has no organiser, so those who reach it can only watch.
type scoreboard struct {
	service *live.Service
	logger  *slog.Logger
	close   func()
	// showing has the id of the game on each board, by the board's number.
	showing sync.Map
}

func openScoreboard(command *cobra.Command, addr string) (*scoreboard, error) {
	site, err := listening{addr: addr}.listen()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "referee-scoreboard")
	var db *store.Store
	if err == nil {
		db, err = store.Open(command.Context(), filepath.Join(folder, "games.db"))
	}
	if err != nil {
		_, _ = site.Close(), os.RemoveAll(folder) // the first error is the one to tell
		return nil, err
	}
	logger := slog.New(slog.NewTextHandler(command.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &scoreboard{service: live.New(db, logger), logger: logger}
	server := api.New(s.service, api.Options{Logger: logger, Version: buildVersion(), Origins: site.origins})

	ctx, stop := context.WithCancel(command.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.warnOf(server.Serve(ctx, site)) })
	s.close = func() {
		stop()
		serving.Wait()
		s.service.Close()
		s.warnOf(db.Close())
		s.warnOf(os.RemoveAll(folder))
	}
	complain(command, "the games are shown at "+append(site.origins(), site.local)[0]+"/scoreboard")
	return s, nil
}

// show is an arbiter.Display. A game takes the place of the last one on its board. No failure here stops play.
func (s *scoreboard) show(board int, start record.Record) func(event string) {
	ctx := context.Background()
	setup := live.Setup{
		Game: start.Game, Rules: start.Rules, From: start.From, Players: start.Players,
		Court: "Board " + strconv.Itoa(board),
	}
	created, err := s.service.Create(ctx, setup, "")
	if err != nil {
		s.warnOf(err)
		return func(string) {}
	}
	id := created.ID()
	if last, ok := s.showing.Swap(board, id); ok {
		_, err := s.service.Edit(ctx, last.(string), live.Edit{Archived: new(true)})
		s.warnOf(err)
	}
	seq, failed := 0, false
	return func(event string) {
		if failed {
			return
		}
		seq++
		_, _, err := s.service.Submit(ctx, id, created.Token, live.Submission{Seq: seq, Key: strconv.Itoa(seq), Event: event})
		failed = err != nil
		// A live match ends at a dead position, and takes no draw at the first move. Neither is a failure.
		if _, refused := errors.AsType[*ruling.Fault](err); !refused {
			s.warnOf(err)
		}
	}
}

func (s *scoreboard) warnOf(err error) {
	if err != nil {
		s.logger.Warn("the scoreboard failed", "error", err)
	}
}
