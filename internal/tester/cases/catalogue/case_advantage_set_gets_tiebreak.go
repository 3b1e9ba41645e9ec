package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(advantageSetGetsTiebreakCase) }

func advantageSetGetsTiebreakCase() Case {
	return Case{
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
	}
}
