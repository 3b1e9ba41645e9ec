package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tiebreakFirstServerCase) }

func tiebreakFirstServerCase() Case {
	return Case{
		ID:       "tiebreak-first-server",
		Group:    "serve-order",
		Contract: contract.TennisMatch.Contract,
		Title:    "The tiebreak rotation ignores who is due to serve",

		Symptom: `In a set that B opened, A is shown to serve the first point of the tiebreak, and every later
			server is wrong too.`,
		Cause: `The server is worked out from the number of points alone, as if A opened every tiebreak. That is
			true of the first set.`,
		Repair: `Start the rotation from the side whose turn it is, carried on from game to game through the match.`,
		DeadEnd: `Letting the sides open the sets by turns. The opener changes only after a set with an odd number
			of games.`,
		Impact:    `The score stays right, so nobody notices that serve and return figures go to the wrong player.`,
		Scope:     `Which side serves, in singles. The order within a pair, the court and the ends are not judged.`,
		Reference: "https://github.com/TennisVisuals/universal-match-object/commit/45f9bf5",

		Failure: plain.Tennis{TiebreakServer: func(t plain.Tiebreak) plain.Side {
			return plain.A.After((t.Played + 1) / 2)
		}},
		Attempt: plain.Tennis{TiebreakServer: func(t plain.Tiebreak) plain.Side {
			return plain.A.After(t.Set).After((t.Played + 1) / 2)
		}},

		Variants: oneVariant(
			match("after a set of seven games", "SET3-S:6/TB7", loveGames("AAAAABA")+gamesAll(6),
				contract.Standing{Score: "6-1 6-6 0-0", Server: "B"}),
			match("after a set of six games", "SET3-S:6/TB7", loveGames("AAAAAA")+gamesAll(6),
				contract.Standing{Score: "6-0 6-6 0-0", Server: "A"}),
			match("in the first set", "SET3-S:6/TB7", gamesAll(6)+"A",
				contract.Standing{Score: "6-6 1-0", Server: "B"}),
		),
	}
}
