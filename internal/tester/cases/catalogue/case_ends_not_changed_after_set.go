package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(endsNotChangedAfterSetCase) }

func endsNotChangedAfterSetCase() Case {
	return Case{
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
	}
}
