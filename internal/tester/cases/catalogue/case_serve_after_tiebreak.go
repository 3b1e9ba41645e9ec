package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(serveAfterTiebreakCase) }

func serveAfterTiebreakCase() Case {
	return Case{
		ID:       "serve-after-tiebreak",
		Group:    "serve-order",
		Contract: contract.TennisMatch.Contract,
		Title:    "The wrong side serves after a tiebreak",

		Symptom: `The side that opened a tiebreak also opens the next set.`,
		Cause: `The serve passes at the end of an ordinary game. A tiebreak ends by another path, which does not
			pass it.`,
		Repair: `Count the tiebreak as a game of the side that opened it: that side receives first in the next set.`,
		DeadEnd: `Passing the serve from whoever served the last point. That depends on the length of the tiebreak,
			and is right half the time.`,
		Impact: `Every later game has the wrong server, so holds are recorded as breaks.`,
		Scope:  `Which side serves, in singles. The order within a pair, the court and the ends are not judged.`,

		Failure: plain.Tennis{ServerAfter: func(t plain.Tiebreak) plain.Side {
			return t.Due
		}},
		Attempt: plain.Tennis{ServerAfter: func(t plain.Tiebreak) plain.Side {
			return plain.TiebreakServer(t).Other()
		}},

		Variants: oneVariant(
			match("after 7-0", "SET3-S:6/TB7", gamesAll(6)+"AAAAAAA",
				contract.Standing{Score: "7-6(0) 0-0 0-0", Server: "B"}),
			match("after 7-1", "SET3-S:6/TB7", gamesAll(6)+"BAAAAAAA",
				contract.Standing{Score: "7-6(1) 0-0 0-0", Server: "B"}),
			match("after a set with no tiebreak", "SET3-S:6/TB7", gamesAll(5)+loveGames("AA"),
				contract.Standing{Score: "7-5 0-0 0-0", Server: "A"}),
		),
	}
}
