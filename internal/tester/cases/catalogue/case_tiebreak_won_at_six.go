package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tiebreakWonAtSixCase) }

func tiebreakWonAtSixCase() Case {
	return Case{
		ID:       "tiebreak-won-at-six",
		Group:    "tiebreak-score",
		Contract: contract.TennisMatch.Contract,
		Title:    "A tiebreak is won with six points",

		Symptom:   `A tiebreak ends at 6-4.`,
		Cause:     `The test for a set, six with a lead of two, is used for the tiebreak's points.`,
		Repair:    `Take the tiebreak's target from the format.`,
		DeadEnd:   `Changing the number to seven. A match tiebreak is to ten, and that of Fast4 to five.`,
		Impact:    `Set point is taken for the set, and the next rallies go to the wrong set.`,
		Scope:     `The points that win a tiebreak. The reference is source code.`,
		Reference: "https://github.com/rafaelacirino/IWVG/blob/8cbaae08e988eb93e360b895a030b541a452a267/src/main/java/es/upm/game/tennis/model/TieBreakGame.java",

		Failure: plain.Tennis{TiebreakOver: func(rule plain.SetRule, mine, theirs int) bool {
			margin := 2
			if rule.TiebreakNoAd {
				margin = 1
			}
			return mine >= 6 && mine-theirs >= margin
		}},
		Attempt: plain.Tennis{TiebreakOver: func(rule plain.SetRule, mine, theirs int) bool {
			margin := 2
			if rule.TiebreakNoAd {
				margin = 1
			}
			return mine >= 7 && mine-theirs >= margin
		}},

		Variants: oneVariant(
			match("6-0 in a tiebreak", "SET3-S:6/TB7", gamesAll(6)+"AAAAAA",
				contract.Standing{Score: "6-6 6-0", Server: "B"}),
			match("7-0 in a match tiebreak", "SET3-S:6/TB7-F:TB10", loveGames("AAAAAABBBBBB")+"AAAAAAA",
				contract.Standing{Score: "6-0 0-6 0-0 7-0", Server: "A"}),
			match("5-0 in a tiebreak", "SET3-S:6/TB7", gamesAll(6)+"AAAAA",
				contract.Standing{Score: "6-6 5-0", Server: "B"}),
		),
	}
}
