package convert

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/record"
)

// This file decides whether two records with the same play are copies of one game.

// The more play two similar records share, the less else has to agree. Different players often
// play the same game of fewer than fewEvents, and almost never the same one of manyEvents.
const (
	fewEvents  = 20
	manyEvents = 60
)

// particulars are the parts of a record that are compared: all but its comments and variations.
type particulars struct {
	record.Record
	events []byte
}

// agree reports whether two records are copies of one game. Their play is the same, or one is cut short.
func (s Sameness) agree(a, b *particulars) bool {
	shared := min(len(a.events), len(b.events))
	switch {
	case !s.comparesTags():
		return true
	case !bytes.Equal(a.events[:shared], b.events[:shared]), !isSameOrUnknown(a.ID, b.ID):
		return false
	case a.Declared.Over() && b.Declared.Over() && a.Declared.Winner != b.Declared.Winner:
		return false
	case s == SameGame || shared/eventSize < fewEvents:
		return a.tagsAgree(b, func(string) bool { return true })
	}
	return a.tagsAgree(b, isUniqueTag) && a.resembles(b, shared/eventSize)
}

// mayBeOneGame reports whether nothing but their play could tell two records apart.
func mayBeOneGame(a, b record.Record) bool {
	for side := range 2 {
		if !isSameOrUnknown(plainName(&a, side), plainName(&b, side)) {
			return false
		}
	}
	return SameGame.agree(&particulars{Record: a}, &particulars{Record: b})
}

// tagsAgree compares the tags that both records have, and that matter.
func (p *particulars) tagsAgree(other *particulars, matters func(name string) bool) bool {
	if !isPrefixOfOther(p.Date(), other.Date()) && matters("Date") {
		return false
	}
	if a, b := p.address(), other.address(); !isSameOrUnknown(a, b) {
		return false
	}
	return !slices.ContainsFunc(p.Tags, func(tag record.Tag) bool {
		return matters(tag.Name) && !describes(tag.Name) && !p.tagAgrees(other, tag.Name)
	})
}

func (p *particulars) tagAgrees(other *particulars, name string) bool {
	return valuesAgree(name, p.Tags.Known(name), other.Tags.Known(name))
}

// address is where the game is on a site, if that is given.
func (p *particulars) address() string {
	if site := p.Tags.Known("Site"); strings.Contains(site, "://") {
		return site
	}
	return p.Tags.Known("Link")
}

// resembles reports whether the players, the date and the round fit, however they are spelled.
func (p *particulars) resembles(other *particulars, sharedEvents int) bool {
	matching, differing := 0, 0
	for side := range 2 {
		a, b := record.ParseName(p.Player(side)), record.ParseName(other.Player(side))
		if a.MayBe(b) {
			matching++
		} else if a.IsKnown() && b.IsKnown() {
			differing++
		}
	}
	a, b := p.Date(), other.Date()
	if sharedEvents >= manyEvents {
		return differing <= matching && isPrefixOfOther(a[:min(len(a), len("2006"))], b)
	}
	return matching == 2 && isPrefixOfOther(a, b) && p.tagAgrees(other, "Round")
}

func isSameOrUnknown(a, b string) bool { return a == b || a == "" || b == "" }

func isPrefixOfOther(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) }

// isUniqueTag reports whether a tag tells even similar games apart.
func isUniqueTag(name string) bool { return strings.EqualFold(name, "UTCTime") }

func isOccasionTag(name string) bool {
	return isAmong([]string{"Date", "Round", "Site", "UTCTime", "Link", "GameStartTime"}, name)
}

// describes reports whether a tag only describes the play, the players or the source, or is compared in another way.
// Two copies of one game may differ in such a tag.
func describes(name string) bool {
	return strings.HasPrefix(name, "Source") || isAmong(describingTags, name)
}

var describingTags = strings.Fields(`Annotator ECO Opening Variation SubVariation NIC PlyCount FEN SetUp Variant Result
	Termination TerminationDetails White Black WhiteTitle BlackTitle EventType EventRounds EventCountry EventCategory`)

// valuesAgree reports whether two values of a tag may mean the same. Only a date, an event, a site
// or a round may be a shortened form of the other.
func valuesAgree(name, a, b string) bool {
	if a == "" || b == "" || strings.EqualFold(a, b) {
		return true
	}
	switch lower := strings.ToLower(name); {
	case strings.HasSuffix(lower, "date"):
		dateA, dateB := record.ParseDate(a), record.ParseDate(b)
		hasNoTime := max(len(a), len(b)) <= len("2006.01.02")
		return hasNoTime && dateA != "" && dateB != "" && isPrefixOfOther(dateA, dateB)
	case strings.HasSuffix(lower, "elo"):
		ratingA, knownA := record.ParseRating(a)
		ratingB, knownB := record.ParseRating(b)
		return !knownA || !knownB || ratingA == ratingB
	case lower == "event", lower == "site", lower == "round":
		return isPrefixOfOther(plainWords(a), plainWords(b))
	}
	return false
}

// plainWords gives the words in lower case, each with a space after it.
func plainWords(value string) string {
	partsWords := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(value), partsWords), " ") + " "
}
