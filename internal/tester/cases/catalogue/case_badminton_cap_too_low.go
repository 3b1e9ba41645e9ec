package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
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

		Failure: plain.Points{Over: cappedAtEighteen}.Implementation(),
		Attempt: plain.Points{Over: neverCapped}.Implementation(),
		Rules:   []string{"racket.Match.beginGame", "racket.race.won"},
		Variants: oneVariant(
			rallies("18-17 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(17)+"A", "18-17", "A", false),
			rallies("21-20 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(20)+"A", "21-20 0-0", "A", true),
			rallies("30-29 in a game to 21", "badminton", "SET3-S:TB21", pointsAll(29)+"A", "30-29 0-0", "A", true),
		),
	}
}

// cappedAtEighteen has the wrong number for one format.
func cappedAtEighteen(g plain.PointsGame) bool {
	if g.Sport == racket.Badminton && g.Target == 15 {
		g.Cap = 18
	}
	return g.Over()
}

// neverCapped plays every game to a lead of two.
func neverCapped(g plain.PointsGame) bool {
	if g.Sport == racket.Badminton {
		g.Cap = 0
	}
	return g.Over()
}
