package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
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

		Failure: plain.TennisGame{Tally: func(rallies string) (a, b int, refused string) {
			for _, rally := range rallies {
				switch rally {
				case 'A':
					a++
				case 'B':
					b++
				}
				if plain.GameOver(a, b) {
					break
				}
			}
			return a, b, ""
		}},
		Attempt: plain.TennisGame{Tally: func(rallies string) (a, b int, refused string) {
			for _, rally := range rallies {
				if rally != 'A' && rally != 'B' {
					return 0, 0, string(rally)
				}
			}
			for _, rally := range rallies {
				switch rally {
				case 'A':
					a++
				case 'B':
					b++
				}
				if plain.GameOver(a, b) {
					break
				}
			}
			return a, b, ""
		}},

		Variants: recorded("case_rally_unknown_skipped.jsonl"),
	}
}
