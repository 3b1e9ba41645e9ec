package live

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// fillRetry is the wait before names are filled in again, after the database has failed.
const fillRetry = time.Second

var sourceName = regexp.MustCompile(`(?i)^(winner|loser)(?:\s+of\s+(.+)|\s+((?:match |row |#)?\S*\d))$`)

// parseSource reads a name such as "winner of SF1". The source's Match is the words that name the match.
func parseSource(name string) (source store.Source, isSource bool) {
	parts := sourceName.FindStringSubmatch(name)
	if parts == nil {
		return source, false
	}
	takes, match := strings.ToLower(parts[1]), cmp.Or(parts[2], parts[3])
	return store.Source{Match: match, Takes: takes, Label: strings.ToUpper(takes[:1]) + takes[1:] + " of " + match}, true
}

// storedSource finds the match that a source names by its id, which is of no use on a screen, and labels it by its round.
func (s *Service) storedSource(ctx context.Context, source *store.Source) (store.Match, error) {
	earlier, err := s.Get(ctx, source.Match)
	if isOutage(err) {
		return store.Match{}, err
	} else if err != nil {
		return store.Match{}, ruling.Errorf(ruling.BadRecord, "%q does not name an earlier match", source.Label)
	}
	label := strings.TrimSuffix(source.Label, source.Match) + cmp.Or(earlier.stored.Round, "an earlier match")
	source.Label = text.Shorten(label, MaxNameLength-1)
	return earlier.stored, nil
}

// fill gives a match the names that its sources now decide. One that has started
// keeps the players who started it, though their names may be respelt.
func (s *Service) fill(ctx context.Context, id string) (*Snapshot, error) {
	// A source is read under this match's lock. It is older, so two matches never wait for each other.
	return s.update(ctx, id, func(ctx context.Context, before *Snapshot, stored *store.Match) error {
		for side := range stored.Sources {
			source := &stored.Sources[side]
			if source.Match == "" {
				continue
			}
			earlier, err := s.Get(ctx, source.Match)
			if err != nil {
				return err
			}
			if !before.started || source.Side == 0 {
				source.Side = earlier.sideThatIs(source.Takes)
			}
			names := [...]string{"", earlier.stored.Players[0], earlier.stored.Players[1]}
			stored.Players[side] = cmp.Or(names[source.Side], source.Label)
		}
		if stored.Players == before.stored.Players && stored.Sources == before.stored.Sources {
			return errUnchanged
		}
		return nil
	})
}

// sideThatIs returns the winner or the loser, as 1 or 2, or 0 if there is none.
func (s *Snapshot) sideThatIs(role string) int {
	winner := 1 + slices.Index(s.kind.Sides[:], s.outcome.Winner)
	if winner == 0 || role == "winner" {
		return winner
	}
	return 3 - winner
}

// passOn fills in a match's followers after a write that changed its winner or names. A failure
// here is not the writer's, and is made good later. So is a write that failed, and may yet be stored.
func (s *Service) passOn(ctx context.Context, id string, changed bool, written error) {
	if changed && written == nil {
		written = s.fillAll(context.WithoutCancel(ctx), func(ctx context.Context) ([]string, error) { return s.store.Followers(ctx, id) })
	}
	if isOutage(written) {
		select {
		case s.unfilled <- struct{}{}:
		default:
		}
	}
}

func (s *Service) fillAll(ctx context.Context, list func(context.Context) ([]string, error)) error {
	listing, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	ids, err := list(listing)
	if err != nil {
		return Outage{err}
	}
	for _, id := range ids {
		_, err := s.fill(ctx, id)
		if isOutage(err) {
			return err
		}
	}
	return nil
}

// keepFilled fills in the names that a crash, and later any outage, has left out.
func (s *Service) keepFilled(ctx context.Context) {
	for {
		var retry <-chan time.Time
		if s.fillAll(ctx, s.store.UnfinishedFollowers) != nil {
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
