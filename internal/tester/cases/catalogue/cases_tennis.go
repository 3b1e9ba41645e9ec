package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func tennisCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
		ID:       "advantage-set-gets-tiebreak",
		Group:    "deciding-set",
		Contract: contract.TennisMatch.Contract,
		Title:    "An advantage set is played to a tiebreak",

		Symptom: `At 6-6 in a set with no tiebreak, four points in a row do not win the game.`,
		Cause: `A rule that gives no length for the tiebreak gets the usual one, as if the number had only been
			left out.`,
		Repair: `Play a tiebreak only where the format has one.`,
		DeadEnd: `Sparing the deciding set, where advantage sets are best known. A format may have them
			throughout.`,
		Impact:    `Long sets of older matches cannot be replayed.`,
		Scope:     `Sets with no tiebreak. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/tods-competition-factory/v/6.38.0",

		Failure: plain.Tennis{RuleOf: func(f plain.Format, set int) plain.SetRule {
			if f.Set.Tiebreak == 0 {
				f.Set.Tiebreak = 7
			}
			if f.Final.Tiebreak == 0 {
				f.Final.Tiebreak = 7
			}
			if set == f.BestOf-1 {
				return f.Final
			}
			return f.Set
		}},
		Attempt: plain.Tennis{RuleOf: func(f plain.Format, set int) plain.SetRule {
			if f.Set.Tiebreak == 0 {
				f.Set.Tiebreak = 7
			}
			if set == f.BestOf-1 {
				return f.Final
			}
			return f.Set
		}},

		Variants: oneVariant(
			match("7-6 in the only set", "SET1-S:6", gamesAll(6)+loveGames("A"),
				contract.Standing{Score: "7-6 0-0", Server: "B"}),
			match("7-6 in the first set of three", "SET3-S:6", gamesAll(6)+loveGames("A"),
				contract.Standing{Score: "7-6 0-0", Server: "B"}),
			match("a real tiebreak", "SET3-S:6/TB7", gamesAll(6)+"AAAA",
				contract.Standing{Score: "6-6 4-0", Server: "A"}),
		),
	}, {
		ID:       "final-set-rule-ignored",
		Group:    "deciding-set",
		Contract: contract.TennisMatch.Contract,
		Title:    "The deciding set is played like the others",

		Symptom: `A match tiebreak is scored as games, and an advantage final set gets a tiebreak at 6-6.`,
		Cause:   `The format has a rule for the deciding set, and the scorer reads only the rule for ordinary ones.`,
		Repair:  `Use the deciding rule for the last set that the format allows.`,
		DeadEnd: `Using it for the third set. In a match of five that is the middle one.`,
		Impact: `The majors and tour doubles all have such a rule, so the closest matches are the ones scored
			wrongly.`,
		Scope: `Which rule a set is played by. Which tournament used which format is not judged.`,

		Failure: plain.Tennis{RuleOf: func(f plain.Format, _ int) plain.SetRule {
			return f.Set
		}},
		Attempt: plain.Tennis{RuleOf: func(f plain.Format, set int) plain.SetRule {
			if set == 2 {
				return f.Final
			}
			return f.Set
		}},

		Variants: oneVariant(
			match("a match tiebreak", "SET3-S:6/TB7-F:TB10", loveGames("AAAAAABBBBBB")+"AAAAAAAAAA",
				contract.Standing{Score: "6-0 0-6 [10-0]", Winner: "A"}),
			match("the third set of five", "SET5-S:6/TB7-F:6", loveGames("AAAAAABBBBBB")+gamesAll(6)+"A",
				contract.Standing{Score: "6-0 0-6 6-6 1-0", Server: "B"}),
			match("the first set", "SET3-S:6/TB7-F:TB10", "AAAAA",
				contract.Standing{Score: "1-0 15-0", Server: "B"}),
		),
	}, {
		ID:       "ends-not-changed-after-set",
		Group:    "change-of-ends",
		Contract: contract.RacketMatch.Contract,
		Title:    "Ends do not change after a set",

		Symptom: `A set ends 6-3, and the players are not told to change ends.`,
		Cause:   `Ends change when the games of the set in progress add up to an odd number. The new set has none.`,
		Repair: `Decide by the game that has just ended: ends change after each odd game of a set, its last
			included.`,
		DeadEnd: `Changing ends after every set. After 6-4 the players stay until the first game of the next.`,
		Impact:  `The players are at the wrong ends from then on.`,
		Scope: `Tennis and padel. The reference is source code, whose title has the first fault and whose vibration
			has the second.`,
		Reference: "https://github.com/AustinConlon/Deuce/blob/68dc313fab2032f7c9082ddfbbb25089e00ada6e/Deuce%20WatchKit%20Extension/ScoreInterfaceController.swift",

		Failure: plain.Tennis{EndsAfterGame: func(nth int, setOver bool) bool {
			return nth%2 == 1 && !setOver
		}},
		Attempt: plain.Tennis{EndsAfterGame: func(nth int, setOver bool) bool {
			return nth%2 == 1 || setOver
		}},

		Variants: oneVariant(
			rallies("a set of nine games", "tennis", "SET3-S:6/TB7",
				gamesAll(3)+loveGames("AAA"), "6-3 0-0 0-0", "B", true),
			rallies("a set of ten games", "tennis", "SET3-S:6/TB7",
				gamesAll(4)+loveGames("AA"), "6-4 0-0 0-0", "A", false),
			rallies("the next game", "tennis", "SET3-S:6/TB7", gamesAll(4)+loveGames("AAA"), "6-4 1-0 0-0", "B", true),
		),
	}}
}
