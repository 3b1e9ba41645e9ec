package racket

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// maxSets is the longest match that a Match has room for.
const maxSets = 9

// A Format is the rules of one match. Formats compare with ==.
// The zero Format is not valid: use [ParseFormat] or [Sport.Format].
type Format struct {
	sport  Sport
	bestOf uint8
	frames bool // the code begins FRM, which means the same as SET
	// decidingDeuce is the deuce at which the next point wins the game, or 0.
	decidingDeuce uint8
	set, final    setRule
	settings
}

// A setRule says how a set is won. A set with no games is only a tiebreak. That is how a match tiebreak is held, and
// also a game of a sport that is counted in points.
type setRule struct {
	games      race
	tiebreakAt uint16
	tiebreak   race // zero in an advantage set
	noAd       bool
	rally      bool // the code says @RALLY
}

// Format returns the sport's usual format.
func (s Sport) Format() Format {
	format, err := parseCode(s, sports[s].presets[0].rules)
	if err != nil {
		panic(err)
	}
	return format
}

// ParseFormat reads the rules of a match: a TODS format code such as
// "SET3-S:6/TB7", or the name of a preset, or nothing for the sport's usual format.
// Settings for what a code cannot say may follow, each after a plus sign, as in
// "wimbledon+doubles" or "SET3-S:TB21+cap=25".
func ParseFormat(sport Sport, rules string) (Format, error) {
	words := strings.FieldsFunc(rules, func(r rune) bool { return r == '+' || r == ' ' || r == '\t' })
	if len(words) == 0 || isSetting(words[0]) {
		return sport.Format().with(words)
	}
	format, err := parseBase(sport, words[0])
	if err != nil {
		return Format{}, err
	}
	return format.with(words[1:])
}

func parseBase(sport Sport, word string) (Format, error) {
	for _, preset := range presets {
		if !strings.EqualFold(preset.Name, word) {
			continue
		}
		if preset.Sport != sport && (!sport.HasSets() || !preset.Sport.HasSets()) {
			return Format{}, ruling.Errorf(ruling.BadRules, "%s is a preset for %s, not for %s", preset.Name,
				preset.Sport, sport)
		}
		return ParseFormat(sport, preset.Rules)
	}
	if looksLikeCode(word) {
		return parseCode(sport, word)
	}
	return Format{}, ruling.Errorf(ruling.BadRules,
		"%q is neither a format code such as %s nor a preset; those for %s are %s", word, sport.Format().Code(),
		sport, presetNames(sport))
}

// Sport returns the sport that the format is for.
func (f Format) Sport() Sport { return f.sport }

// BestOf returns the most sets that a match can take, or the most games in a
// sport that is counted in points.
func (f Format) BestOf() int { return int(f.bestOf) }

// Doubles reports whether each side is a pair.
func (f Format) Doubles() bool { return f.doubles }

// String returns the format's code, and any settings that are not the usual ones.
// [ParseFormat] reads it back to an equal Format.
func (f Format) String() string { return f.Code() + f.unusualSettings() }
