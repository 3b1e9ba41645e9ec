package racketgame

import (
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// Family is the racket sports.
type Family struct{}

// Name is "racket".
func (Family) Name() string { return "racket" }

// Games lists the sports.
func (Family) Games() (names []string) {
	for _, sport := range racket.Sports() {
		names = append(names, sport.String())
	}
	return names
}

// Sides are A and B.
func (Family) Sides() record.Sides { return Sides }

// Start takes a record of one of the sports.
func (Family) Start(claimed record.Record) (play.Game, error) {
	sport, _ := racket.SportNamed(claimed.Game)
	return Start(sport, claimed)
}
