package racketgame

import (
	"cmp"
	"strings"

	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// momentumEvents is how far back a view's momentum goes. Being fixed, it keeps
// the cost of a view the same however long the match.
const momentumEvents = 200

// A View is what an umpire or a scoreboard shows. Every pair has A's first.
type View struct {
	Score   string         `json:"score"`
	Outcome ruling.Outcome `json:"outcome"`
	BestOf  int            `json:"best_of"`
	Doubles bool           `json:"doubles"`
	// HasSets is set for tennis and padel. Elsewhere Sets holds games, and Games is 0-0.
	HasSets  bool      `json:"has_sets"`
	Sets     []Set     `json:"sets"`
	SetsWon  [2]int    `json:"sets_won"`
	Games    [2]int    `json:"games"`
	Points   [2]string `json:"points"`
	Tiebreak bool      `json:"tiebreak"`
	Call     string    `json:"call"`
	// Serve is absent once the match is over.
	Serve       *Serve  `json:"serve,omitempty"`
	EndsSwapped bool    `json:"ends_swapped"`
	Prompts     Prompts `json:"prompts"`
	// BigPoint names what each side stands to win by the next rally, if it is much.
	BigPoint      [2]string           `json:"big_point"`
	DecidingPoint bool                `json:"deciding_point"`
	Stats         [2]racket.SideStats `json:"stats"`
	// Momentum has the winner of each recent rally, oldest first, with "." after
	// a game and "|" after a set.
	Momentum string `json:"momentum"`
}

// A Set is a finished set, or a finished game of a sport counted in points.
type Set struct {
	Score    [2]int      `json:"score"`
	InPoints bool        `json:"in_points"`
	Tiebreak [2]int      `json:"tiebreak"`
	Winner   ruling.Side `json:"winner"`
}

// A Serve says how the next rally begins.
type Serve struct {
	Side ruling.Side `json:"side"`
	// Server and Receiver are "A" or "B", or "A1" to "B2" in doubles.
	Server       string `json:"server"`
	ServerName   string `json:"server_name"`
	Receiver     string `json:"receiver"`
	ReceiverName string `json:"receiver_name"`
	Court        string `json:"court"`
	Second       bool   `json:"second"`
	// Number is 1 or 2 in side-out pickleball doubles, and otherwise 0.
	Number int `json:"number"`
}

// Prompts are what is due before the next rally.
type Prompts struct {
	ChangeEnds bool   `json:"change_ends"`
	NewBalls   bool   `json:"new_balls"`
	Interval   string `json:"interval"`
}

// View describes the match. A pair's names are parted by a slash: "Lee / Kim".
func (g *Game) View(players [2]string) View {
	m := &g.now.match
	format, due := m.Format(), m.Due()
	view := View{
		Score: m.Score(), Outcome: m.Outcome(),
		BestOf: format.BestOf(), Doubles: format.Doubles(), HasSets: format.Sport().HasSets(),
		Sets: []Set{}, SetsWon: m.SetsWon(), Games: m.Games(), Points: m.PointScore(), Tiebreak: m.InTiebreak(),
		Call: m.Call(players), EndsSwapped: m.EndsSwapped(),
		Stats: g.now.stats.Sides, Momentum: g.momentum(),
	}
	for _, set := range m.Sets() {
		view.Sets = append(view.Sets, Set{set.Score, set.InPoints, set.Tiebreak, set.Winner.Ruling()})
	}
	if m.Over() {
		return view
	}
	serve := m.Serve()
	view.Serve = &Serve{
		Side:   serve.Server.Side.Ruling(),
		Server: serve.Server.String(), ServerName: nameOf(serve.Server, players),
		Receiver: serve.Receiver.String(), ReceiverName: nameOf(serve.Receiver, players),
		Court: serve.Court.String(), Second: serve.Second, Number: serve.ServerNumber,
	}
	view.Prompts = Prompts{ChangeEnds: due.ChangeEnds, NewBalls: due.NewBalls, Interval: due.Interval.String()}
	view.BigPoint = [2]string{m.BigPoint(racket.A), m.BigPoint(racket.B)}
	view.DecidingPoint = m.DecidingPoint()
	return view
}

func nameOf(player racket.Player, players [2]string) string {
	name := players[player.Side]
	if first, second, isPair := strings.Cut(name, "/"); isPair && player.Partner > 0 {
		name = [...]string{1: first, 2: second}[player.Partner]
	}
	return cmp.Or(strings.TrimSpace(name), player.String())
}

func (g *Game) momentum() string {
	var text []byte
	for _, m := range g.marks[max(0, len(g.marks)-momentumEvents):] {
		if m.rally {
			text = append(text, m.side.String()...)
		}
		switch m.won {
		case racket.GameWon:
			text = append(text, '.')
		case racket.SetWon:
			text = append(text, '|')
		}
	}
	return string(text)
}
