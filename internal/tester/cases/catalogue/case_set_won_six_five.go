package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(setWonSixFiveCase) }

func setWonSixFiveCase() Case {
	return Case{
		ID:       "set-won-six-five",
		Group:    "set-score",
		Contract: contract.TennisMatch.Contract,
		Title:    "A set is won 6-5",

		Symptom:   `The first side to win six games wins the set.`,
		Cause:     `The games are compared with six, and the lead is not tested.`,
		Repair:    `An ordinary game wins a set with enough games and a lead of two.`,
		DeadEnd:   `Letting the seventh game win too. An advantage set goes on at 7-6.`,
		Impact:    `No set reaches a tiebreak, and the next set's games and serve are out of step.`,
		Scope:     `The end of a set by an ordinary game. The reference is source code.`,
		Reference: "https://github.com/DrewMiller2024/InheritanceProject/blob/1f5a51467a6d2df06e1bad00401b856e255a6b3e/InheritanceProject/Tennis.java",

		Failure: plain.Tennis{SetOver: func(rule plain.SetRule, mine, _ int) bool {
			return mine >= rule.Games
		}},
		Attempt: plain.Tennis{SetOver: func(rule plain.SetRule, mine, theirs int) bool {
			return mine >= rule.Games && mine-theirs >= 2 || mine == rule.Games+1
		}},

		Variants: oneVariant(
			match("6-5", "SET3-S:6/TB7", gamesAll(5)+loveGames("A"),
				contract.Standing{Score: "6-5 0-0", Server: "B"}),
			match("7-6 in an advantage set", "SET1-S:6", gamesAll(6)+loveGames("A"),
				contract.Standing{Score: "7-6 0-0", Server: "B"}),
			match("6-4", "SET3-S:6/TB7", gamesAll(4)+loveGames("AA"),
				contract.Standing{Score: "6-4 0-0 0-0", Server: "A"}),
		),
	}
}
