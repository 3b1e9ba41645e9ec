package live

import (
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/play/games"
)

// partnerSeparator stands between a pair's names, as they are stored.
const partnerSeparator = " / "

var (
	// slashes also finds those within a name, as in "Ravi s/o Kumar", so that they can be passed over.
	slashes = lazy.Regexp(`(?i)(?:^|\s)[a-z]/[a-z]\.?\s|/`)
	joiners = lazy.Regexp(`(?i)[&+]|\sand\s`)
)

// splitPair returns a pair's names as they are stored, or "" if the name is not that of a pair.
// A slash makes it sure. "&", "+" and "and" do not, since a team's name may have one.
func splitPair(name string) (pair string, sure bool) {
	var cuts [][]int
	for _, found := range slashes().FindAllStringIndex(name, -1) {
		if found[1]-found[0] == len("/") {
			cuts = append(cuts, found)
		}
	}
	sure = len(cuts) > 0
	if !sure {
		cuts = joiners().FindAllStringIndex(name, -1)
	}
	if len(cuts) != 1 {
		return "", false
	}
	first, second := strings.TrimSpace(name[:cuts[0][0]]), strings.TrimSpace(name[cuts[0][1]:])
	if first == "" || second == "" {
		return "", false
	}
	return first + partnerSeparator + second, sure
}

// spellPairs reports whether a racket match has a pair. "Lee & Kim" is one unless the other side
// is a single name, and is then written "Lee / Kim", since screens part a pair at its slash.
func spellPairs(stored *store.Match) (found bool) {
	if !isRacket(*stored) {
		return false
	}
	isSingle := func(side int) bool {
		name := stored.Players[side]
		pair, _ := splitPair(name)
		return pair == "" && name != "" && !isBye(name) && stored.Sources[side].Match == ""
	}
	for side, name := range stored.Players {
		switch pair, sure := splitPair(name); {
		case pair == "" || stored.Sources[side].Match != "":
		case sure:
			found = true
		case !isSingle(1 - side):
			stored.Players[side] = pair
			found = true
		}
	}
	return found
}

// rulesFor makes a racket match's rules those for doubles if asked to, unless they say singles.
func rulesFor(stored store.Match, rules string, doubles bool) string {
	if doubles && isRacket(stored) && !strings.Contains(strings.ToLower(rules), "singles") {
		return rules + "+doubles"
	}
	return rules
}

func isRacket(stored store.Match) bool {
	kind, _ := games.Named(stored.Game)
	return kind.Family == games.Racket
}
