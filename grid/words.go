package grid

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// These helpers word faults. Package text has some like them, but would bring its character tables into the rules.

// withCells lists the cells that a fault speaks of.
func withCells(fault *ruling.Fault, cells ...Cell) *ruling.Fault {
	for _, c := range cells {
		fault.Squares = append(fault.Squares, c.String())
	}
	return fault
}

// joinWithAnd joins phrases as "a, b and c".
func joinWithAnd(phrases []string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

// count gives a number with its noun, such as "1 row" or "3 rows".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// truncate cuts text that is far too long for a move.
func truncate(text string) string {
	if start := fmt.Sprintf("%.24s", text); start != text {
		return start + "…"
	}
	return text
}
