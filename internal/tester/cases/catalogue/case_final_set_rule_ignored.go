package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(finalSetRuleIgnoredCase) }

func finalSetRuleIgnoredCase() Case {
	return Case{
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
	}
}
