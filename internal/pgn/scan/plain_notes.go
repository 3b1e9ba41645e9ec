package scan

import (
	"bytes"

	"github.com/referee/referee/internal/swar"
)

// Notes yields the comments and NAGs that PlainMoves passed over, each with how many of
// its moves come before it. Only the Token's Kind, Value and N are set.
func (s *Scanner) Notes(yield func(moves int, note *Token)) {
	note, moves := &s.Token, 0
	for at := s.nextNote(s.run.start); at < s.at; at = s.nextNote(at) {
		for moves < s.run.length && int(s.run.starts[moves]) < at {
			moves++
		}
		switch rest := s.text[at:]; rest[0] {
		case '{':
			note.Kind, note.Value = Comment, rest[1:bytes.IndexByte(rest, '}')]
			at += len("{}") + len(note.Value)
		case '$':
			note.Kind = NAG
			note.N, _ = digitsAt(rest[1:], 2)
			at++
		default:
			sign, _ := signAt(rest)
			note.Kind, note.N = NAG, sign.nag
			at += len(sign.spelling)
		}
		yield(moves, note)
	}
}

// nextNote finds where one starts, or else a place past the run. It loads ahead into the margin.
func (s *Scanner) nextNote(at int) int {
	for text, end := s.text, s.at; at < end; at += 8 {
		word := swar.Load(text, at)
		if marks := swar.Equal(word, '{') | swar.Equal(word, '$') | swar.Equal(word, '!') | swar.Equal(word, '?'); marks != 0 {
			return at + swar.First(marks)
		}
	}
	return at
}
