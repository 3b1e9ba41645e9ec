package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pointsGameWonByOneCase) }

func pointsGameWonByOneCase() Case {
	return Case{
		ID:       "points-game-won-by-one",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A game of table tennis is won 11-10",

		Symptom:   `The first side to reach 11 wins the game, whatever the other has.`,
		Cause:     `The score is compared with the target, and the lead is not tested.`,
		Repair:    `A game is won with the target or more, and a lead of two.`,
		DeadEnd:   `Moving the target to 12 at 10 all. At 11 all it must move again.`,
		Impact:    `Every close game is ended early, and may go to the wrong side.`,
		Scope:     `The sports whose games are counted in points, but for pickleball.`,
		Reference: "https://github.com/ForFunLabs/ElevenPublicBugsAndAsks/issues/39",

		Failure: plain.Points{Over: func(mine, _, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine >= target
		}},
		Attempt: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine >= target && mine-theirs >= 2 || mine == target+1
		}},

		Variants: oneVariant(
			rallies("11-10", "table-tennis", "SET5-S:TB11", pointsAll(10)+"A", "11-10", "B", false),
			rallies("12-11", "table-tennis", "SET5-S:TB11", pointsAll(11)+"A", "12-11", "B", false),
			rallies("11-9", "table-tennis", "SET5-S:TB11", pointsAll(9)+"AA", "11-9 0-0", "B", true),
		),
	}
}
