package live

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// scanSize is the fewest matches that are read at a time. The store cannot filter by court or player, so List does.
const scanSize = 200

// A Filter chooses matches. A field that is empty or nil rules none out.
type Filter struct {
	store.Query
	Court string
	// Player is any part of a side's name, whatever its letter case, accents and punctuation.
	Player  string
	Started *bool
}

// List returns a page of matches, newest first, and the cursor of the next page if there is one.
func (s *Service) List(ctx context.Context, filter Filter) (page []*Snapshot, next string, err error) {
	query := filter.Query
	if query.Game != "" {
		kind, err := games.Named(query.Game)
		if err != nil {
			return nil, "", ruling.Errorf(BadRequest, "%s", err)
		}
		query.Game = kind.Name
	}
	if query.After != "" && !IsID(query.After) {
		return nil, "", ruling.Errorf(BadRequest, "after must be the next of an earlier page")
	}
	query.Limit = max(filter.Limit+1, scanSize)
	for {
		found, err := s.listStored(ctx, query)
		if err != nil {
			return nil, "", err
		}
		for _, stored := range found {
			match, err := s.chosen(ctx, stored, filter)
			switch {
			case err != nil:
				return nil, "", err
			case match == nil:
			case len(page) == filter.Limit:
				return page, page[len(page)-1].ID(), nil
			default:
				page = append(page, match)
			}
		}
		if len(found) < query.Limit {
			return page, "", nil
		}
		query.After = found[len(found)-1].ID
	}
}

func (s *Service) listStored(ctx context.Context, query store.Query) ([]store.Match, error) {
	return askStore(ctx, func(ctx context.Context) ([]store.Match, error) { return s.store.List(ctx, query) })
}

// chosen returns a match as it stands, or nil if the filter passes over it.
func (s *Service) chosen(ctx context.Context, stored store.Match, filter Filter) (*Snapshot, error) {
	if filter.Court != "" && courtKey(filter.Court) != courtKey(courtOf(stored)) {
		return nil, nil
	}
	if filter.Player != "" && !hasPlayer(stored, filter.Player) {
		return nil, nil
	}
	match, err := s.Get(ctx, stored.ID)
	if err != nil || filter.Started != nil && *filter.Started != match.started() {
		return nil, err
	}
	if filter.Finished != nil && *filter.Finished != match.outcome.Over() && !match.damaged {
		s.correctStatus(ctx, match)
		return nil, nil
	}
	return match, nil
}

// correctStatus updates the stored flag that says whether a match is finished, and tells viewers. The flag can be
// wrong after a release has corrected a rule. If this fails, the next listing tries again.
func (s *Service) correctStatus(ctx context.Context, match *Snapshot) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	err := s.store.SetFinished(ctx, match.ID(), match.Seq(), match.outcome.Over())
	if err == nil {
		_, err = s.announce(ctx, store.Change{Match: match.ID()})
	}
	if err != nil {
		s.logger.Warn("cannot correct a match's status", "match", match.ID(), "error", err)
	}
}

// plainLetters spells the letters that have no accent to take off, as an English keyboard would.
// The scoreboard's own search, in plainSpelling of words.js, has the same list.
var plainLetters = strings.NewReplacer(
	"ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th", "ς", "σ")

// plainSpelling returns the letters and digits of a name, in lower case and without accents.
func plainSpelling(name string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.Ll, unicode.Lu, unicode.Lo, unicode.Nd, unicode.Mc) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name)))
}

func hasPlayer(stored store.Match, sought string) bool {
	return slices.ContainsFunc(stored.Players[:], func(name string) bool {
		return strings.Contains(plainSpelling(name), plainSpelling(sought))
	})
}
