package chessgame

import (
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/laws"
	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// position returns the position on the board as package laws takes it.
func (g *Game) position() laws.Position {
	orthodox, other := g.line.Position().Unwrap()
	if other != nil {
		return other
	}
	return orthodox
}

// ruleOnEnding reads an event that is no move, and refuses it where the Laws do.
func (g *Game) ruleOnEnding(event string) (play.Ending, error) {
	end, err := play.ParseEnding(event, Sides, g.Turn())
	word, ground, _ := strings.Cut(strings.ToLower(event), ":")
	if err != nil || !end.IsSet() && word != "claim" {
		return play.Ending{}, err
	}
	switch outcome := g.line.Outcome(); {
	case outcome.Over():
		return play.Ending{}, play.Over(outcome)
	case word == "claim":
		return g.claim(ground)
	case word == "draw":
		if err := laws.CheckAgreement(g.position()); err != nil {
			return play.Ending{}, err
		}
	}
	return end, nil
}

// groundWords are how an event names the grounds for a claim. It may also use the reason itself.
var groundWords = map[ruling.Reason]string{"": "", chess.ThreefoldRepetition: "threefold", chess.FiftyMoves: "fifty"}

// claim rules on a claim of a draw on one ground or, if that is empty, on any.
func (g *Game) claim(written string) (play.Ending, error) {
	for ground, word := range groundWords {
		if written != word && written != string(ground) {
			continue
		}
		drawn, err := laws.Claim(g.position(), g.line.Claims(), ground)
		if err != nil {
			return play.Ending{}, err
		}
		return play.Ending{Event: "claim:" + groundWords[drawn.Reason], Declared: drawn}, nil
	}
	return play.Ending{}, ruling.Errorf(ruling.Syntax, "a claim is written claim, claim:threefold or claim:fifty")
}

// ruleOnResult says what the Laws make of the ending that was declared.
func (g *Game) ruleOnResult() laws.Ruling {
	return laws.Rule(g.position(), g.ending.Declared, g.mating.decide)
}

// searches limits how many searches for a mate run at once. Each can take a processor and much memory.
var searches = make(chan struct{}, 2)

// A matingChance remembers the latest search.
type matingChance struct {
	position chess.Key
	side     chess.Color
	result   winnable.Result
}

func (m *matingChance) decide(position *chess.Position, side chess.Color) winnable.Result {
	if key := position.Key(); key != m.position || side != m.side {
		searches <- struct{}{}
		defer func() { <-searches }()
		*m = matingChance{position: key, side: side, result: laws.DefaultSearch(position, side)}
	}
	return m.result
}
