package rallylog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/racket"
)

// A draw is what an id such as 2019-wimbledon-1101 or 2021-ausopen-MD101 says of a match.
type draw struct {
	year          int
	event, number string
}

func drawOf(id string) (d draw, known bool) {
	parts := strings.Split(strings.ToLower(id), "-")
	year, err := strconv.Atoi(parts[0])
	if err != nil || len(parts) != 3 {
		return d, false
	}
	return draw{year, parts[1], parts[2]}, slices.Contains([]string{"ausopen", "frenchopen", "wimbledon", "usopen"}, parts[1])
}

// is takes the two ways in which the files name a draw.
func (d draw) is(digit byte, letters string) bool {
	return len(d.number) == 4 && d.number[0] == digit || strings.HasPrefix(d.number, letters)
}

// code returns the draw's usual format.
func (d draw) code() string {
	sets := "SET3"
	switch {
	case d.is('5', "xd") && d.event != "wimbledon":
		return "SET3-S:6NOAD/TB7-F:TB10"
	case d.is('1', "ms"), d.is('3', "md") && d.event == "wimbledon" && d.year <= 2022:
		sets = "SET5"
	}
	switch {
	case d.year >= 2022, d.event == "ausopen" && d.year >= 2019:
		return sets + "-S:6/TB7-F:6/TB10"
	case d.event == "wimbledon" && d.year >= 2019:
		return sets + "-S:6/TB7-F:6/TB7@12"
	case d.event == "usopen":
		return sets + "-S:6/TB7"
	}
	return sets + "-S:6/TB7-F:6"
}

// A drawKind is all that matters of a draw to its format.
type drawKind struct {
	code    string
	singles bool
}

func (d draw) kind() drawKind { return drawKind{d.code(), d.is('1', "ms") || d.is('2', "ws")} }

// narrow puts the usual format first, to settle what the points leave open.
// Organisers shorten doubles, but singles may differ only in the last set.
func (k drawKind) narrow(starts []racket.Match) []racket.Match {
	i := slices.IndexFunc(starts, func(start racket.Match) bool { return start.Format().Code() == k.code })
	if i < 0 {
		return starts
	}
	starts = slices.Concat(starts[i:i+1], starts[:i], starts[i+1:])
	if !k.singles {
		return starts
	}
	earlierSets, _, _ := strings.Cut(k.code, "-F:")
	return slices.DeleteFunc(starts, func(start racket.Match) bool { return !strings.HasPrefix(start.Format().Code(), earlierSets) })
}
