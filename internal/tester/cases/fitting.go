package cases

import (
	"encoding/json"
	"slices"

	"github.com/referee/referee/internal/tester/cases/catalogue"
	"github.com/referee/referee/internal/tester/contract"
)

// Fitting returns the first case whose failure answers an input wrongly, or else the first whose unsuccessful
// fix does. If a move is given, the answer must be wrong about that move. It returns nil if no case fits.
// One input is weak evidence, so the case is only a possible cause.
func Fitting(c *contract.Contract, input json.RawMessage, move string) *catalogue.Case {
	expected, err := c.Answer(input)
	if err != nil {
		return nil
	}
	isAboutMove := func(m contract.Mismatch) bool { return move == "" || m.Value == move }
	for _, role := range []catalogue.Role{catalogue.Failure, catalogue.Attempt} {
		for _, known := range catalogue.All() {
			if known.Contract != c {
				continue
			}
			actual := known.Answer(role, c, input)
			if actual != nil && slices.ContainsFunc(contract.Compare(expected, actual).Mismatches, isAboutMove) {
				return known
			}
		}
	}
	return nil
}
