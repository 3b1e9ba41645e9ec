package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/ruling"
)

// An Edit changes what is said of a match, and never its log. A field that is nil stays as it is.
type Edit struct {
	Revision *int           `json:"revision,omitempty" doc:"Refuse the edit if the match has another revision."`
	Players  *Renaming      `json:"players,omitempty" doc:"A side that is null or left out stays as it is."`
	Sources  *store.Sources `json:"sources,omitempty" doc:"As a state has them. An empty one unties its side."`
	Court    *string        `json:"court,omitempty"`
	Round    *string        `json:"round,omitempty"`
	Start    *string        `json:"start,omitempty"`
	Label    *string        `json:"label,omitempty"`
	Order    *float64       `json:"order,omitempty" doc:"Its place in its court's queue, lowest first."`
	Rules    *string        `json:"rules,omitempty" doc:"Only until the match starts."`
	From     *string        `json:"from,omitempty" doc:"Only until the match starts."`
	Archived *bool          `json:"archived,omitempty" doc:"An archived match is left out of lists and scoreboards."`
}

// maxOrder keeps an order small enough for the next match's to be greater.
const maxOrder = 1e9

// Edit changes a match. The present state is returned with a conflict or the rules' refusal, too.
func (s *Service) Edit(ctx context.Context, id string, edit Edit) (*Snapshot, error) {
	return s.update(ctx, id, func(ctx context.Context, before *Snapshot, stored *store.Match) (respelt, error) {
		if edit.Revision != nil && *edit.Revision != before.stored.Revision {
			return nil, ruling.Errorf(EditConflict,
				"the match has been changed meanwhile: look at it again, and then save")
		}
		if err := edit.describe(stored); err != nil {
			return nil, err
		}
		noteMove(before.stored, stored)
		nowPairs, err := s.editSides(ctx, edit, stored)
		if err != nil {
			return nil, err
		}
		if err := s.derive(ctx, stored, before.played, nil); err != nil {
			return nil, err
		}
		names := respelt{}
		for side, name := range stored.Players {
			if stored.Sources[side].Match == "" {
				names[before.stored.Players[side]] = name
			}
		}
		return names, edit.reformat(before, stored, nowPairs)
	})
}

// describe makes the changes that have no bearing on the play.
func (e Edit) describe(stored *store.Match) error {
	set := func(what string, field, text *string) (err error) {
		if text != nil {
			*field, err = tidyName(what, *text)
		}
		return err
	}
	err := cmp.Or(
		set("the court's name", &stored.Court, e.Court),
		set("the round", &stored.Round, e.Round),
		set("the label", &stored.Label, e.Label),
		set("start", &stored.Start, e.Start))
	if err != nil {
		return err
	}
	stored.Archived = *cmp.Or(e.Archived, &stored.Archived)
	stored.Order = *cmp.Or(e.Order, &stored.Order)
	if stored.Order < -maxOrder || stored.Order > maxOrder {
		return ruling.Errorf(BadRequest, "order must be from %.0f to %.0f", -maxOrder, maxOrder)
	}
	_, err = parseStart(stored.Start)
	return err
}

// editSides sets the sides' names and sources, and reports whether that has turned single players into pairs.
// A name unties its side from an earlier match, unless it is the name that the side has, or names that same source.
func (s *Service) editSides(ctx context.Context, edit Edit, stored *store.Match) (nowPairs bool, err error) {
	before := *stored
	for side, name := range cmp.Or(edit.Players, &Renaming{}) {
		if name == nil || strings.TrimSpace(*name) == stored.Players[side] {
			continue
		}
		was := stored.Sources[side]
		if was.Match != "" && strings.EqualFold(*name, was.Label) && edit.Sources == nil {
			continue
		}
		tied, err := s.tieOrName(ctx, *name)
		if err != nil {
			return false, err
		}
		if was.Match != "" && tied.Match == was.Match && tied.Takes == was.Takes {
			continue
		}
		if err := setSide(stored, side, *name, tied.Source); err != nil {
			return false, err
		}
		nowPairs = nowPairs || tied.doubles
	}
	stored.Sources = *cmp.Or(edit.Sources, &stored.Sources)
	if stored.Sources != before.Sources {
		if err := s.checkSources(ctx, *stored); err != nil {
			return false, err
		}
	}
	if stored.Players != before.Players {
		nowPairs = spellPairs(stored) && !spellPairs(&before) || nowPairs
	}
	return nowPairs, nil
}

