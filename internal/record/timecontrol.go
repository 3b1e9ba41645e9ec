package record

import (
	"cmp"
	"strings"
)

// A TimeControl is the first period of a game's clock, in seconds. The zero TimeControl is not known.
type TimeControl struct {
	Base, Increment float64
	// IsTimed means that Base and Increment are known.
	IsTimed bool
	// Speed is Lichess's name for it, such as "blitz".
	Speed string
}

// speeds has the fewest seconds that a side has for 40 moves at each speed.
var speeds = []struct {
	from float64
	name string
}{
	{24 * 60 * 60, "correspondence"}, {1500, "classical"}, {480, "rapid"},
	{180, "blitz"}, {30, "bullet"}, {0, "ultrabullet"},
}

// ParseTimeControl reads a TimeControl tag such as 180+2 or 40/7200:3600.
func ParseTimeControl(tag string) TimeControl {
	tag = strings.TrimSpace(tag)
	if tag == "-" {
		return TimeControl{Speed: "correspondence"}
	}
	period, _, _ := strings.Cut(tag, ":")
	seconds := period[strings.IndexByte(period, '/')+1:]
	writtenBase, writtenIncrement, _ := strings.Cut(seconds, "+")
	base, hasBase := ParseNumber(writtenBase)
	increment, hasIncrement := ParseNumber(cmp.Or(writtenIncrement, "0"))
	for _, speed := range speeds {
		if hasBase && hasIncrement && min(base, increment) >= 0 && base+40*increment >= speed.from {
			return TimeControl{Base: base, Increment: increment, IsTimed: true, Speed: speed.name}
		}
	}
	return TimeControl{}
}
