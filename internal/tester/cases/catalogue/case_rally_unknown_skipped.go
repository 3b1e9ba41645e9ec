package catalogue

import (
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(rallyUnknownSkippedCase) }

func rallyUnknownSkippedCase() Case {
	return Case{
		ID:       "rally-unknown-skipped",
		Group:    "rally-log",
		Contract: contract.TennisGame.Contract,
		Title:    "An unknown character in a rally log is passed over",

		Symptom: `"BAABBAx" is scored as deuce, and nobody learns of the x.`,
		Cause:   `The scorer has a branch for A and a branch for B, and none for anything else.`,
		Repair:  `Test each character when its turn comes, and stop reading as soon as the game is won.`,
		DeadEnd: `Validating the whole string before scoring. A game that was won before the stray character now has
			no winner.`,
		Impact: `A mistyped rally silently becomes a plausible score, and every later score inherits the error.`,
		Scope:  `One advantage game. Sets, tiebreaks and the serve are not judged.`,

		Failure:  only(contract.TennisGame, skipUnknownPoints),
		Attempt:  only(contract.TennisGame, validateAllFirst),
		Rules:    []string{"racket.TennisGame"},
		Variants: recorded("case_rally_unknown_skipped.jsonl"),
	}
}

// validateAllFirst also looks at what follows the end of the game.
func validateAllFirst(points string) string {
	for _, point := range points {
		if point != 'A' && point != 'B' {
			return "invalid point " + string(point)
		}
	}
	return skipUnknownPoints(points)
}

// skipUnknownPoints does nothing about a character that is neither A nor B.
func skipUnknownPoints(points string) string {
	a, b := 0, 0
	for _, point := range points {
		switch point {
		case 'A':
			a++
		case 'B':
			b++
		}
		if max(a, b) >= 4 && max(a-b, b-a) >= 2 {
			return "game " + string(point)
		}
	}
	calls := []string{"0", "15", "30", "40"}
	switch {
	case min(a, b) < 3:
		return calls[a] + "-" + calls[b]
	case a > b:
		return "advantage A"
	case b > a:
		return "advantage B"
	}
	return "deuce"
}
