package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/referee/referee/internal/live/eventlog"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

const (
	// maxQueue is the most matches that are listed for one court.
	maxQueue = 1_000
	// maxFormerCourts is how many of the courts that a match was moved from may still score it.
	maxFormerCourts = 8
)

// CourtName returns what a place is called. A bare number is a court in a racket sport, and otherwise a board.
func CourtName(court string, family games.Family) string {
	name := strings.Join(strings.Fields(court), " ")
	switch {
	case name == "" || strings.Trim(name, "0123456789") != "":
		return name
	case family == games.Racket:
		return "Court " + name
	}
	return "Board " + name
}

// courtKey is the same for all the spellings of a court's name. A bare "3" is taken to mean "Court 3".
func courtKey(name string) string { return strings.ToLower(CourtName(name, games.Racket)) }

func courtOf(stored store.Match) string {
	kind, _ := games.Named(stored.Game)
	return CourtName(stored.Court, kind.Family)
}

// A CourtLink names a court that has a token, without giving the token away.
type CourtLink struct {
	Name   string `json:"name"`
	LinkID string `json:"link_id" doc:"Changes when the token is replaced."`
}

// CourtLinks lists the courts that have a token.
func (s *Service) CourtLinks(ctx context.Context) ([]CourtLink, error) {
	courts, err := askStore(ctx, s.store.Courts)
	links := make([]CourtLink, len(courts))
	for i, court := range courts {
		links[i] = CourtLink{Name: court.Name, LinkID: linkID(court.TokenHash)}
	}
	return links, err
}

// ReplaceCourtToken gives a court a token that scores its matches. Any old one stops working at once.
func (s *Service) ReplaceCourtToken(ctx context.Context, name string) (link CourtLink, token string, err error) {
	name = CourtName(name, games.Racket)
	if err := checkText("the court's name", name, MaxNameLength); err != nil {
		return link, "", err
	}
	if name == "" {
		return link, "", ruling.Errorf(BadRequest, "the court's name is missing")
	}
	token, hash := NewToken()
	err = callStore(context.WithoutCancel(ctx), func(ctx context.Context) error {
		return s.store.SetCourt(ctx, store.Court{Key: courtKey(name), Name: name, TokenHash: hash})
	})
	return CourtLink{Name: name, LinkID: linkID(hash)}, token, err
}

// RestoreCourtToken undoes ReplaceCourtToken: the old token works again, and the new one stops.
func (s *Service) RestoreCourtToken(ctx context.Context, name string) error {
	if err := checkText("the court's name", name, MaxNameLength); err != nil {
		return err
	}
	err := callStore(context.WithoutCancel(ctx), func(ctx context.Context) error {
		return s.store.RestoreCourtToken(ctx, courtKey(name))
	})
	if errors.Is(err, store.ErrConflict) {
		return noEarlierToken()
	}
	return err
}

func noEarlierToken() error {
	return ruling.Errorf(eventlog.NothingToUndo, "there is no earlier link to go back to")
}

// scoringCourts returns the keys of the courts whose tokens may score a match, with its present court first.
// The others are those that it was moved from, whose umpires may be in the middle of it, or have play to send.
func scoringCourts(stored store.Match) []string {
	keys := append([]string{courtKey(courtOf(stored))}, strings.Split(stored.FormerCourts, "\n")...)
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}

// noteMove records the court that an edit has taken a match from, if it has.
func noteMove(before store.Match, after *store.Match) {
	present := courtKey(courtOf(*after))
	former := slices.DeleteFunc(scoringCourts(before), func(key string) bool { return key == present })
	after.FormerCourts = strings.Join(former[:min(len(former), maxFormerCourts)], "\n")
}

// mayScore refuses any token but the match's own, or that of a court which it is on or was moved from.
func (s *Service) mayScore(ctx context.Context, token string, stored store.Match) error {
	if TokenFits(token, stored.TokenHash) {
		return nil
	}
	for _, court := range scoringCourts(stored) {
		hash, err := s.store.CourtTokenHash(ctx, court)
		if err != nil {
			return Outage{err}
		}
		if TokenFits(token, hash) {
			return nil
		}
	}
	return ruling.Errorf(BadToken,
		"scoring takes the token of this match or of its court: the organiser may have replaced it")
}

// Queue returns a court's unfinished matches: those in play, latest played first, and then the rest in their order.
func (s *Service) Queue(ctx context.Context, court string) ([]*Snapshot, error) {
	queue, _, err := s.List(ctx, Filter{Query: store.Query{Finished: new(false), Limit: maxQueue}, Court: court})
	slices.SortFunc(queue, func(a, b *Snapshot) int {
		return cmp.Or(
			cmp.Compare(b.playedAt(), a.playedAt()),
			cmp.Compare(a.stored.Order, b.stored.Order),
			strings.Compare(a.ID(), b.ID()))
	})
	return queue, err
}

// playedAt is the time of a match's latest event, or 0 if it has not started.
func (s *Snapshot) playedAt() int64 {
	if !s.played || s.Seq() == 0 {
		return 0
	}
	return s.events[s.Seq()-1].At.UnixMilli()
}
