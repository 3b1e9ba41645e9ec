package record

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// Sides are the two sides of a game, the first to move or serve first.
type Sides = [2]ruling.Side

// Outcome returns what a score claims. No score gives the zero Outcome.
func (s Score) Outcome(sides Sides) ruling.Outcome {
	switch s {
	case FirstWins:
		return ruling.WonBy(sides[0], "")
	case SecondWins:
		return ruling.WonBy(sides[1], "")
	case Draw:
		return ruling.Drawn("")
	case SecondForfeits:
		return ruling.WonBy(sides[0], ruling.Forfeit)
	case FirstForfeits:
		return ruling.WonBy(sides[1], ruling.Forfeit)
	case HalfToFirst, HalfToSecond:
		return ruling.Drawn(ruling.Forfeit)
	case BothForfeit:
		return ruling.Drawn(ruling.DoubleForfeit)
	case Unfinished:
		return ruling.InPlay()
	default:
		return ruling.Outcome{}
	}
}

// ScoreOf gives one of PGN's four scores for an outcome, and none for the zero Outcome.
func ScoreOf(outcome ruling.Outcome, sides Sides) Score {
	switch {
	case outcome.Status == ruling.Won && outcome.Winner == sides[0]:
		return FirstWins
	case outcome.Status == ruling.Won && outcome.Winner == sides[1]:
		return SecondWins
	case outcome.Status == ruling.Draw:
		return Draw
	case outcome.Status == ruling.Playing:
		return Unfinished
	default:
		return ""
	}
}

// ParseResult reads a score, a side, or an outcome in words such as "white won (timeout)".
// Nothing, or a question mark, is understood and claims nothing.
func ParseResult(written string, sides Sides) (claimed ruling.Outcome, understood bool) {
	if score, isScore := ParseScore([]byte(written)); isScore {
		return score.Outcome(sides), true
	}
	words, reason, _ := strings.Cut(strings.ToLower(strings.Trim(written, "?) ")), " (")
	for _, side := range sides {
		if side != "" && strings.EqualFold(strings.TrimSuffix(words, " won"), string(side)) {
			return ruling.WonBy(side, ruling.Reason(reason)), true
		}
	}
	switch ruling.Status(words) {
	case ruling.Draw:
		return ruling.Drawn(ruling.Reason(reason)), true
	case ruling.Playing:
		return ruling.InPlay(), true
	}
	return ruling.Outcome{}, words == ""
}
