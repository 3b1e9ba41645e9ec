// Package games is the one table from a game's name to its family.
package games

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/play/gridgame"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// A Family is the name of a [play.Family].
type Family string

// The families.
const (
	Chess  Family = "chess"
	Racket Family = "racket"
	Grid   Family = "grid"
)

// A Game is a row of the table.
type Game struct {
	Name   string
	Family Family
	Sides  [2]ruling.Side
	// Rules starts its games.
	Rules play.Family
	// Chess is for the chess family, and Sport for the racket family.
	Chess anychess.Rules
	Sport racket.Sport
}

// families has a row for each family. Their games are listed by their rules packages.
var families = []play.Family{chessgame.Family{}, racketgame.Family{}, gridgame.Family{}}

var table = func() (rows []Game) {
	for _, family := range families {
		for _, name := range family.Games() {
			row := Game{Name: name, Family: Family(family.Name()), Sides: family.Sides(), Rules: family}
			row.Chess = anychess.Named(name)
			row.Sport, _ = racket.SportNamed(name)
			rows = append(rows, row)
		}
	}
	return rows
}()

// All returns every game, grouped by family.
func All() []Game { return slices.Clone(table) }

// Named finds a game, whatever the letter case and however its words are joined.
func Named(name string) (Game, error) {
	for _, kind := range table {
		if kind.Name == name {
			return kind, nil
		}
	}
	spelled := strings.NewReplacer(" ", "", "-", "", "_", "")
	names := make([]string, len(table))
	for i, kind := range table {
		if strings.EqualFold(spelled.Replace(kind.Name), spelled.Replace(name)) {
			return kind, nil
		}
		names[i] = kind.Name
	}
	return Game{}, ruling.Errorf(ruling.Unsupported,
		"%q is not a game that Referee knows; the games are %s", name, strings.Join(names, ", "))
}

// Start returns the game at a record's start. It does not read the play.
func Start(record record.Record) (play.Game, error) {
	kind, err := Named(record.Game)
	if err != nil {
		return nil, err
	}
	record.Game = kind.Name
	return kind.Rules.Start(record)
}
