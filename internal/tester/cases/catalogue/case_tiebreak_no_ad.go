package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tiebreakNoAdCase) }

func tiebreakNoAdCase() Case {
	return Case{
		ID:       "tiebreak-no-ad",
		Group:    "tiebreak-score",
		Contract: contract.TennisMatch.Contract,
		Title:    "No-ad makes a tiebreak win by one",

		Symptom: `In a no-ad match, a tiebreak ends at 7-6.`,
		Cause:   `One flag for sudden death is read by ordinary games and by tiebreaks.`,
		Repair: `No-ad belongs to ordinary games. A tiebreak has its own setting, and needs a lead of two unless
			that says otherwise.`,
		DeadEnd:   `Making every tiebreak need a lead of two. The tiebreak of Fast4 really does end at 5-4.`,
		Impact:    `Tour doubles is played no-ad, and a set is handed to a pair that has not won it.`,
		Scope:     `When a tiebreak ends. Who chooses the side on a deciding point is not judged.`,
		Reference: "https://github.com/Functional-Organization/Deuce/commit/d85e943",

		Failure: plain.Tennis{TiebreakOver: func(rule plain.SetRule, mine, theirs int) bool {
			margin := 2
			if rule.NoAd || rule.TiebreakNoAd {
				margin = 1
			}
			return mine >= rule.Tiebreak && mine-theirs >= margin
		}},
		Attempt: plain.Tennis{TiebreakOver: func(rule plain.SetRule, mine, theirs int) bool {
			margin := 2
			return mine >= rule.Tiebreak && mine-theirs >= margin
		}},

		Variants: oneVariant(
			match("7-6 in a no-ad set", "SET3-S:6NOAD/TB7", gamesAll(6)+"ABABABABABABA",
				contract.Standing{Score: "6-6 7-6", Server: "B"}),
			match("5-4 in Fast4", "SET3-S:4NOAD/TB5NOAD@3", gamesAll(3)+"ABABABABA",
				contract.Standing{Score: "4-3(4) 0-0 0-0", Server: "B"}),
			match("a deciding point", "SET3-S:6NOAD/TB7", "ABABABA",
				contract.Standing{Score: "1-0 0-0", Server: "B"}),
		),
	}
}
