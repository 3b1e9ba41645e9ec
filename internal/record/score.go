package record

import (
	"bytes"
	"slices"
	"strings"
)

// A Score is a game's result, with the points of the side that moves or serves first before the other's.
// The zero Score is none at all.
type Score string

// The scores that PGN has.
const (
	FirstWins  Score = "1-0"
	SecondWins Score = "0-1"
	Draw       Score = "1/2-1/2"
	Unfinished Score = "*"
)

// The scores of forfeited games, as tournament programs write them.
const (
	SecondForfeits Score = "+--"
	FirstForfeits  Score = "--+"
	BothForfeit    Score = "0-0"
	// One side forfeits, and the other gets only half a point.
	HalfToFirst  Score = "1/2-0"
	HalfToSecond Score = "0-1/2"
)

// Standard returns the nearest score that PGN has.
func (s Score) Standard() Score {
	switch s {
	case SecondForfeits:
		return FirstWins
	case FirstForfeits:
		return SecondWins
	case BothForfeit, HalfToFirst, HalfToSecond:
		return Unfinished
	default:
		return s
	}
}

// IsForfeit reports whether the score says that a side forfeited.
func (s Score) IsForfeit() bool {
	return s == SecondForfeits || s == FirstForfeits || s == BothForfeit || s == HalfToFirst || s == HalfToSecond
}

// forfeitSpellings are in lower case, with a hyphen between the sides, and no spaces or brackets.
var forfeitSpellings = map[Score][]string{
	SecondForfeits: {"+--", "+-", "1f-0f", "1-0f", "1f-0", "1-0ff", "1-0forfeit"},
	FirstForfeits:  {"--+", "-+", "0f-1f", "0-1f", "0f-1", "0-1ff", "0-1forfeit"},
	BothForfeit:    {"---", "0-0", "0f-0f", "0-0f", "0-0ff", "0-0forfeit"},
}

var plainForfeit = strings.NewReplacer(" ", "", "(", "", ")", "", "/", "-", ":", "-", "–", "-", "—", "-", "−", "-")

// ParseScore reads a whole text, such as a Result tag's value, as a score. It
// also takes the forfeits that would be a move or a glyph among moves, as "0-0" and "+/-".
func ParseScore(value []byte) (Score, bool) {
	value = bytes.TrimSpace(value)
	if len(value) == 0 {
		return "", false
	}
	if score, size := CutScore(value); size == len(value) {
		return score, true
	}
	plain := plainForfeit.Replace(strings.ToLower(string(value)))
	for score, spellings := range forfeitSpellings {
		if slices.Contains(spellings, plain) {
			return score, true
		}
	}
	return "", false
}

// CutScore reads the score that b starts with, in spellings such as "1 - 0",
// "½–½", "1/2" and "+--", but not "0-0". Its size is 0 if there is none.
func CutScore(b []byte) (score Score, size int) {
	switch {
	case len(b) > 1 && b[1] == '.' && b[0] == '1':
		return "", 0 // every game starts with this
	case hasPrefix(b, string(FirstWins)):
		score, size = FirstWins, len(FirstWins)
	case hasPrefix(b, string(SecondWins)) && !hasPrefix(b, string(HalfToSecond)):
		score, size = SecondWins, len(SecondWins)
	case hasPrefix(b, string(Draw)):
		score, size = Draw, len(Draw)
	case hasPrefix(b, string(Unfinished)):
		return Unfinished, len(Unfinished)
	case hasPrefix(b, string(SecondForfeits)):
		score, size = SecondForfeits, len(SecondForfeits)
	case hasPrefix(b, string(FirstForfeits)):
		score, size = FirstForfeits, len(FirstForfeits)
	default:
		score, size = pointsAt(b)
	}
	if score == "" || size < len(b) && continuesWord(b[size]) {
		return "", 0
	}
	return score, size
}

// scoresByHalfPoints is indexed by the first side's half points, and then the second's.
var scoresByHalfPoints = [3][3]Score{{"", HalfToSecond, SecondWins}, {HalfToFirst, Draw, ""}, {FirstWins, "", ""}}

// pointsAt reads both sides' points, or a half alone.
func pointsAt(b []byte) (score Score, size int) {
	first, size := halfPointsAt(b)
	if size == 0 {
		return "", 0
	}
	rest := bytes.TrimLeft(b[size:], blanks)
	for _, dash := range dashes {
		if !hasPrefix(rest, dash) {
			continue
		}
		rest = bytes.TrimLeft(rest[len(dash):], blanks)
		second, width := halfPointsAt(rest)
		if width == 0 {
			return "", 0
		}
		return scoresByHalfPoints[first][second], len(b) - len(rest) + width
	}
	if first != 1 {
		return "", 0
	}
	return Draw, size
}

// These may stand between the two sides' points.
const blanks = " \t\u00a0"

var dashes = []string{"-", ":", "‐", "‑", "‒", "–", "—", "−"}

func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && string(b[:len(prefix)]) == prefix
}

func continuesWord(c byte) bool { return c|0x20-'a' < 26 || isDigit(c) || c == '_' || c == '-' }

func halfPointsAt(b []byte) (halves, size int) {
	switch {
	case hasPrefix(b, "1/2"), hasPrefix(b, "0.5"), hasPrefix(b, "0,5"):
		return 1, len("1/2")
	case hasPrefix(b, "½"):
		return 1, len("½")
	case hasPrefix(b, "1"):
		return 2, 1
	case hasPrefix(b, "0"):
		return 0, 1
	default:
		return 0, 0
	}
}
