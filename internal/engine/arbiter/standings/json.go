package standings

import (
	"encoding/json"
	"math"
)

// A figure is null in JSON if the results do not bound it.
type figure float64

func (f figure) MarshalJSON() ([]byte, error) {
	if math.IsNaN(float64(f)) || math.IsInf(float64(f), 0) {
		return []byte("null"), nil
	}
	return json.Marshal(float64(f))
}

type player struct {
	Name            string  `json:"name"`
	Games           int     `json:"games"`
	Wins            int     `json:"wins"`
	Losses          int     `json:"losses"`
	Draws           int     `json:"draws"`
	Points          float64 `json:"points"`
	Pairs           [5]int  `json:"pairs"`
	Elo             figure  `json:"elo"`
	EloError        figure  `json:"elo_error"`
	NormalizedElo   figure  `json:"nelo"`
	NormalizedError figure  `json:"nelo_error"`
	LOS             figure  `json:"los"`
}

// MarshalJSON gives the table as a line of the type "standings".
func (t *Table) MarshalJSON() ([]byte, error) {
	players := []player{}
	for _, row := range t.Rows() {
		sample := t.sample(row)
		elo, normalized := sample.Elo(), sample.NormalizedElo()
		players = append(players, player{
			row.Name, row.Played(), row.Games[2], row.Games[0], row.Games[1], row.Points(), row.Pairs,
			figure(elo.Value), figure(elo.Error), figure(normalized.Value), figure(normalized.Error),
			figure(sample.LOS()),
		})
	}
	return json.Marshal(struct {
		Type    string   `json:"type"`
		Players []player `json:"players"`
		SPRT    *Test    `json:"sprt,omitempty"`
	}{"standings", players, t.Test()})
}
