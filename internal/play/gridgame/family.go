package gridgame

import (
	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
)

// Family is the games of k in a row.
type Family struct{}

// Name is "grid".
func (Family) Name() string { return "grid" }

// Games lists them.
func (Family) Games() []string { return grid.Games() }

// Sides are X and O.
func (Family) Sides() record.Sides { return Sides }

// Start takes a record of one of the family's games.
func (Family) Start(claimed record.Record) (play.Game, error) { return Start(claimed) }
