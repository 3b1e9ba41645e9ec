package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(badmintonNextGameServerCase) }

func badmintonNextGameServerCase() Case {
	return Case{
		ID:       "badminton-next-game-server",
		Group:    "next-game",
		Contract: contract.RacketMatch.Contract,
		Title:    "The wrong side opens the next game of badminton",

		Symptom: `B wins the first game, and A is shown to serve in the second.`,
		Cause:   `Each game starts with the side that won the toss.`,
		Repair:  `The side that won a game serves first in the next.`,
		DeadEnd: `Letting the sides open by turns, as in table tennis. That is right only when the receiver wins
			each game.`,
		Impact:    `The serve and the courts are wrong for the first rally of the game.`,
		Scope:     `Badminton. The other sports are right here.`,
		Reference: "https://github.com/matco/badminton/issues/18",

		Failure: plain.Points{NextOpener: func(g plain.PointsGame) plain.Side {
			if g.Sport == plain.Badminton {
				return g.Opener
			}
			if g.Sport == plain.TableTennis {
				return g.Opener.Other()
			}
			return g.Last
		}},
		Attempt: plain.Points{NextOpener: func(g plain.PointsGame) plain.Side {
			if g.Sport == plain.TableTennis || g.Sport == plain.Badminton {
				return g.Opener.Other()
			}
			return g.Last
		}},

		Variants: oneVariant(
			rallies("the receiver wins the game", "badminton", "SET3-S:TB21",
				strings.Repeat("B", 21), "0-21 0-0", "B", true),
			rallies("the opener wins the game", "badminton", "SET3-S:TB21",
				strings.Repeat("A", 21), "21-0 0-0", "A", true),
			rallies("within the next game", "badminton", "SET3-S:TB21",
				strings.Repeat("A", 21)+"B", "21-0 0-1", "B", false),
		),
	}
}
