package racket

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Scanner reads the events of a rally log such as "AABB ace let retire:B".
// Rallies may be run together, while a word stands apart. Spaces, commas and
// semicolons separate; letter case does not matter.
type Scanner struct {
	log        string
	start, end int // of the present event
	runEnd     int // the end of the run of rallies that it is in
}

// NewScanner returns a scanner that stands before the first event of log.
func NewScanner(log string) *Scanner { return &Scanner{log: log} }

// Scan moves to the next event, and reports whether there is one.
func (s *Scanner) Scan() bool {
	s.start = s.end
	if s.start < s.runEnd && s.log[s.start] < utf8.RuneSelf {
		s.end++
		return true
	}
	return s.scanWord()
}

func (s *Scanner) scanWord() bool {
	if s.start >= s.runEnd {
		s.start = len(s.log) - len(strings.TrimLeftFunc(s.log[s.start:], separates))
		word := firstWord(s.log[s.start:])
		s.end = s.start + len(word)
		if word == "" || isEventWord(word) {
			return word != ""
		}
		s.runEnd = s.end
	}
	_, size := utf8.DecodeRuneInString(s.log[s.start:])
	s.end = s.start + size
	return true
}

func firstWord(text string) string {
	rallies := 0
	for rallies < len(text) && text[rallies]|0x20-'a' <= 1 {
		rallies++
	}
	if rest := strings.IndexFunc(text[rallies:], separates); rest >= 0 {
		return text[:rallies+rest]
	}
	return text
}

// isEventWord reports whether text was meant as a word such as "ace", and not as a run of rallies. Either may be
// mistyped.
func isEventWord(word string) bool {
	if _, known := kindNamed(word); known {
		return true
	}
	_, beginsWithRally := sideOf(word[0])
	return !beginsWithRally && len(word) <= 32 && (strings.Contains(word, ":") || !strings.ContainsAny(word, "AB"))
}

func separates(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

// Event returns the present event, or the fault that keeps it from being one.
func (s *Scanner) Event() (Event, error) {
	if side, ok := sideOf(s.log[s.start]); ok && s.end == s.start+1 {
		return Event{Side: side}, nil
	}
	return ParseEvent(s.Text())
}

// Text returns the present event as it was written.
func (s *Scanner) Text() string { return s.log[s.start:s.end] }

// Column returns the place of the present event in the log, in characters from 1.
func (s *Scanner) Column() int { return utf8.RuneCountInString(s.log[:s.start]) + 1 }
