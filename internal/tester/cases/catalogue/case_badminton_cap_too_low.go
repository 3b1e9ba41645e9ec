package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(badmintonCapTooLowCase) }

func badmintonCapTooLowCase() Case {
	return Case{
		ID:       "badminton-cap-too-low",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A badminton game to 15 stops at 18",

		Symptom: `In a game to 15, 18-17 wins.`,
		Cause:   `The cap is fixed in the code, and is not the one that the laws now give for that length of game.`,
		Repair:  `Keep the cap with the format: 30 in games to 21, and 21 in games to 15.`,
		DeadEnd: `Dropping the cap, and asking for a lead of two. At 29 all, or 20 all in a game to 15, the next
			rally wins.`,
		Impact:    `A game is ended while it is still level enough to play on.`,
		Scope:     `Badminton. The report asks for a cap of 20; the laws play a last rally at 20 all.`,
		Reference: "https://github.com/phihag/bts/issues/59",

		Failure: plain.Points{Cap: func(g plain.PointsGame) int {
			if g.NoAd {
				return g.Target
			}
			if g.Sport == plain.Badminton {
				return map[int]int{21: 30, 15: 18, 11: 15}[g.Target]
			}
			return 0
		}},
		Attempt: plain.Points{Cap: func(g plain.PointsGame) int {
			if g.NoAd {
				return g.Target
			}
			return 0
		}},

		Variants: oneVariant(
			rallies("18-17 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(17)+"A", "18-17", "A", false),
			rallies("21-20 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(20)+"A", "21-20 0-0", "A", true),
			rallies("30-29 in a game to 21", "badminton", "SET3-S:TB21", pointsAll(29)+"A", "30-29 0-0", "A", true),
		),
	}
}
