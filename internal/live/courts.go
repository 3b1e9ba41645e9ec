package live

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// maxQueue is the most matches that are given for one court.
const maxQueue = 1_000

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

// courtKey is the same for all the spellings of a court, with a bare number read as for a racket sport.
func courtKey(name string) string { return strings.ToLower(CourtName(name, games.Racket)) }

func courtOf(stored store.Match) string {
	kind, _ := games.Named(stored.Game)
	return CourtName(stored.Court, kind.Family)
}

// A CourtLink says which token a court has.
type CourtLink struct {
	Name   string `json:"name"`
	LinkID string `json:"link_id" doc:"Changes when the token is replaced."`
}

// CourtLinks lists the courts that have a token.
func (s *Service) CourtLinks(ctx context.Context) ([]CourtLink, error) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	courts, err := s.store.Courts(ctx)
	if err != nil {
		return nil, Outage{err}
	}
	links := make([]CourtLink, len(courts))
	for i, court := range courts {
		links[i] = CourtLink{Name: court.Name, LinkID: linkID(court.TokenHash)}
	}
	return links, nil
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
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), databaseTimeout)
	defer cancel()
	token, hash := NewToken()
	if err := s.store.SetCourt(ctx, store.Court{Key: courtKey(name), Name: name, TokenHash: hash}); err != nil {
		return link, "", Outage{err}
	}
	return CourtLink{Name: name, LinkID: linkID(hash)}, token, nil
}

// mayScore refuses any token but the match's own, or that of the court which it is now on.
func (s *Service) mayScore(ctx context.Context, token string, stored store.Match) error {
	if TokenFits(token, stored.TokenHash) {
		return nil
	}
	hash, err := s.store.CourtTokenHash(ctx, courtKey(courtOf(stored)))
	if err != nil {
		return Outage{err}
	}
	if !TokenFits(token, hash) {
		return ruling.Errorf(BadToken, "scoring takes the token of this match or of its court: the organiser may have replaced it, or moved the match")
	}
	return nil
}

// Queue returns a court's unfinished matches: those in play, latest played first, and then the rest in their order.
func (s *Service) Queue(ctx context.Context, court string) ([]*Snapshot, error) {
	queue, _, err := s.List(ctx, Filter{Query: store.Query{Finished: new(false), Limit: maxQueue}, Court: court})
	slices.SortFunc(queue, func(a, b *Snapshot) int {
		return cmp.Or(cmp.Compare(b.playedAt(), a.playedAt()), cmp.Compare(a.stored.Order, b.stored.Order), strings.Compare(a.ID(), b.ID()))
	})
	return queue, err
}

// playedAt is the time of a match's latest event, or 0 if it has not started.
func (s *Snapshot) playedAt() int64 {
	if !s.started || s.Seq() == 0 {
		return 0
	}
	return s.events[s.Seq()-1].At.UnixMilli()
}
