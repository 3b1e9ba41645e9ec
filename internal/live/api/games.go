package api

import (
	"net/http"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

type gameList struct {
	Games []gameInfo `json:"games"`
}

type gameInfo struct {
	Name    string         `json:"name"`
	Family  games.Family   `json:"family"`
	Sides   [2]ruling.Side `json:"sides"`
	Presets []preset       `json:"presets" doc:"Values for rules, the usual one first."`
}

type preset struct {
	Name    string `json:"name"`
	Rules   string `json:"rules"`
	Summary string `json:"summary"`
	Doubles bool   `json:"doubles"`
}

// boardPresets offers sizes for the grid games that have a choice.
var boardPresets = map[string][]preset{
	"connect4":        {{Rules: "7x6", Summary: "7 columns, 6 rows"}, {Rules: "8x7", Summary: "8 columns, 7 rows"}},
	"gomoku":          gomokuPresets,
	"gomoku-standard": gomokuPresets,
	"mnk": {
		{Rules: "4x4k3", Summary: "3 in a row on 4 by 4"},
		{Rules: "5x5k4", Summary: "4 in a row on 5 by 5"},
	},
}

var gomokuPresets = []preset{{Rules: "15x15", Summary: "15 by 15"}, {Rules: "19x19", Summary: "19 by 19"}}

func (s *Server) listGames(c *call) error {
	var list gameList
	for _, game := range games.All() {
		list.Games = append(list.Games, gameInfo{
			Name: game.Name, Family: game.Family, Sides: game.Sides, Presets: presetsOf(game.Name),
		})
	}
	return c.sendJSON(http.StatusOK, list)
}

func presetsOf(game string) []preset {
	presets := []preset{}
	for _, p := range boardPresets[game] {
		presets = append(presets, preset{Name: p.Rules, Rules: p.Rules, Summary: p.Summary})
	}
	for _, p := range racket.Presets() {
		if format, err := racket.ParseFormat(p.Sport, p.Rules); err == nil && p.Sport.String() == game {
			presets = append(presets, preset{
				Name: p.Name, Rules: p.Rules, Summary: p.Summary, Doubles: format.Doubles(),
			})
		}
	}
	return presets
}
