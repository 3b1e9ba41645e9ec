package rallylog

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

// A sideCell is a cell that should name a side.
type sideCell uint8

const (
	blank sideCell = iota
	sideA
	sideB
	unreadable
)

func named(side racket.Side) sideCell { return sideA + sideCell(side) }

func (c sideCell) isSide() bool { return c == sideA || c == sideB }

func (c sideCell) side() racket.Side { return racket.Side(c - sideA) }

// onlySide returns the side that passes a test if the other does not, and otherwise blank.
func onlySide(passes func(racket.Side) bool) sideCell {
	switch a, b := passes(racket.A), passes(racket.B); {
	case a == b:
		return blank
	case a:
		return sideA
	}
	return sideB
}

// readSide reads A or B, or 1 or 2. Tables write 0 for nobody.
func readSide(text []byte) sideCell {
	switch string(record.Whole(text)) {
	case "", "0":
		return blank
	case "1", "A", "a":
		return sideA
	case "2", "B", "b":
		return sideB
	}
	if isMissing(text) {
		return blank
	}
	return unreadable
}

// isMissing reports whether a cell is empty, or has what R or pandas writes for an empty one.
func isMissing(text []byte) bool {
	return len(text) == 0 || says(text, "NA") || says(text, "N/A") || says(text, "NaN")
}

func says(text []byte, word string) bool {
	return len(text) == len(word) && bytes.EqualFold(text, []byte(word))
}

// A count is a cell that should hold a number of points, games or sets.
type count int16

// What such a cell can hold besides a number, which a handicap can make negative.
const (
	absent count = -maxCount - 1 - iota
	advantage
	gameWon
	notANumber
)

const maxCount = 999

func readCount(text []byte) count {
	if n, ok := record.ParseInt(text); ok && -maxCount <= n && n <= maxCount {
		return count(n)
	}
	switch {
	case isMissing(text):
		return absent
	case says(text, "AD"), says(text, "A"), says(text, "ADV"):
		return advantage
	case says(text, "GAME"):
		return gameWon
	}
	return notANumber
}

// is reports whether the cell says n, or says nothing.
func (c count) is(n int) bool { return c == absent || int(c) == n }

// A pair is a count for each side.
type pair [2]count

func (p pair) is(n [2]int) bool { return p[racket.A].is(n[racket.A]) && p[racket.B].is(n[racket.B]) }

func (p pair) ints() [2]int { return [2]int{int(p[racket.A]), int(p[racket.B])} }

var noPair = pair{absent, absent}

// seenBy changes the order of A's and B's values if B is to be first.
func seenBy[P ~[2]T, T any](first racket.Side, both P) P {
	return P{both[first&1], both[first.Other()&1]}
}

// readPair reads two columns, or one that holds "5-3", "5:3" or pickleball's "5-3-2".
func readPair(row *table.Row, columns []int) pair {
	switch len(columns) {
	case 0:
		return noPair
	case 2:
		return pair{readCount(row.Cell(columns[0])), readCount(row.Cell(columns[1]))}
	}
	cell := row.Cell(columns[0])
	if isMissing(cell) {
		return noPair
	}
	first, second, ok := cutPair(cell)
	if points, server, isThree := cutPair(second); isThree && (string(server) == "1" || string(server) == "2") {
		second = points
	}
	if !ok {
		return pair{notANumber, notANumber}
	}
	return pair{readCount(first), readCount(second)}
}

// cutPair takes a hyphen at the start for a minus sign.
func cutPair(text []byte) (first, second []byte, ok bool) {
	sign := min(len(text), 1)
	for _, dash := range [...]string{"-", "–", ":"} {
		if at := sign + bytes.Index(text[sign:], []byte(dash)); at >= sign {
			return bytes.TrimSpace(text[:at]), bytes.TrimSpace(text[at+len(dash):]), true
		}
	}
	return text, nil, false
}

// gameSteps are the scores of a game of tennis. Under a handicap a side may start by owing up to three points.
var gameSteps = [...]count{-40, -30, -15, 0, 15, 30, 40, advantage}

const maxOwed = 3

// tennisScore writes the points of an unfinished game of tennis as a table does.
func tennisScore(points [2]int) [2]int {
	a, b := points[racket.A], points[racket.B]
	first := maxOwed - max(min(a, b)-3, 0) // each deuce after the first comes off
	return [2]int{int(gameSteps[first+a]), int(gameSteps[first+b])}
}

// tennisPoints is the reverse, for one side. Anything that is no such score gives fewer points than a side can have.
func tennisPoints(score count) int { return slices.Index(gameSteps[:], score) - maxOwed }

// shownPoints returns the points of the game in progress as a table writes them.
func shownPoints(m *racket.Match) [2]int {
	if inPoints(m) {
		return m.Points()
	}
	return tennisScore(m.Points())
}

// inPoints reports whether the present game is counted 1, 2, 3 rather than 15, 30, 40.
func inPoints(m *racket.Match) bool { return m.InTiebreak() || !m.Format().Sport().HasSets() }

func (c count) String() string {
	switch c {
	case advantage:
		return "AD"
	case gameWon:
		return "GAME"
	}
	return strconv.Itoa(int(c))
}

func cellsOf(score [2]int) []string {
	return []string{count(score[racket.A]).String(), count(score[racket.B]).String()}
}

func dashed(score [2]int) string { return strings.Join(cellsOf(score), "-") }

// indexes returns the column of each name, which is -1 if the table lacks it.
func indexes(header *table.Header, names ...string) (all []int) {
	for _, name := range names {
		all = append(all, header.Index(name))
	}
	return all
}
