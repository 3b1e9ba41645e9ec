package live

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/live/store"
	"github.com/referee/referee/internal/text"
)

// A reference is a side that is written as the winner or loser of another match, such as "Winner QF 1".
type reference struct {
	// takes is "winner" or "loser", and match is the words that name the match.
	takes, match string
}

var referenceForms = []lazy.Pattern{
	// Winner of QF1, Winner QF 1, Loser (SF2), Winners: Match 3
	lazy.Regexp(`(?i)^(?P<takes>winner|loser)s?\b[\s:.-]*(?:(?:of|from)\s+)?\(?(?P<match>[^\s()][^()]*)\)?$`),
	// QF2 winner, QF2 (loser), QF2's winner
	lazy.Regexp(`(?i)^(?P<match>.+?)(?:['’]s)?[\s:(-]+(?P<takes>winner|loser)s?\)?$`),
	// W QF1, L-3
	lazy.Regexp(`^(?P<takes>[WL])[\s:./-]+(?P<match>[A-Za-z]{0,5}[\s#-]?\d+)$`),
}

func parseReference(name string) (r reference, found bool) {
	for _, form := range referenceForms {
		parts := form().FindStringSubmatch(strings.TrimSpace(name))
		if parts == nil {
			continue
		}
		r = reference{takes: "winner", match: parts[form().SubexpIndex("match")]}
		if strings.EqualFold(parts[form().SubexpIndex("takes")][:1], "l") {
			r.takes = "loser"
		}
		return r, true
	}
	return r, false
}

// A tie is the source of a side, and whether that earlier match is of doubles. The zero tie is none.
type tie struct {
	store.Source
	doubles bool
}

// tieTo ties a side to a match, which screens are to call by the given words.
func (r reference) tieTo(earlier *Snapshot, words string) tie {
	label := strings.ToUpper(r.takes[:1]) + r.takes[1:] + " of " + words
	source := store.Source{Match: earlier.ID(), Takes: r.takes, Label: text.Shorten(label, MaxNameLength-1)}
	return tie{Source: source, doubles: earlier.doubles}
}

// tieOrName returns the tie to a stored match that a side's name asks for. It returns none for any other name.
func (s *Service) tieOrName(ctx context.Context, name string) (tie, error) {
	r, found := parseReference(name)
	if !found {
		return tie{}, nil
	}
	current, err := s.listStored(ctx, store.Query{Limit: MaxExport})
	if err != nil {
		return tie{}, err
	}
	return s.tieToStored(ctx, r, current)
}

// tieToStored finds a match by its id, or by a label that just one of the current matches has.
func (s *Service) tieToStored(ctx context.Context, r reference, current []store.Match) (tie, error) {
	id := r.match
	labelled := slices.DeleteFunc(slices.Clone(current), func(m store.Match) bool { return !r.names(m.Label) })
	if len(labelled) == 1 {
		id = labelled[0].ID
	}
	earlier, err := s.Get(ctx, id)
	if isOutage(err) {
		return tie{}, err
	} else if err != nil {
		return tie{}, nil //nolint:nilerr // words that name no match are a player's name
	}
	return r.tieTo(earlier, cmp.Or(earlier.stored.Label, earlier.stored.Round, "an earlier match")), nil
}

// names reports whether the reference spells a label in any of the usual ways.
func (r reference) names(label string) bool {
	key := labelKey(label)
	return key != "" && key == labelKey(r.match)
}

var (
	labelParts   = lazy.Regexp(`\pL+|\d+`)
	labelFillers = []string{"the", "match", "game", "no"}
	roundNames   = strings.NewReplacer(
		"quarter final", "qf", "quarterfinal", "qf", "quarter", "qf",
		"semi final", "sf", "semifinal", "sf", "semi", "sf", "round", "r")
)

// labelKey is the same for the usual spellings of a label: "QF1", "qf 1", "Match QF-1" and "Quarter-final 1".
func labelKey(label string) string {
	parts := labelParts().FindAllString(strings.ToLower(label), -1)
	for len(parts) > 1 && slices.Contains(labelFillers, parts[0]) {
		parts = parts[1:]
	}
	return roundNames.Replace(strings.ReplaceAll(strings.Join(parts, " "), "finals", "final"))
}
