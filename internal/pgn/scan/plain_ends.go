package scan

import "github.com/referee/referee/internal/record"

// This file is the fast path for the first and last tokens of movetext, which a fuzz test holds to Next.

// PlainFirstNumber is Next for the "1." that follows the tags, and has a move after it.
// If that is not what comes next, it reads nothing and returns false.
func (s *Scanner) PlainFirstNumber() bool {
	at := afterLineEnds(s.text, s.at)
	rest := s.text[at:]
	if s.phase != inTags || len(rest) < len("1. e") || !hasPrefix(rest, "1.") {
		return false
	}
	if !isLetter(rest[2]) && (rest[2] != ' ' || !isLetter(rest[3])) {
		return false
	}
	s.phase, s.at = inMoves, at+len("1.")
	s.Token.Kind, s.Token.N, s.Token.Irregular = Number, 1, false
	s.Token.Start, s.Token.End = at, s.at
	return true
}

// PlainEnd reads up to the End if only the given result, one of the standard's, and line endings come before
// the next Event tag. It returns where the result starts. Otherwise it reads nothing and returns false.
func (s *Scanner) PlainEnd(result record.Score) (start int, ok bool) {
	if s.phase != inMoves || s.depth > 0 || result == "" || !hasPrefix(s.rest(), string(result)) {
		return 0, false
	}
	next := afterLineEnds(s.text, s.at+len(result))
	if !hasPrefix(s.text[next:], "[Event ") {
		return 0, false
	}
	start, s.at = s.at, next
	s.Token.Kind, s.Token.Start, s.Token.End, s.startsFile = End, next, next, false
	s.beginRecord()
	return start, true
}

func afterLineEnds(text []byte, at int) int {
	for at < len(text) && isLineEnd(text[at]) {
		at++
	}
	return at
}
