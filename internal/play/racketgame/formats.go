package racketgame

import (
	"slices"

	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
)

// A practice is how competitions run a sport, beyond its rules. A sport that has none is read in its usual format.
type practice struct {
	// formats are those that competitions have used, the likeliest first.
	formats []string
	// handIn formats gave a point only to the server, which the scorer does not model in these sports.
	// A result does not show who served, so they are tried for results alone.
	// At 8-8 in squash, and at 13-13 or 14-14 in badminton, a side could "set" a higher target.
	handIn []string
	// anyOpener means that organisers differ on who serves first in a later game.
	anyOpener bool
	// keepsServer and keepsReceiver mean that a pair makes that choice only before the first game.
	keepsServer, keepsReceiver bool
}

var practices = map[racket.Sport]practice{
	racket.Tennis: {formats: []string{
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
	}},
	racket.Padel: {formats: []string{
		"SET3-S:6/TB7", "SET3-S:6/TB7-G:TN1D", "SET3-S:6/TB7-G:TN3D",
		"SET3-S:6/TB7-F:TB10", "SET3-S:6/TB7-G:TN1D-F:TB10", "SET3-S:6/TB7-G:TN3D-F:TB10", "SET3-S:6/TB7-F:6",
	}},
	racket.TableTennis: {
		formats: []string{"SET5-S:TB11", "SET7-S:TB11", "SET3-S:TB21", "SET5-S:TB21", "SET3-S:TB11"},
		// In a later game, the receiver is whoever served to the server in the game before.
		keepsReceiver: true,
	},
	racket.Badminton: {
		formats: []string{"SET3-S:TB21", "SET3-S:TB15", "SET5-S:TB11"},
		handIn:  []string{"SET3-S:TB15+cap=17", "SET3-S:TB11+cap=13"},
	},
	racket.Squash: {
		formats: []string{"SET5-S:TB11", "SET5-S:TB15", "SET3-S:TB11", "SET3-S:TB11NOAD"},
		handIn:  []string{"SET5-S:TB9+cap=10", "SET5-S:TB15+cap=17"}, anyOpener: true, keepsServer: true,
	},
	racket.Pickleball: {anyOpener: true, formats: []string{
		"SET3-S:TB11", "SET5-S:TB11", "SET1-S:TB15", "SET1-S:TB21", "SET3-S:TB11+singles", "SET1-S:TB15+singles",
		"SET3-S:TB11@RALLY", "SET3-S:TB15@RALLY", "SET3-S:TB21@RALLY",
		"SET1-S:TB11", "SET1-S:TB11+singles", "SET1-S:TB15@RALLY", "SET1-S:TB21@RALLY",
	}},
}

// RealFormats returns the codes of the formats that a log of rallies may have, the likeliest first.
func RealFormats(sport racket.Sport) []string {
	if formats := practices[sport].formats; formats != nil {
		return formats
	}
	return []string{sport.Format().Code()}
}

// ResultFormats returns those that a result may have.
func ResultFormats(sport racket.Sport) []string {
	return slices.Concat(RealFormats(sport), practices[sport].handIn)
}

// HasAnyOpener reports whether either side may serve first in a later game, since organisers differ on that.
func HasAnyOpener(sport racket.Sport) bool { return practices[sport].anyOpener }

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
