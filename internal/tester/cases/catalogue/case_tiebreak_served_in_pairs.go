package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tiebreakServedInPairsCase) }

func tiebreakServedInPairsCase() Case {
	return Case{
		ID:       "tiebreak-served-in-pairs",
		Group:    "serve-order",
		Contract: contract.TennisMatch.Contract,
		Title:    "A tiebreak is served AABBAABB",

		Symptom: `The first server of a tiebreak also serves its second point.`,
		Cause:   `The serve changes every two points, counted from the start. The first turn is one point long.`,
		Repair:  `Change the serve after each odd-numbered point: the number of changes is (points + 1) / 2.`,
		DeadEnd: `Treating the first point apart, and counting pairs as before from the other side. The pairs must
			be counted from the second point.`,
		Impact: `Half of the points of every tiebreak get the wrong server.`,
		Scope: `Which side serves, in singles. The order within a pair, the court and the ends are not judged. Some
			organisers of Fast4 do serve in pairs.`,

		Failure: plain.Tennis{TiebreakServer: func(t plain.Tiebreak) plain.Side {
			return t.Due.After(t.Played / 2)
		}},
		Attempt: plain.Tennis{TiebreakServer: func(t plain.Tiebreak) plain.Side {
			if t.Played == 0 {
				return t.Due
			}
			return t.Due.Other().After(t.Played / 2)
		}},

		Variants: oneVariant(
			match("the first point", "SET3-S:6/TB7", gamesAll(6),
				contract.Standing{Score: "6-6 0-0", Server: "A"}),
			match("the second point", "SET3-S:6/TB7", gamesAll(6)+"A",
				contract.Standing{Score: "6-6 1-0", Server: "B"}),
			match("the third point", "SET3-S:6/TB7", gamesAll(6)+"AB",
				contract.Standing{Score: "6-6 1-1", Server: "B"}),
			match("the fourth point", "SET3-S:6/TB7", gamesAll(6)+"ABA",
				contract.Standing{Score: "6-6 2-1", Server: "A"}),
		),
	}
}
