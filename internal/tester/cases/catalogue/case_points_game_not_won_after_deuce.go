package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pointsGameNotWonAfterDeuceCase) }

func pointsGameNotWonAfterDeuceCase() Case {
	return Case{
		ID:       "points-game-not-won-after-deuce",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A game of table tennis goes on at 12-10",

		Symptom: `After 10 all, a lead of two does not end the game.`,
		Cause: `The score is tested for equality with the target. After 10 all, no side has 11 and a lead of
			two.`,
		Repair:    `A game is won with the target or more, and a lead of two.`,
		DeadEnd:   `Letting 12 win too. After 11 all it takes 13.`,
		Impact:    `A game that has been won is played on, and can be lost.`,
		Scope:     `The sports whose games are counted in points, but for pickleball.`,
		Reference: "https://github.com/ForFunLabs/ElevenPublicBugsAndAsks/issues/47",

		Failure: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine == target && mine-theirs >= 2
		}},
		Attempt: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return (mine == target || mine == target+1) && mine-theirs >= 2
		}},

		Variants: oneVariant(
			rallies("12-10", "table-tennis", "SET5-S:TB11", pointsAll(10)+"AA", "12-10 0-0", "B", true),
			rallies("13-11", "table-tennis", "SET5-S:TB11", pointsAll(11)+"AA", "13-11 0-0", "B", true),
			rallies("11-9", "table-tennis", "SET5-S:TB11", pointsAll(9)+"AA", "11-9 0-0", "B", true),
		),
	}
}
