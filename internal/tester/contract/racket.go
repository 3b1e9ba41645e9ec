package contract

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// The contracts of the racket sports.
var (
	TennisGame = define(
		Contract{
			Name: "tennis-game", Family: games.Racket, Summary: "the score of one game, from the winner of each rally",
			typed: func(points string) json.RawMessage { return JSON(points) },
		},
		shape{what: "a string", example: `"AABBAB"`},
		func(points string) (string, error) { return racket.TennisGame(points), nil })

	TennisMatch = define(
		Contract{
			Name: "tennis-match", Family: games.Racket, Summary: "the score, the next server and the winner of a match",
		},
		shape{
			what: "an object", example: `{"rules":"SET3-S:6/TB7","play":"AABBAB"}`,
			optional: []string{"rules", "play"},
		},
		standing)

	RacketMatch = define(
		Contract{
			Name: "racket-match", Family: games.Racket,
			Summary: "the same in any racket sport, with the change of ends",
		},
		shape{
			what: "an object", example: `{"game":"badminton","rules":"SET3-S:TB21","play":"AABBAB"}`,
			required: []string{"game"}, optional: []string{"rules", "play"},
		},
		racketStanding)
)

// Rallies is the input of tennis-match and racket-match.
type Rallies struct {
	// Game is the sport, which tennis-match leaves out.
	Game  string `json:"game,omitempty"`
	Rules string `json:"rules"`
	Play  string `json:"play"`
}

// A Standing is the answer of tennis-match. It has a server while the match is on, and then a winner.
type Standing struct {
	Score  string `json:"score"`
	Server Side   `json:"server"`
	Winner Side   `json:"winner"`
}

// A RacketStanding is the answer of racket-match.
type RacketStanding struct {
	Standing
	// ChangeEnds is set if the sides change ends before the next rally.
	ChangeEnds bool `json:"change_ends"`
}

// A Side is "A" or "B", or empty for nobody.
type Side ruling.Side

// MarshalJSON writes nobody as null.
func (s Side) MarshalJSON() ([]byte, error) {
	if s == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(s))
}

// Match plays the rallies. Whatever follows the end of the match is never looked at.
func (r Rallies) Match() (racket.Match, error) {
	sport, known := racket.SportNamed(cmp.Or(r.Game, racket.Tennis.String()))
	if !known {
		return racket.Match{}, fmt.Errorf("game: %q is not a racket sport", r.Game)
	}
	start, err := racketgame.Start(sport, record.Record{Rules: r.Rules})
	if err != nil {
		return racket.Match{}, fmt.Errorf("rules: %w", err)
	}
	match := start.Match()
	for events := racket.NewScanner(r.Play); !match.Over() && events.Scan(); {
		event, err := events.Event()
		if err == nil {
			err = match.Play(event)
		}
		if err != nil {
			return match, fmt.Errorf("play, character %d: %w", events.Column(), err)
		}
	}
	return match, nil
}

func standing(rallies Rallies) (Standing, error) {
	answer, err := racketStanding(rallies)
	return answer.Standing, err
}

func racketStanding(rallies Rallies) (RacketStanding, error) {
	match, err := rallies.Match()
	if err != nil {
		return RacketStanding{}, err
	}
	if winner, over := match.Winner(); over {
		return RacketStanding{Standing: Standing{Score: match.Score(), Winner: Side(winner.Ruling())}}, nil
	}
	inPlay := Standing{Score: match.Score(), Server: Side(match.Server().Ruling())}
	return RacketStanding{inPlay, match.Due().ChangeEnds}, nil
}
