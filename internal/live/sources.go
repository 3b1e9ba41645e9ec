package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// This file keeps the draw up to date. A side with a source has the name that the results now give it. That
// name is stored, and is derived again after every write that could change it, so a restart finds nothing to do.

// fillRetry is the wait before names are filled in again, after the database has failed.
const fillRetry = time.Second

// Bye is the reason why a side wins a match in which it has no opponent.
const Bye ruling.Reason = "bye"

// isBye reports whether a side is a bye, written as "Bye", "(bye)" or "BYE 2".
func isBye(name string) bool {
	return strings.EqualFold(strings.Trim(name, " -()[].#0123456789"), string(Bye))
}

// advancesByBye returns the side that goes through, if the other is a bye.
func advancesByBye(players [2]string) (side int, found bool) {
	if isBye(players[1]) {
		return 0, true
	}
	return 1, isBye(players[0])
}

// respelt maps each name that the organiser has just changed to its new spelling.
type respelt map[string]string

// derive gives a match the names that the results of its sources now decide. A match that has been played keeps
// its players, apart from respelt names, and each source then notes who should be playing instead.
func (s *Service) derive(ctx context.Context, stored *store.Match, played bool, names respelt) error {
	for side := range stored.Sources {
		source := &stored.Sources[side]
		if source.Match == "" {
			continue
		}
		// The caller holds this match's lock. Sources form no cycle, so two matches never wait for each other.
		earlier, err := s.Get(ctx, source.Match)
		if err != nil {
			return err
		}
		dueSide, due := earlier.sideThatIs(source.Takes)
		due = cmp.Or(due, source.Label)
		playing := stored.Players[side]
		if played && source.Side != 0 && due != playing && due != names[playing] {
			source.Instead = due
			continue
		}
		source.Side, source.Instead = dueSide, ""
		stored.Players[side] = due
	}
	return nil
}

// sideThatIs returns the "winner" or the "loser", as side 1 or 2 with its name. It returns 0 if that is not known.
func (s *Snapshot) sideThatIs(role string) (side int, name string) {
	index := slices.Index(s.kind.Sides[:], s.outcome.Winner)
	if index < 0 {
		return 0, ""
	}
	if role != "winner" {
		index = 1 - index
	}
	if s.awaits(index) {
		return 0, ""
	}
	return index + 1, s.stored.Players[index]
}

// awaits reports whether a side is still to be decided by an earlier match.
func (s *Snapshot) awaits(side int) bool {
	source := s.stored.Sources[side]
	return source.Match != "" && source.Side == 0
}

// fill derives a match's names again, and stores them if they have changed.
func (s *Service) fill(ctx context.Context, id string, names respelt) (*Snapshot, error) {
	return s.update(ctx, id, func(ctx context.Context, before *Snapshot, stored *store.Match) (respelt, error) {
		err := s.derive(ctx, stored, before.played, names)
		if err == nil && stored.Players == before.stored.Players && stored.Sources == before.stored.Sources {
			err = errUnchanged
		}
		return names, err
	})
}

// fillFollowers fills the matches that take a side from this one. If the database fails, that is done later.
func (s *Service) fillFollowers(ctx context.Context, id string, names respelt) {
	followers := func(ctx context.Context) ([]string, error) { return s.store.Followers(ctx, id) }
	s.fillLaterAfter(s.fillAll(ctx, followers, names))
}

// fillLaterAfter has every match filled again if err is an outage, since the write that met it may yet be stored.
func (s *Service) fillLaterAfter(err error) {
	if isOutage(err) {
		select {
		case s.unfilled <- struct{}{}:
		default:
		}
	}
}

func (s *Service) fillAll(ctx context.Context, list func(context.Context) ([]string, error), names respelt) error {
	ids, err := askStore(ctx, list)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := s.fill(ctx, id, names); isOutage(err) {
			return err
		}
		if ctx.Err() != nil {
			return Outage{ctx.Err()}
		}
	}
	return nil
}

// keepFilled fills in the names that a crash has left out, and does so again after each outage.
func (s *Service) keepFilled(ctx context.Context) {
	for {
		var retry <-chan time.Time
		if s.fillAll(ctx, s.store.AllFollowers, nil) != nil {
			retry = time.After(fillRetry)
		}
		select {
		case <-retry:
		case <-s.unfilled:
		case <-ctx.Done():
			return
		}
	}
}

// checkSources refuses sources that are malformed, that name no match, or that lead back to the match itself.
func (s *Service) checkSources(ctx context.Context, stored store.Match) error {
	var pending []string
	for _, source := range stored.Sources {
		if source == (store.Source{}) {
			continue
		}
		hasRole := source.Takes == "winner" || source.Takes == "loser"
		if !IsID(source.Match) || !hasRole || source.Label == "" || source.Side < 0 || source.Side > 2 {
			return ruling.Errorf(BadRequest, "a source needs a match's id, takes (winner or loser) and a label")
		}
		if err := checkText("a source's label", source.Label, MaxNameLength); err != nil {
			return err
		}
		pending = append(pending, source.Match)
	}
	seen := map[string]bool{"": true}
	for ; len(pending) > 0; pending = pending[1:] {
		id := pending[0]
		if id == stored.ID {
			return ruling.Errorf(BadRequest,
				"a match cannot take a side from itself, or from a match that waits for it")
		}
		if seen[id] {
			continue
		}
		seen[id] = true
		earlier, err := s.store.Match(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return ruling.Errorf(BadRequest, "a source names no match")
		} else if err != nil {
			return Outage{err}
		}
		pending = append(pending, earlier.Sources[0].Match, earlier.Sources[1].Match)
	}
	return nil
}
