package play

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// An Ending is an event that ends a board game and is no move. The zero Ending is none.
type Ending struct {
	Event string
	// Declared is what the event claims. The rules may yet make a draw of a win.
	Declared ruling.Outcome
}

// IsSet reports whether there is an ending.
func (e Ending) IsSet() bool { return e.Event != "" }

// ParseEnding reads draw, or resign, flag, illegal or forfeit with the side that loses,
// as in flag:white. With no side, the loser is the one to move. It reads a result from
// paper too. Any other event gives no ending and no error.
func ParseEnding(event string, sides [2]ruling.Side, turn ruling.Side) (Ending, error) {
	if score, isResult := CutResult(event); isResult {
		return parseResult(score, sides)
	}
	word, who, named := strings.Cut(strings.ToLower(event), ":")
	var reason ruling.Reason
	switch {
	case word == "draw" && !named:
		return Ending{Event: word, Declared: ruling.Drawn(ruling.Agreement)}, nil
	case word == "resign":
		reason = ruling.Resignation
	case word == "flag":
		reason = ruling.Timeout
	case word == "illegal":
		reason = ruling.Infraction
	case word == "forfeit":
		reason = ruling.Forfeit
	case word == "retire" || word == "walkover" || word == "default":
		return Ending{}, ruling.Errorf(ruling.Syntax,
			"%s is for racket sports: write resign:%s or resign:%s", word, sides[0], sides[1])
	default:
		return Ending{}, nil
	}
	for i, loser := range sides {
		if named && strings.EqualFold(who, string(loser)) || !named && loser == turn {
			return Ending{Event: word + ":" + string(loser), Declared: ruling.WonBy(sides[1-i], reason)}, nil
		}
	}
	return Ending{}, ruling.Errorf(ruling.Syntax,
		"%q does not name a side: write %s:%s or %s:%s", event, word, sides[0], word, sides[1])
}

// Over refuses an event that follows the end.
func Over(outcome ruling.Outcome) *ruling.Fault {
	return ruling.Errorf(ruling.GameOver, "the match is over: %s", outcome)
}

// Declare gives a verdict the end that its record claims, and an error if the play has ended otherwise.
func Declare(verdict *ruling.Verdict, declared ruling.Outcome) {
	if !declared.Over() {
		return
	}
	verdict.Declared = declared
	if played := verdict.Outcome; verdict.Valid && played.Over() && played.Winner != declared.Winner {
		verdict.Add(*ruling.Errorf(ruling.ResultMismatch,
			"the record gives the result as %q, but by the play it is %q", declared, played))
	}
}
