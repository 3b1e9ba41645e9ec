// Package scoreline reads the score of a racket match as people write it, such as
// "7-6(5) 3-6 [10-8]" or "6-2 3-0 RET". It knows the notation, and no rules.
package scoreline

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxNumber is the largest number in a score.
const maxNumber = 9999

// A Line is a score: its parts, and what its closing words say.
type Line struct {
	Parts  []Part
	Ending Ending
	// EndingAt is the offset of those words in the text.
	EndingAt int
	// Duration is a closing note such as "(71m)", which is no part of the score.
	Duration string
}

// A Part is the score of a set or a game, with any tiebreak's beside it.
type Part struct {
	// Text has hyphens for dashes, and At is its offset in the line as written.
	Text string
	At   int
	// IsPair is false for a part that is not two numbers, such as "AD-40".
	IsPair bool
	Score  [2]int
	// Bracketed is set for "[10-8]" and "(10-8)".
	Bracketed bool
	Tiebreak  Tiebreak
}

// A Tiebreak is written after its set, as "(5)" or as "(7-5)" in either order.
type Tiebreak struct {
	Given, BothGiven bool
	Won, Lost        int
	// Apart is set if a space came before it. It may then be a match tiebreak.
	Apart bool
}

// An Ending is why a match was not played out.
type Ending uint8

// The endings. All but the last are against the side written second.
const (
	NoEnding Ending = iota
	Retired
	Walkover
	Defaulted
	Abandoned
)

// endings are in lower case, with no spaces or punctuation.
var endings = map[string]Ending{
	"ret": Retired, "retd": Retired, "rtd": Retired, "retired": Retired, "retirement": Retired,
	"wo": Walkover, "walkover": Walkover,
	"def": Defaulted, "default": Defaulted, "defaulted": Defaulted, "awarded": Defaulted,
	"dq": Defaulted, "dsq": Defaulted, "disqualified": Defaulted,
	"abd": Abandoned, "abn": Abandoned, "abandoned": Abandoned, "playedandabandoned": Abandoned,
	"unfinished": Abandoned, "playedandunfinished": Abandoned, "suspended": Abandoned, "inprogress": Abandoned,
}

// Read splits a score into its parts. It refuses nothing: what it does not know is a part that is no pair.
func Read(text string) Line {
	line := Line{Parts: make([]Part, 0, 5)}
	text, line.Duration = cutDuration(text)
	for at := skipSeparators(text, 0); at < len(text); {
		if set := text[at:min(at+4, len(text))]; isPlainSet(set) {
			score := [2]int{int(set[0] - '0'), int(set[2] - '0')}
			line.Parts = append(line.Parts, Part{Text: set[:3], At: at, IsPair: true, Score: score})
			at = skipSeparators(text, at+len(set))
			continue
		}
		if ending := endingOf(text[at:]); ending != NoEnding {
			line.Ending, line.EndingAt = ending, at
			break
		}
		end := endOfPart(text, at)
		line.add(plain(text[at:end]), at)
		at = skipSeparators(text, end)
	}
	line.readWithoutDashes()
	return line
}

// readWithoutDashes reads a line such as "62 76(3)". Every set must be written so,
// and one number alone is not taken for a set, since it may be half of a score.
func (l *Line) readWithoutDashes() {
	if len(l.Parts) == 0 || l.Parts[0].IsPair || len(l.Parts) == 1 && l.Ending == NoEnding {
		return
	}
	parts := slices.Clone(l.Parts)
	for i, part := range parts {
		if part.IsPair && part.Bracketed {
			continue
		}
		parts[i] = readPart(withDash(part.Text), part.At)
		if part.IsPair || !parts[i].IsPair {
			return
		}
	}
	l.Parts = parts
}

// withDash puts a dash between the games of a set such as "76(3)", "108" or "1210".
func withDash(set string) string {
	digits := len(set) - len(strings.TrimLeft(set, "0123456789"))
	at := digits / 2
	switch {
	case digits == 2 || digits == 4:
	case digits == 3 && set[0] >= '8': // a set that passes 9 games is close
	case digits == 3 && set[2] >= '8':
		at = 2
	default:
		return set
	}
	return set[:at] + "-" + set[at:]
}

