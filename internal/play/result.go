package play

import (
	"strings"

	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// ResultPrefix starts the event that gives a result from paper, such as result:1-0.
const ResultPrefix = "result:"

// CutResult returns the score of such an event, and reports whether it is one.
func CutResult(event string) (score string, isResult bool) {
	word, score, _ := strings.Cut(event, ":")
	return strings.TrimSpace(score), strings.EqualFold(word+":", ResultPrefix)
}

// eventScores are the scores that a game can end in, each as its event spells it. Stored matches hold these spellings.
var eventScores = map[record.Score]string{
	record.FirstWins: "1-0", record.SecondWins: "0-1", record.Draw: "1/2-1/2",
	record.SecondForfeits: "+/-", record.FirstForfeits: "-/+", record.BothForfeit: "-/-",
}

// parseResult reads a board game's score, which has the first side's points first.
func parseResult(written string, sides record.Sides) (Ending, error) {
	score, _ := record.ParseScore([]byte(written))
	if eventScores[score] == "" {
		return Ending{}, ruling.Errorf(ruling.Syntax,
			"%q is not a result: write 1-0, 0-1 or 1/2-1/2, or +/-, -/+ or -/- for a forfeit", written)
	}
	return Ending{Event: ResultPrefix + eventScores[score], Declared: score.Outcome(sides)}, nil
}
