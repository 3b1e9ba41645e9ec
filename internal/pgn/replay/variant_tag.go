package replay

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/ruling"
)

// taggedRules gives the rules that the Variant tag names, or reports that they are not supported.
func (r *Replayer) taggedRules() (rules anychess.Rules, supported bool) {
	// The usual spellings are worth a short cut.
	switch string(r.raw(r.tags.variant)) {
	case "":
		return r.options.Rules, true
	case "Standard":
		return anychess.Standard, true
	}
	rules, known := RulesNamed(r.value(r.tags.variant), r.options.Rules)
	switch {
	case !known:
		const message = "the variant %q is not supported, so the moves are not judged"
		r.report(*ruling.Errorf(ruling.Unsupported, message, r.quote(r.tags.variant)), r.tags.variant)
	case rules.Variant == variant.Atomic && r.isFrom("chessclub.com", "internet chess club"):
		const message = "ICC's atomic chess, which has no check, is not supported, so the moves are not judged"
		r.report(*ruling.Errorf(ruling.Unsupported, message), r.tags.variant)
	default:
		return rules, true
	}
	return rules, false
}

func (r *Replayer) isFrom(sites ...string) bool {
	written := strings.ToLower(r.value(r.tags.site))
	for _, site := range sites {
		if strings.Contains(written, site) {
			return true
		}
	}
	return false
}

// allowForSite keeps FICS's atomic chess from being faulted by Lichess's rule of check, where the two may differ.
func (r *Replayer) allowForSite(fault ruling.Fault) ruling.Fault {
	switch fault.Code {
	case chess.InCheck, chess.IntoCheck, chess.Pinned, chess.CastlingOutOfCheck, chess.CastlingThroughCheck, chess.CastlingIntoCheck:
		if r.from.Rules().Variant == variant.Atomic && r.isFrom("freechess.org", "fics") {
			fault.Code = ruling.Unsupported
			fault.Message = "FICS's own rule of check in atomic chess is not supported, and by Lichess's " + fault.Message
		}
	}
	return fault
}

// RulesNamed reads a Variant tag, whatever its case, spaces and punctuation. It knows no name
// of other rules: suicide, giveaway and losers differ from Antichess on stalemate, castling or check.
func RulesNamed(name string, unnamed anychess.Rules) (rules anychess.Rules, known bool) {
	key := strings.Map(lowerAlphanumeric, name)
	if key == "" || key == "fromposition" {
		return unnamed, true
	}
	key = cmp.Or(strings.TrimSuffix(key, "chess"), "standard")
	for _, rules := range anychess.All() {
		own := strings.TrimSuffix(strings.Map(lowerAlphanumeric, rules.String()), "chess")
		if key == own || slices.Contains(strings.Fields(otherNames[rules.String()]), key) {
			return rules, true
		}
	}
	return rules, false
}

// otherNames are those that sites and programs use beside a game's own. Any of them may end in "chess".
var otherNames = map[string]string{
	"chess":            "standard normal classical orthodox regular odds",
	"chess960":         "960 fischerandom fischerrandom frc dfrc wildfr freestyle chess9lx schach960",
	"crazyhouse":       "zh",
	"three-check":      "3check",
	"king-of-the-hill": "koth",
}

func lowerAlphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return -1
}
