package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// A Setup is what an organiser says of a new match.
type Setup struct {
	Game    string  `json:"game"`
	Rules   string  `json:"rules,omitempty"`
	From    string  `json:"from,omitempty"`
	Players Players `json:"players,omitzero"`
	Court   string  `json:"court,omitempty"`
	Round   string  `json:"round,omitempty"`
	Start   string  `json:"start,omitempty" doc:"When it is due, such as 14:30 or 2026-06-06 14:30."`
}

// A Creation is a match that has been asked for.
type Creation struct {
	*Snapshot
	// Token is empty in a repeat, if the match's token is no longer the one that this server would make.
	Token  string
	Repeat bool
}

// Create stores a new match, and returns it with its token.
func (s *Service) Create(ctx context.Context, setup Setup) (present *Snapshot, token string, err error) {
	created, err := s.CreateOnce(ctx, setup, "")
	return created.Snapshot, created.Token, err
}

// CreateOnce is Create, but with a key that is not empty the same setup gives the same match.
func (s *Service) CreateOnce(ctx context.Context, setup Setup, key string) (Creation, error) {
	planned, err := plan(setup, newIDs(key, fmt.Sprintf("%q", setup))(0))
	if err != nil {
		return Creation{}, err
	}
	for side, name := range planned.Players {
		source, isSource := parseSource(name)
		if !isSource {
			continue
		}
		// Here, words that name no stored match are a name like any other.
		_, err := s.storedSource(ctx, &source)
		if isOutage(err) {
			return Creation{}, err
		} else if err == nil {
			planned.Players[side], planned.Sources[side] = source.Label, source
		}
	}
	created, err := s.create(ctx, []store.NewMatch{planned})
	if err != nil {
		return Creation{}, err
	}
	return created[0], nil
}

// plan checks a setup, and spells it as it is stored.
func plan(setup Setup, id string) (store.NewMatch, error) {
	if strings.TrimSpace(setup.Game) == "" {
		return store.NewMatch{}, ruling.Errorf(BadRequest, "game is missing")
	}
	if err := checkText("game", setup.Game, MaxNameLength); err != nil {
		return store.NewMatch{}, err
	}
	stored := store.Match{ID: id, Created: now(), Game: setup.Game}
	details := Edit{Players: &setup.Players, Court: &setup.Court, Round: &setup.Round, Start: &setup.Start}
	if err := details.describe(&stored); err != nil {
		return store.NewMatch{}, err
	}
	trial, err := setFormat(&stored, setup.Rules, setup.From, nil)
	if err != nil {
		return store.NewMatch{}, err
	}
	return store.NewMatch{Match: stored, Finished: trial.game.Outcome().Over()}, nil
}

// setFormat gives a match its rules and start as they will always be read, and returns its log replayed under them.
func setFormat(stored *store.Match, rules, from string, events []store.Event) (*replay, error) {
	if err := cmp.Or(checkText("rules", rules, MaxRulesLength), checkLength("from", from, MaxFromLength)); err != nil {
		return nil, err
	}
	if kind, _ := games.Named(stored.Game); kind.Name == "chess960" && strings.TrimSpace(from) == "" {
		from = drawChess960()
	}
	stored.Rules, stored.From = rules, from
	trial, err := newReplay(*stored, nil)
	if err != nil {
		return nil, err
	}
	start := trial.game.Record()
	stored.Game, stored.Rules, stored.From = trial.kind.Name, start.Rules, start.From
	trial.restore(events...)
	return trial, nil
}

func drawChess960() string {
	position, _ := chess.Start960(rand.IntN(960)) // every number below 960 has a position
	return position.FEN()
}

// create stores matches, all or none, at the end of the queues. If they are there already, it returns them as they stand.
func (s *Service) create(ctx context.Context, planned []store.NewMatch) ([]Creation, error) {
	ctx = context.WithoutCancel(ctx)
	for i := range planned {
		planned[i].TokenHash = Hash(s.firstToken(planned[i].ID))
	}
	storing, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	err := s.store.Create(storing, planned...)
	repeat := errors.Is(err, store.ErrConflict)
	if err != nil && !repeat {
		return nil, Outage{err}
	}
	created := make([]Creation, len(planned))
	for i, match := range planned {
		present, err := s.announce(ctx, store.Change{Match: match.ID})
		if err == nil && match.Sources != (store.Sources{}) {
			present, err = s.fill(ctx, match.ID)
		}
		if err != nil {
			return nil, err
		}
		created[i] = Creation{Snapshot: present, Repeat: repeat}
		if present.stored.TokenHash == match.TokenHash {
			created[i].Token = s.firstToken(match.ID)
		}
	}
	return created, nil
}
