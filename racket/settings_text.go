package racket

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// A setting is one name=value that may follow a format code.
type setting struct {
	name    string
	values  string // for messages
	applies func(*sportRules) bool
	read    func(f *Format, value string) bool
	write   func(f Format) string
}

func withSets(sport *sportRules) bool { return sport.hasSets }

func inPoints(sport *sportRules) bool { return !sport.hasSets }

var settingTable = []setting{
	{
		name: "cap", values: "none, or a number no less than the points in a game", applies: inPoints,
		read: func(f *Format, value string) bool {
			f.pointCap = 0
			return value == "none" || readNumber(&f.pointCap, value, f.set.tiebreak.target)
		},
		write: func(f Format) string { return numberOrNone(f.pointCap) },
	},
	{
		name: "serves", values: "a number",
		applies: func(sport *sportRules) bool { return sport.order == rotateByPoints },
		read:    func(f *Format, value string) bool { return readNumber(&f.serves, value, 1) },
		write:   func(f Format) string { return itoa(f.serves) },
	},
	{
		name: "balls", values: "none, or two numbers such as 9/11", applies: withSets,
		read: func(f *Format, value string) bool {
			f.balls = [2]uint16{}
			first, later, _ := strings.Cut(value, "/")
			return value == "none" || readNumber(&f.balls[0], first, 1) && readNumber(&f.balls[1], later, 1)
		},
		write: func(f Format) string { return numberOrNone(f.balls[0]) + when(f.balls[0] > 0, "/"+itoa(f.balls[1])) },
	},
	choice("next-server", func(sport *sportRules) bool { return !sport.order.rotates() },
		func(f *Format) *uint8 { return &f.nextServer }, "alternate", "winner", "loser"),
	choice("tiebreak-serve", withSets, func(f *Format) *uint8 { return &f.tiebreakServe }, "standard", "pairs"),
	choice("tiebreak-ends", withSets, func(f *Format) *uint8 { return &f.tiebreakEnds }, "six", "coman", "four"),
	handicap("the starts of A and B such as 15/-30, each from -40 to 40", withSets,
		tennisPoints, func(points int32) string { return tennisScores[points+maxOwed] }),
	handicap("the starts of A and B such as 4/-2, each less than the points in a game", inPoints,
		func(text string) (int, bool) {
			points, err := strconv.Atoi(text)
			return points, err == nil && -maxTarget <= points && points <= maxTarget
		},
		itoa),
}

// handicap returns the handicap setting for the sports that write points in one way, which parse and spell read and
// write. The setting refuses a start that has already won a game.
func handicap(
	values string, applies func(*sportRules) bool, parse func(string) (int, bool), spell func(int32) string,
) setting {
	return setting{
		name: "handicap", values: values, applies: applies,
		read: func(f *Format, value string) bool {
			first, second, _ := strings.Cut(value, "/")
			a, okA := parse(first)
			b, okB := parse(second)
			f.handicap = tally{int32(a), int32(b)}
			wins := func(game race) bool { return game.target > 0 && max(a, b) >= int(game.target) }
			return okA && okB && !wins(f.set.tiebreak) && !wins(f.final.tiebreak)
		},
		write: func(f Format) string { return spell(f.handicap[A]) + "/" + spell(f.handicap[B]) },
	}
}

// choice returns a setting whose field is an index into values.
func choice(name string, applies func(*sportRules) bool, field func(*Format) *uint8, values ...string) setting {
	return setting{
		name: name, values: strings.Join(values, " or "), applies: applies,
		read: func(f *Format, value string) bool {
			index := slices.Index(values, value)
			*field(f) = uint8(index)
			return index >= 0
		},
		write: func(f Format) string { return values[*field(&f)] },
	}
}

func readNumber(into *uint16, digits string, least uint16) bool {
	n, err := strconv.ParseUint(digits, 10, 16)
	*into = uint16(n)
	return err == nil && least <= *into && *into <= maxTarget
}

func numberOrNone(n uint16) string {
	if n == 0 {
		return "none"
	}
	return itoa(n)
}

func isSetting(word string) bool {
	return strings.Contains(word, "=") || strings.EqualFold(word, "singles") || strings.EqualFold(word, "doubles")
}

func (f Format) with(words []string) (Format, error) {
	for _, word := range words {
		if err := f.apply(strings.ToLower(word)); err != nil {
			return Format{}, err
		}
	}
	return f, nil
}

func (f *Format) apply(word string) error {
	if word == "singles" || word == "doubles" {
		f.doubles = word == "doubles"
		return nil
	}
	name, value, _ := strings.Cut(word, "=")
	known := "singles, doubles"
	for _, setting := range settingTable {
		switch {
		case !setting.applies(&sports[f.sport]):
		case setting.name != name:
			known += ", " + setting.name + "="
		case setting.read(f, value):
			return nil
		default:
			return ruling.Errorf(ruling.BadRules, "the setting %s takes %s, not %q", name, setting.values, value)
		}
	}
	return ruling.Errorf(ruling.BadRules, "%q is not a setting of %s; its settings are %s", word, f.sport, known)
}

func (f Format) unusualSettings() string {
	usual := f
	usual.settings = usualSettings(f)
	if usual == f {
		return ""
	}
	words := when(f.doubles && !usual.doubles, "+doubles") + when(usual.doubles && !f.doubles, "+singles")
	for _, setting := range settingTable {
		if setting.applies(&sports[f.sport]) && setting.write(f) != setting.write(usual) {
			words += "+" + setting.name + "=" + setting.write(f)
		}
	}
	return words
}
