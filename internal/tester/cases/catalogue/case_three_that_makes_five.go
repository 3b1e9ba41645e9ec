package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(threeThatMakesFiveCase) }

func threeThatMakesFiveCase() Case {
	return Case{
		ID:       "three-that-makes-five",
		Group:    "renju-threes",
		Contract: contract.GridGame.Contract,
		Title:    "A three is counted although its straight four would make five",

		Symptom: `In renju the first player loses by a double three, though the only stone that makes one of them a
			straight four also makes five.`,
		Cause: `A three is taken to be real if the stone that makes its straight four is allowed, and a stone that
			makes five always is.`,
		Repair: `Go by the definition: a three becomes a straight four by one stone that does not also make five,
			and is not forbidden.`,
		DeadEnd: `Discounting a three if any stone that makes its straight four also makes five. A three can have
			two such stones, and one is enough.`,
		Impact:    `A legal move loses the game.`,
		Scope:     `Double threes of the first player. The reference brings the fault in, as a fix.`,
		Reference: "https://github.com/renju-note/quintet/pull/124",

		Failure: plain.Grid{DoubleThree: func(p *plain.Position, forbidden func(*plain.Position) bool) bool {
			var rows [][]*plain.Position
			for _, d := range plain.FourWays {
				if fours := p.StraightFours(d); len(fours) > 0 {
					rows = append(rows, fours)
				}
			}
			playable := func(four *plain.Position) bool { return !forbidden(four) }
			threes := 0
			for _, fours := range rows {
				if len(rows) >= 2 && slices.ContainsFunc(fours, playable) {
					threes++
				}
			}
			return threes >= 2
		}},
		Attempt: plain.Grid{DoubleThree: func(p *plain.Position, forbidden func(*plain.Position) bool) bool {
			var rows [][]*plain.Position
			for _, d := range plain.FourWays {
				if fours := p.StraightFours(d); len(fours) > 0 {
					rows = append(rows, fours)
				}
			}
			playable := func(four *plain.Position) bool { return !forbidden(four) }
			threes := 0
			for _, fours := range rows {
				makesFive := slices.ContainsFunc(fours, (*plain.Position).MakesFive)
				if len(rows) >= 2 && !makesFive && slices.ContainsFunc(fours, playable) {
					threes++
				}
			}
			return threes >= 2
		}},

		Variants: oneVariant(
			game("the three's one stone makes five", "renju", "15x15",
				"g4 a1 g5 a3 g6 a5 g7 a7 f8 a9 i8 a11 h9 a13 h10 c1 h8", "playing"),
			game("one of its two stones makes five", "renju", "15x15",
				"f4 a1 f5 a3 f6 a5 f7 a7 g8 a9 i8 a11 h9 a13 h10 c1 h8", "O"),
			game("no stone makes five", "renju", "15x15", "f8 a1 i8 a3 h9 a5 h10 a7 h8", "O"),
		),
	}
}
