package chessgame

import (
	"fmt"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/chess/winnable"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// DrawRefused is a claim of a draw, or an agreement to one, that the Laws do not allow.
const DrawRefused ruling.Code = "draw-refused"

// WinsThatNeedAMate are the wins that are draws if the winner could never have mated
// (FIDE Laws 5.1.2, 6.9 and 7.5.5), each with its words.
var WinsThatNeedAMate = map[ruling.Reason]string{
	ruling.Resignation: "by resignation",
	ruling.Timeout:     "on time",
	ruling.Infraction:  "by an infraction such as illegal moves",
}

// ColorOf returns the colour that plays a side.
func ColorOf(side ruling.Side) chess.Color {
	if side == ruling.Black {
		return chess.Black
	}
	return chess.White
}

// ruleOnEnding reads an event that is no move, and refuses it where the Laws do.
func (g *Game) ruleOnEnding(event string) (play.Ending, error) {
	position := g.line.Position()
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
	case word == "draw" && position.MoveNumber() == 1:
		return play.Ending{}, ruling.Errorf(DrawRefused, "a draw can be agreed only once both players have moved")
	}
	return end, nil
}

// claim rules on a claim of a draw on one ground or, if that is empty, on any.
func (g *Game) claim(ground string) (play.Ending, error) {
	grounds := map[ruling.Reason]string{chess.ThreefoldRepetition: "threefold", chess.FiftyMoves: "fifty"}
	for _, reason := range g.line.Claims() {
		if ground == "" || ground == grounds[reason] || ground == string(reason) {
			return play.Ending{Event: "claim:" + grounds[reason], Declared: ruling.Drawn(reason)}, nil
		}
	}
	noRepetition := "this position has not occurred three times"
	notFifty := fmt.Sprintf("only %d of the 100 plies without a capture or pawn move have been played", g.line.Position().HalfmoveClock())
	if g.line.Position().Rules().Variant == variant.Crazyhouse {
		notFifty = "Crazyhouse has no fifty-move rule"
	}
	switch ground {
	case "":
		return play.Ending{}, ruling.Errorf(DrawRefused, "no draw can be claimed: %s, and %s", noRepetition, notFifty)
	case "threefold", string(chess.ThreefoldRepetition):
		return play.Ending{}, ruling.Errorf(DrawRefused, "%s", noRepetition)
	case "fifty", string(chess.FiftyMoves):
		return play.Ending{}, ruling.Errorf(DrawRefused, "%s", notFifty)
	}
	return play.Ending{}, ruling.Errorf(ruling.Syntax, "a claim is written claim, claim:threefold or claim:fifty")
}

// ruleOnResult makes a draw of a win that needs a mate, where there can be none.
// The note explains an unusual result.
func (g *Game) ruleOnResult() (outcome ruling.Outcome, note string) {
	declared := g.ending.Declared
	if declared.Status != ruling.Won || WinsThatNeedAMate[declared.Reason] == "" {
		return declared, ""
	}
	winner := ColorOf(declared.Winner)
	orthodox, other := g.line.Position().Unwrap()
	if other != nil {
		if other.HasInsufficientMaterial(winner) {
			return ruling.Drawn(declared.Reason), fmt.Sprintf("drawn, since %s lacks the material to win", winner)
		}
		return declared, ""
	}
	switch result := g.mating.decide(orthodox, winner); result.Answer {
	case winnable.No:
		return ruling.Drawn(declared.Reason), fmt.Sprintf("drawn, since %s cannot mate: %s", winner, result.Reason.Explain())
	case winnable.Unknown:
		return declared, fmt.Sprintf("the win stands, though the search found neither a mate for %s nor a proof that there is none", winner)
	}
	return declared, ""
}

// searches keeps the full test, which can take a processor and much memory,
// from crowding out the other matches.
var searches = make(chan struct{}, 2)

// A matingChance remembers the latest full test.
type matingChance struct {
	position chess.Key
	side     chess.Color
	result   winnable.Result
}

func (m *matingChance) decide(position *chess.Position, side chess.Color) winnable.Result {
	if key := position.Key(); key != m.position || side != m.side {
		searches <- struct{}{}
		defer func() { <-searches }()
		*m = matingChance{position: key, side: side, result: winnable.Decide(position, side, winnable.DefaultBudget)}
	}
	return m.result
}
