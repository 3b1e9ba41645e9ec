package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func tiebreakCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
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
	}, {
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
	}, {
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
	}, {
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
	}}
}
