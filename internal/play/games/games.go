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

// A Family is a group of games that share a rules package and a notation.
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
	// Chess is for the chess family, and Sport for the racket family.
	Chess anychess.Rules
	Sport racket.Sport
}

var table = append(chessGames(),
	racketGame(racket.Tennis),
	racketGame(racket.Padel),
	racketGame(racket.TableTennis),
	racketGame(racket.Badminton),
	racketGame(racket.Squash),
	racketGame(racket.Pickleball),
	gridGame("tictactoe"),
	gridGame("connect4"),
	gridGame("gomoku"),
	gridGame("gomoku-standard"),
	gridGame("renju"),
	gridGame("mnk"),
)

func chessGames() (rows []Game) {
	for _, rules := range anychess.All() {
		rows = append(rows, Game{Name: rules.String(), Family: Chess, Sides: chessgame.Sides, Chess: rules})
	}
	return rows
}

func racketGame(sport racket.Sport) Game {
	return Game{Name: sport.String(), Family: Racket, Sides: racketgame.Sides, Sport: sport}
}

func gridGame(name string) Game { return Game{Name: name, Family: Grid, Sides: gridgame.Sides} }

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
	return Game{}, ruling.Errorf(ruling.Unsupported, "%q is not a game that Referee knows; the games are %s", name, strings.Join(names, ", "))
}

// Start returns the game at a record's start. It does not read the play.
func Start(record record.Record) (play.Game, error) {
	kind, err := Named(record.Game)
	if err != nil {
		return nil, err
	}
	record.Game = kind.Name
	switch kind.Family {
	case Chess:
		return chessgame.Start(kind.Chess, record)
	case Racket:
		return racketgame.Start(kind.Sport, record)
	default:
		return gridgame.Start(record)
	}
}