// isPlainSet reports whether text is such as "6-4" or "6-4 ", as most parts are.
func isPlainSet(text string) bool {
	endsThere := len(text) == 3 || len(text) == 4 && text[3] == ' '
	return endsThere && text[0]-'0' <= 9 && text[1] == '-' && text[2]-'0' <= 9
}

func (l *Line) add(text string, at int) {
	if len(l.Parts) > 0 && (text[0] == '(' || text[0] == '[' && l.Parts[len(l.Parts)-1].Text == "1-0") {
		set := &l.Parts[len(l.Parts)-1]
		tiebreak := readTiebreak(text)
		wonByOne := set.Score[0]-set.Score[1] == 1 || set.Score[1]-set.Score[0] == 1
		if tiebreak.Given && set.IsPair && !set.Tiebreak.Given && (wonByOne || !tiebreak.BothGiven) {
			tiebreak.Apart = true
			set.Text, set.Tiebreak = set.Text+text, tiebreak
			return
		}
	}
	l.Parts = append(l.Parts, readPart(text, at))
}

// WithMatchTiebreak returns the other reading of a line such as "4-6 7-6 (10-8)",
// in which the closing points are a part of their own. It is false if there is none.
func (l Line) WithMatchTiebreak() (Line, bool) {
	last := len(l.Parts) - 1
	if last < 0 || !l.Parts[last].Tiebreak.Apart || !l.Parts[last].Tiebreak.BothGiven {
		return l, false
	}
	set := l.Parts[last]
	games, points, _ := strings.Cut(set.Text, "(")
	l.Parts = append(slices.Clone(l.Parts[:last]), readPart(games, set.At), readPart("("+points, set.At))
	return l, true
}

func readPart(text string, at int) Part {
	part := Part{Text: text, At: at}
	pair, bracketed := inBrackets(text)
	open := strings.IndexAny(pair, "([")
	if open >= 0 {
		pair, part.Tiebreak = pair[:open], readTiebreak(pair[open:])
	}
	score, isPair := ReadPair(pair)
	part.Score, part.Bracketed = score, bracketed
	part.IsPair = isPair && (open < 0 || part.Tiebreak.Given)
	return part
}

func readTiebreak(text string) Tiebreak {
	inside, bracketed := inBrackets(text)
	if points, isPair := ReadPair(inside); isPair {
		won, lost := max(points[0], points[1]), min(points[0], points[1])
		return Tiebreak{Given: bracketed, BothGiven: true, Won: won, Lost: lost}
	}
	lost, isNumber := readNumber(inside)
	return Tiebreak{Given: bracketed && isNumber, Lost: lost}
}

// inBrackets takes round or square brackets, even doubled ones.
func inBrackets(text string) (inside string, ok bool) {
	last := len(text) - 1
	if last > 0 && (text[0] == '(' && text[last] == ')' || text[0] == '[' && text[last] == ']') {
		inside, _ = inBrackets(text[1:last])
		return inside, true
	}
	return text, false
}

// ReadPair reads "6-4", "6:4" or "6/4". Either number may be negative, as in "-3--5".
func ReadPair(text string) (pair [2]int, ok bool) {
	if text == "" {
		return pair, false
	}
	dash := 1 + strings.IndexAny(text[1:], "-:/")
	first, okFirst := readNumber(text[:dash])
	second, okSecond := readNumber(text[dash+1:])
	return [2]int{first, second}, okFirst && okSecond
}

func readNumber(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && -maxNumber <= n && n <= maxNumber
}

func endingOf(text string) Ending {
	const longest = 40
	if len(text) > longest || text[0]-'0' <= 9 || strings.ContainsAny(text, "0123456789?") {
		return NoEnding
	}
	return endings[strings.Map(func(c rune) rune {
		if !unicode.IsLetter(c) {
			return -1
		}
		return unicode.ToLower(c)
	}, text)]
}