// reformat changes the rules or the starting point, which is allowed only until the match is played.
// Doubles stay doubles unless the new rules say singles.
func (e Edit) reformat(before *Snapshot, stored *store.Match, nowPairs bool) error {
	nowPairs = nowPairs && !before.played
	if e.Rules == nil && e.From == nil && !nowPairs {
		return nil
	}
	rules := rulesFor(*stored, *cmp.Or(e.Rules, &stored.Rules), before.doubles || nowPairs)
	trial, err := setFormat(stored, rules, *cmp.Or(e.From, &stored.From), before.events)
	switch {
	case err != nil || sameFormat(*stored, before.stored):
		return err
	case before.played:
		return ruling.Errorf(AlreadyStarted, "the match has started, so its format stays: undo its play first")
	case trial.damage != nil:
		return ruling.Errorf(AlreadyStarted,
			"the umpire has recorded a choice that this format does not have: undo it first")
	case trial.game.Outcome().Over():
		return ruling.Errorf(ruling.GameOver, "the match would be over before it starts: enter its result instead")
	}
	return nil
}

func sameFormat(a, b store.Match) bool { return a.Rules == b.Rules && a.From == b.From }

// ReplaceToken gives a match a new token. The old one stops working at once.
func (s *Service) ReplaceToken(ctx context.Context, id string) (*Snapshot, string, error) {
	token, hash := NewToken()
	present, err := s.update(ctx, id, func(_ context.Context, _ *Snapshot, stored *store.Match) (respelt, error) {
		stored.PreviousTokenHash, stored.TokenHash = stored.TokenHash, hash
		return nil, nil
	})
	return present, token, err
}

// RestoreToken undoes ReplaceToken: the old token works again, and the new one stops.
func (s *Service) RestoreToken(ctx context.Context, id string) (*Snapshot, error) {
	return s.update(ctx, id, func(_ context.Context, _ *Snapshot, stored *store.Match) (respelt, error) {
		if stored.PreviousTokenHash == "" {
			return nil, noEarlierToken()
		}
		stored.TokenHash, stored.PreviousTokenHash = stored.PreviousTokenHash, ""
		return nil, nil
	})
}

// Withdraw takes back the creation of matches, unless one has been played or feeds a match that is to stay.
// They are archived rather than deleted, since a phone with no network may hold play for one of them.
func (s *Service) Withdraw(ctx context.Context, ids []string) error {
	if len(ids) > MaxImport {
		return ruling.Errorf(ruling.LimitExceeded, "at most %d matches are taken back at once", MaxImport)
	}
	others, err := s.listStored(ctx, store.Query{Limit: MaxExport})
	if err != nil {
		return err
	}
	isWithdrawn := func(source store.Source) bool { return source.Match != "" && slices.Contains(ids, source.Match) }
	for _, other := range others {
		if slices.ContainsFunc(other.Sources[:], isWithdrawn) && !slices.Contains(ids, other.ID) {
			return ruling.Errorf(EditConflict, "%s waits for one of these matches: take it back first", titleOf(other))
		}
	}
	for _, id := range ids {
		match, err := s.Get(ctx, id)
		if err != nil {
			return err
		}
		if match.played {
			return ruling.Errorf(AlreadyStarted, "%s has started, so nothing was taken back", titleOf(match.stored))
		}
	}
	for _, id := range ids {
		if _, err := s.Edit(ctx, id, Edit{Archived: new(true)}); err != nil {
			return err
		}
	}
	return nil
}

// titleOf names a match by its players, or else by its game and id.
func titleOf(stored store.Match) string {
	named := slices.DeleteFunc(stored.Players[:], func(name string) bool { return name == "" })
	return cmp.Or(strings.Join(named, " v "), stored.Game+" "+stored.ID)
}

// errUnchanged ends an update that has nothing to store.
var errUnchanged = errors.New("unchanged")

// An alteration changes the copy of a match that is to be stored. It returns the names that it has respelt.
type alteration func(ctx context.Context, before *Snapshot, stored *store.Match) (respelt, error)

// update stores the next revision of a match. If its sides have changed, the matches that follow it are filled again.
func (s *Service) update(ctx context.Context, id string, alter alteration) (present *Snapshot, err error) {
	ctx = context.WithoutCancel(ctx)
	var names respelt
	newSides := false
	err = s.with(ctx, id, func(ctx context.Context, m *match) error {
		return m.change(ctx, func(before *Snapshot) (err error) {
			present = before
			stored := before.stored
			stored.Revision++
			names, err = alter(ctx, before, &stored)
			if err != nil {
				return err
			}
			if !sameFormat(stored, before.stored) {
				m.replay = (&Snapshot{stored: stored, events: before.events}).replayTo(before.Seq())
			}
			after := m.snapshot(stored, before.events)
			if err := s.store.Update(ctx, stored, newStatus(before, after)); err != nil {
				m.doubt()
				return Outage{err}
			}
			present = after
			newSides = stored.Players != before.stored.Players || stored.Sources != before.stored.Sources
			m.publish(after)
			return nil
		})
	})
	if errors.Is(err, errUnchanged) {
		return present, nil
	}
	s.fillLaterAfter(err)
	if err == nil && newSides {
		s.fillFollowers(ctx, id, names)
	}
	return present, err
}
