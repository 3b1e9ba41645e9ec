package racketgame

import (
	"cmp"
	"strings"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// Detail is the detail of a verdict on a racket sport. Once the match is
// over it says nothing of a next rally.
type Detail struct {
	Format string `json:"format"`
	// Inferred says that the record gave no format, and this one fits it best.
	Inferred bool        `json:"inferred,omitempty"`
	Players  [2]string   `json:"players,omitzero"`
	Server   ruling.Side `json:"server,omitempty"`
	Serve    RacketServe `json:"serve,omitzero"`
	Call     string      `json:"call"`
	// Due lists what happens before the next rally, such as "change ends".
	Due           []string                 `json:"due,omitempty"`
	Stakes        BySide[string]           `json:"stakes,omitzero"`
	DecidingPoint bool                     `json:"deciding_point,omitempty"`
	Stats         BySide[racket.SideStats] `json:"stats"`
	// Match is for drawing a scoreboard.
	Match racket.Match `json:"-"`
}

// BySide holds something for each side of a racket match.
type BySide[T any] struct{ A, B T }

// RacketServe is a racket.Serve in words.
type RacketServe struct {
	Server       string `json:"server"`
	Receiver     string `json:"receiver"`
	Court        string `json:"court"`
	Second       bool   `json:"second,omitempty"`
	ServerNumber int    `json:"server_number,omitempty"`
}

// Describe describes a match as it stands.
func Describe(match *racket.Match, stats racket.Stats, players [2]string) *Detail {
	detail := &Detail{
		Format:  match.Format().String(),
		Players: players,
		Call:    match.Call(players),
		Stats:   BySide[racket.SideStats]{stats.Sides[racket.A], stats.Sides[racket.B]},
		Match:   *match,
	}
	if match.Over() {
		return detail
	}
	serve := match.Serve()
	detail.Server = match.Server().Ruling()
	detail.Serve = RacketServe{
		serve.Server.String(), serve.Receiver.String(), serve.Court.String(), serve.Second, serve.ServerNumber,
	}
	detail.Stakes = BySide[string]{match.BigPoint(racket.A), match.BigPoint(racket.B)}
	detail.DecidingPoint = match.DecidingPoint()
	detail.Due = dueInWords(match.Due())
	return detail
}

func dueInWords(due racket.Due) []string {
	var words []string
	if due.ChangeEnds {
		words = append(words, "change ends")
	}
	if due.NewBalls {
		words = append(words, "new balls")
	}
	if due.Interval != racket.NoInterval {
		words = append(words, due.Interval.String())
	}
	return words
}

// Notes gives the call, the next serve, what is due and at stake, and the format.
func (d *Detail) Notes() []string {
	notes := []string{"call: " + d.Call}
	if !d.Match.Over() {
		notes = append(notes, d.serveNote())
	}
	if len(d.Due) > 0 {
		notes = append(notes, strings.Join(d.Due, ", "))
	}
	if d.DecidingPoint {
		notes = append(notes, "deciding point")
	}
	for side, stake := range [2]string{d.Stakes.A, d.Stakes.B} {
		if stake != "" {
			notes = append(notes, stake+" to "+d.name(racket.Player{Side: racket.Side(side)}))
		}
	}
	if d.Inferred {
		return append(notes, "format "+d.Format+", inferred")
	}
	return append(notes, "format "+d.Format)
}

func (d *Detail) serveNote() string {
	serve := d.Match.Serve()
	note := d.name(serve.Server) + " serves to " + d.name(serve.Receiver)
	switch serve.Court {
	case racket.RightCourt, racket.LeftCourt:
		note += " from the " + serve.Court.String()
	case racket.ServersChoice, racket.ReceiversChoice:
		note += ", " + serve.Court.String() + " of side"
	}
	if serve.Second {
		note += ", second serve"
	}
	return note
}

func (d *Detail) name(player racket.Player) string {
	if player.Partner > 0 {
		return player.String()
	}
	return cmp.Or(d.Players[player.Side], player.String())
}
