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
	Label   string  `json:"label,omitempty" doc:"A name by which later matches can refer to it, such as SF1."`
}

// A Creation is a match that was asked for.
type Creation struct {
	*Snapshot
	// Token is empty if the match was there already, and this server cannot make its token again.
	Token string
	// Repeat is true if the match was there already.
	Repeat bool
}

// Create stores a new match. If the key is not empty, the same key and setup give the same match again.
func (s *Service) Create(ctx context.Context, setup Setup, key string) (Creation, error) {
	var sources [2]tie
	for side, name := range setup.Players {
		var err error
		sources[side], err = s.tieOrName(ctx, name)
		if err != nil {
			return Creation{}, err
		}
	}
	planned, err := plan(setup, sources, newIDs(key, fmt.Sprintf("%q", setup))(0))
	if err != nil {
		return Creation{}, err
	}
	created, err := s.create(ctx, []*Snapshot{planned})
	if err != nil {
		return Creation{}, err
	}
	return created[0], nil
}

// plan checks a setup, and returns the match that it describes. A side with a tie comes from an earlier match.
func plan(setup Setup, ties [2]tie, id string) (*Snapshot, error) {
	if strings.TrimSpace(setup.Game) == "" {
		return nil, ruling.Errorf(BadRequest, "game is missing")
	}
	if err := checkText("game", setup.Game, MaxNameLength); err != nil {
		return nil, err
	}
	stored := store.Match{ID: id, Created: now(), Game: setup.Game}
	details := Edit{Court: &setup.Court, Round: &setup.Round, Start: &setup.Start, Label: &setup.Label}
	if err := details.describe(&stored); err != nil {
		return nil, err
	}
	for side, name := range setup.Players {
		if err := setSide(&stored, side, name, ties[side].Source); err != nil {
			return nil, err
		}
	}
	first, second := ties[0], ties[1]
	if first.Match != "" && first.Match == second.Match && first.Takes == second.Takes {
		return nil, ruling.Errorf(BadRequest, "both sides are %q", first.Label)
	}
	doubles := spellPairs(&stored) || ties[0].doubles || ties[1].doubles
	trial, err := setFormat(&stored, rulesFor(stored, setup.Rules, doubles), setup.From, nil)
	if err != nil {
		return nil, err
	}
	return trial.snapshot(stored, nil), nil
}

// setSide gives a side a name, or else a source, whose label stands for the name until that is known.
func setSide(stored *store.Match, side int, name string, source store.Source) (err error) {
	stored.Sources[side] = source
	stored.Players[side], err = tidyName("a side's name", cmp.Or(source.Label, name))
	return err
}

// setFormat sets a match's rules and starting point, spelt so that no later release can read them otherwise.
// It returns the events replayed under that format.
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

// create stores matches, all or none, at the end of their courts' queues.
// If they are there already, it returns them as they now stand.
func (s *Service) create(ctx context.Context, planned []*Snapshot) ([]Creation, error) {
	ctx = context.WithoutCancel(ctx)
	matches := make([]store.NewMatch, len(planned))
	for i, match := range planned {
		matches[i] = store.NewMatch{Match: match.stored, Finished: match.outcome.Over()}
		matches[i].TokenHash = Hash(s.firstToken(match.ID()))
	}
	err := callStore(ctx, func(ctx context.Context) error { return s.store.Create(ctx, matches...) })
	repeat := errors.Is(err, store.ErrConflict)
	if err != nil && !repeat {
		s.fillLaterAfter(err)
		return nil, err
	}
	created := make([]Creation, len(matches))
	for i, match := range matches {
		present, err := s.announce(ctx, store.Change{Match: match.ID})
		if err == nil && match.Sources != (store.Sources{}) {
			present, err = s.fill(ctx, match.ID, nil)
		}
		if err != nil {
			s.fillLaterAfter(err)
			return nil, err
		}
		created[i] = Creation{Snapshot: present, Repeat: repeat}
		if present.stored.TokenHash == match.TokenHash {
			created[i].Token = s.firstToken(match.ID)
		}
	}
	return created, nil
}
