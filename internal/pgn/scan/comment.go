package scan

import "bytes"

// lookahead is how far a comment may run on after a line in it that looks like a tag.
const lookahead = 64 << 10

func (s *Scanner) scanComment() Kind {
	opening := s.text[s.at]
	s.at++
	if opening != '{' {
		return s.scanLine(Comment)
	}
	rest := s.rest()
	for i, c := range rest {
		switch {
		case c == '}':
			s.Token.Value, s.at = rest[:i], s.at+i+1
			return Comment
		case c == '{':
			s.Token.Irregular = true
		case isLineEnd(c) && isTagLine(rest[i+1:]):
			// Either the comment quotes a game, or it was never closed and this is the next game.
			if end := closingBrace(rest[i+1:]); end >= 0 {
				s.Token.Value, s.at = rest[:i+1+end], s.at+i+1+end+1
				return Comment
			}
			s.at, s.phase = s.at+i, max(s.phase, inMoves)
			return UnclosedComment
		}
	}
	s.at = len(s.text)
	return UnclosedComment
}

// closingBrace returns where the first brace within the lookahead is, if it is a closing one, and else -1.
func closingBrace(b []byte) int {
	closing := bytes.IndexByte(b[:min(len(b), lookahead)], '}')
	if closing > 0 && bytes.IndexByte(b[:closing], '{') >= 0 {
		return -1
	}
	return closing
}

// leavesBraceOpen reports whether the last brace before the end of the text, or before a place in it, is an
// opening one. It looks as far back from that place as the lookahead.
func leavesBraceOpen(b []byte, place int) bool {
	from := max(place-lookahead, 0)
	if bytes.IndexByte(b[from:], '{') < 0 {
		return false // the search from the front is much the faster
	}
	isOpen := func(b []byte) bool {
		opening := bytes.LastIndexByte(b, '{')
		return opening >= 0 && bytes.IndexByte(b[opening:], '}') < 0
	}
	return isOpen(b[from:place]) || isOpen(b[from:])
}
