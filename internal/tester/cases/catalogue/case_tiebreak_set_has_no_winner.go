package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tiebreakSetHasNoWinnerCase) }

func tiebreakSetHasNoWinnerCase() Case {
	return Case{
		ID:       "tiebreak-set-has-no-winner",
		Group:    "tiebreak-score",
		Contract: contract.TennisMatch.Contract,
		Title:    "A set decided by a tiebreak has no winner",

		Symptom:   `A player wins 7-6 6-0, and the match goes on.`,
		Cause:     `Sets won are counted afterwards from their scores, by the rule that a set needs a lead of two games.`,
		Repair:    `Record the winner of a set when it ends.`,
		DeadEnd:   `Also counting a score of 7-6. Short sets end 5-4 or 4-3, and a pro set 9-8.`,
		Impact:    `The match ends late or never, and can go to the wrong player.`,
		Scope:     `Who has won the match. Retirements and defaults are not judged.`,
		Reference: "https://github.com/matryer/xbar-plugins/pull/367",

		Failure: plain.Tennis{SetWon: func(mine, theirs int) bool {
			return mine-theirs >= 2
		}},
		Attempt: plain.Tennis{SetWon: func(mine, theirs int) bool {
			return mine-theirs >= 2 || mine == 7 && theirs == 6
		}},

		Variants: oneVariant(
			match("7-6 6-0", "SET3-S:6/TB7", gamesAll(6)+"AAAAAAA"+loveGames("AAAAAA"),
				contract.Standing{Score: "7-6(0) 6-0", Winner: "A"}),
			match("a pro set ends 8-9", "SET1-S:8/TB7", gamesAll(8)+"BBBBBBB",
				contract.Standing{Score: "8-9(0)", Winner: "B"}),
			match("7-5 6-0", "SET3-S:6/TB7", gamesAll(5)+loveGames("AAAAAAAA"),
				contract.Standing{Score: "7-5 6-0", Winner: "A"}),
		),
	}
}
