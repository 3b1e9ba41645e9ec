package cases

import (
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// Fitting returns the first case whose failure, or else whose unsuccessful fix, is wrong on
// one input, and wrong about this move if one is given. It returns nil if there is none.
// One input is weak evidence: the case may be the cause, and is not shown to be.
func Fitting(c *contract.Contract, input json.RawMessage, move string) *catalogue.Case {
	expected, err := c.Answer(input)
	if err != nil {
		return nil
	}
	for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
		for _, known := range catalogue.All() {
			if known.Contract != c {
				continue
			}
			result := Try(known.Implementation(role)[c.Name], input, expected)
			mismatches := contract.Compare(expected, result.Actual).Mismatches
			if result.Outcome == Fail && slices.ContainsFunc(mismatches, func(m contract.Mismatch) bool { return move == "" || m.Value == move }) {
				return known
			}
		}
	}
	return nil
}
