package racketgame

import (
	"slices"

	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
)

// RealFormats are those that competitions have used, the likeliest first.
var RealFormats = [...][]string{
	racket.Tennis: {
		"SET3-S:6/TB7", "SET5-S:6/TB7",
		"SET3-S:6/TB7-F:6", "SET5-S:6/TB7-F:6",
		"SET3-S:6/TB7-F:6/TB10", "SET5-S:6/TB7-F:6/TB10",
		"SET3-S:6/TB7-F:6/TB7@12", "SET5-S:6/TB7-F:6/TB7@12",
		"SET3-S:6/TB7-F:TB10", "SET3-S:6NOAD/TB7-F:TB10", "SET3-S:6NOAD/TB7", "SET3-S:6/TB7-F:TB7",
		"SET3-S:4/TB7", "SET3-S:4/TB7-F:TB10", "SET3-S:4NOAD/TB5NOAD@3", "SET3-S:4NOAD/TB5NOAD@3-F:TB10",
		"SET5-S:4NOAD/TB7@3", "SET1-S:8/TB7", "SET1-S:8/TB7@7",
		// Before the tiebreak, and in its first years: at 8-8, or the best of nine points.
		"SET3-S:6", "SET5-S:6",
		"SET3-S:6/TB7@8-F:6", "SET5-S:6/TB7@8-F:6", "SET3-S:6/TB7@8", "SET5-S:6/TB7@8",
		"SET3-S:6/TB5NOAD", "SET5-S:6/TB5NOAD",
	},
	racket.Padel: {
		"SET3-S:6/TB7", "SET3-S:6/TB7-G:TN1D", "SET3-S:6/TB7-G:TN3D",
		"SET3-S:6/TB7-F:TB10", "SET3-S:6/TB7-G:TN1D-F:TB10", "SET3-S:6/TB7-G:TN3D-F:TB10", "SET3-S:6/TB7-F:6",
	},
	racket.TableTennis: {"SET5-S:TB11", "SET7-S:TB11", "SET3-S:TB21", "SET5-S:TB21", "SET3-S:TB11"},
	racket.Badminton:   {"SET3-S:TB21", "SET3-S:TB15", "SET5-S:TB11"},
	racket.Squash:      {"SET5-S:TB11", "SET5-S:TB15", "SET3-S:TB11", "SET3-S:TB11NOAD"},
	racket.Pickleball: {
		"SET3-S:TB11", "SET5-S:TB11", "SET1-S:TB15", "SET1-S:TB21", "SET3-S:TB11+singles", "SET1-S:TB15+singles",
		"SET3-S:TB11@RALLY", "SET3-S:TB15@RALLY", "SET3-S:TB21@RALLY",
		"SET1-S:TB11", "SET1-S:TB11+singles", "SET1-S:TB15@RALLY", "SET1-S:TB21@RALLY",
	},
}

// handInFormats gave a point only to the server, which the scorer does not model in
// these sports. A result does not show who served, so they serve for results alone.
// At 8-8 in squash, and at 13-13 or 14-14 in badminton, a side could "set" a higher target.
var handInFormats = map[racket.Sport][]string{
	racket.Badminton: {"SET3-S:TB15+cap=17", "SET3-S:TB11+cap=13"},
	racket.Squash:    {"SET5-S:TB9+cap=10", "SET5-S:TB15+cap=17"},
}

// ResultFormats returns the formats that a result may have, the likeliest first.
func ResultFormats(sport racket.Sport) []string {
	return slices.Concat(RealFormats[sport], handInFormats[sport])
}

// inferResult returns the finished match at a score, under the first real format that has one.
func inferResult(sport racket.Sport, score string) (racket.Match, bool) {
	for _, code := range ResultFormats(sport) {
		format, _ := racket.ParseFormat(sport, code) // a test reads them all
		match, err := racket.MatchFrom(format, score)
		if err == nil && match.Over() && !TakesSetForTiebreak(&match, scoreline.Read(score)) {
			return match, true
		}
	}
	return racket.Match{}, false
}

// TakesSetForTiebreak reports whether a match was reached by reading the last part of a score,
// such as the 6-1 of "6-7 6-3 6-1 RET", as an unfinished match tiebreak. That is written in
// brackets, so a format that needs such a reading is not to be inferred.
func TakesSetForTiebreak(match *racket.Match, score scoreline.Line) bool {
	sets := match.SetsWon()
	last := sets[racket.A] + sets[racket.B]
	inMatchTiebreak := match.InTiebreak() && match.Games() == [2]int{}
	return inMatchTiebreak && len(score.Parts) == last+1 && !score.Parts[last].Bracketed
}
