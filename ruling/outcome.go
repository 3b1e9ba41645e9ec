// Package ruling holds the words that every game shares: who plays, how play
// stands, what is wrong with a record, and the verdict that sums them up.
package ruling

import (
	"slices"
	"strings"
)

// A Side is one of the two parties to a game.
type Side string

// The sides of each family of games. The first of each pair moves or serves first.
const (
	White Side = "white"
	Black Side = "black"
	A     Side = "A"
	B     Side = "B"
	X     Side = "X"
	O     Side = "O"
)

// A Status says whether play goes on.
type Status string

// The statuses.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Draw    Status = "draw"
)

// A Reason says how play ended. Each rules package declares its own.
type Reason string

// The reasons that are common to all games.
const (
	Resignation Reason = "resignation"
	Agreement   Reason = "agreement"
	Timeout     Reason = "timeout"
	// Infraction is a loss by breaking the rules, as by illegal moves.
	Infraction Reason = "infraction"
	// Forfeit is a loss by not coming to play, or by being sent away.
	Forfeit Reason = "forfeit"
	// DoubleForfeit goes with the status Draw, since nobody wins. Nor does anybody score.
	DoubleForfeit Reason = "double-forfeit"
)

// An Outcome is how play stands.
type Outcome struct {
	Status Status `json:"status"`
	Winner Side   `json:"winner,omitempty"`
	Reason Reason `json:"reason,omitempty"`
}

// InPlay returns the outcome of a game that goes on.
func InPlay() Outcome { return Outcome{Status: Playing} }

// WonBy returns the outcome of a game that winner has won.
func WonBy(winner Side, reason Reason) Outcome {
	return Outcome{Status: Won, Winner: winner, Reason: reason}
}

// Drawn returns the outcome of a drawn game.
func Drawn(reason Reason) Outcome { return Outcome{Status: Draw, Reason: reason} }

// Over reports whether play has ended.
func (o Outcome) Over() bool { return o.Status == Won || o.Status == Draw }

// String gives the outcome in words, such as "white won (checkmate)".
func (o Outcome) String() string {
	words := string(o.Status)
	if o.Status == Won {
		words = string(o.Winner) + " won"
	}
	if o.Reason != "" {
		words += " (" + string(o.Reason) + ")"
	}
	return words
}

// ParseOutcome reads what [Outcome.String] writes.
func ParseOutcome(text string) (Outcome, error) {
	text = strings.TrimSpace(text)
	words, reason, _ := strings.Cut(strings.TrimSuffix(text, ")"), " (")
	outcome := Outcome{Status: Status(words), Reason: Reason(reason)}
	if winner, isWon := strings.CutSuffix(words, " won"); isWon {
		outcome = WonBy(Side(winner), Reason(reason))
	}
	if outcome.String() != text || !outcome.Over() && outcome.Status != Playing {
		return Outcome{}, Errorf(Syntax, `%q is not an outcome such as "white won (timeout)" or "draw"`, text)
	}
	return outcome, nil
}

// CheckDeclared refuses an outcome that the players or an official cannot declare in a game between two sides.
// They can declare a win or a draw with no reason, or with one of those that are common to all games.
func (o Outcome) CheckDeclared(first, second Side) error {
	isWin := o.Status == Won && (o.Winner == first || o.Winner == second)
	isDraw := o.Status == Draw && o.Winner == ""
	switch {
	case isWin && slices.Contains([]Reason{"", Resignation, Timeout, Infraction, Forfeit}, o.Reason):
	case isDraw && slices.Contains([]Reason{"", Agreement, DoubleForfeit}, o.Reason):
	default:
		return Errorf(BadRecord, "%q cannot be declared in a game between %s and %s", o, first, second)
	}
	return nil
}
