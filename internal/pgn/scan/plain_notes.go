package scan

import (
	"math/bits"
	"slices"

	"github.com/referee/referee/internal/swar"
)

// A PlainNote is a comment or a NAG that PlainMoves has passed over.
// With a fifth field, Go would build each one on the stack and copy it, which is much slower.
type PlainNote struct {
	// Moves counts those of the run that stand before it.
	Moves int
	// Comment says where one lies in the run's text, without the spaces around it. It is zero for a NAG.
	Comment struct{ Start, End int }
	// IsTidy means that the comment is words with single spaces between them.
	IsTidy bool
	NAG    uint8
}

// Notes returns the text that PlainMoves has just read, and the notes in it. The list is good until the next call.
func (s *Scanner) Notes() (text []byte, notes []PlainNote) {
	run := s.run
	text, notes = s.text[run.start:s.at], run.notes[:0]
	masks := (len(text) + maskSize - 1) / maskSize
	run.marks = slices.Grow(run.marks[:0], masks)[:masks]
	markNotes(s.text[run.start:], run.marks)

	// opening is that of the comment in hand, if there is one. Nothing before resume is looked at again.
	opening, isTidy, resume, moves := -1, false, 0, 0
	for i, marks := range run.marks {
		for ; marks != 0; marks &= marks - 1 {
			at := i*maskSize + bits.TrailingZeros32(marks)
			switch {
			case at >= len(text):
			case text[at] == '{':
				opening, isTidy = at, true
			case text[at] == '}':
				moves = run.movesBefore(at, moves)
				note := PlainNote{Moves: moves}
				note.Comment.Start, note.Comment.End = withoutSpaces(text, opening+1, at)
				note.IsTidy = isTidy && note.Comment.Start < note.Comment.End
				notes, opening = append(notes, note), -1
			case text[at] == ' ':
				isTidy = false
			case opening < 0 && at >= resume:
				nag, size := nagAt(text[at:])
				resume, moves = at+size, run.movesBefore(at, moves)
				notes = append(notes, PlainNote{Moves: moves, NAG: uint8(nag)})
			}
		}
	}
	run.notes = notes
	return text, notes
}

// movesBefore counts the run's moves that start before a place in its text. At least so many are known to.
func (r *run) movesBefore(at, known int) int {
	for known < r.length && int(r.starts[uint8(known)]) < r.start+at {
		known++
	}
	return known
}

// maskSize is how many bytes one mask has a bit for.
const maskSize = 32

// markNotesPortably marks each brace, each sign of a NAG, and each space before another.
// The text must go on past the last mask, as it does for the margin after a run.
func markNotesPortably(text []byte, masks []uint32) {
	clear(masks)
	for at := 0; at < len(masks)*maskSize; at += 8 {
		word, next := swar.Load(text, at), swar.Load(text, at+1)
		braces := swar.Equal(word, '{') | swar.Equal(word, '}')
		signs := swar.Equal(word, '$') | swar.Equal(word, '!') | swar.Equal(word, '?')
		spaces := swar.Equal(word, ' ') & swar.Equal(next, ' ')
		masks[at/maskSize] |= uint32(swar.Pack(braces|signs|spaces)) << (at % maskSize)
	}
}

// nagAt reads a NAG in digits, or a glyph such as "?!".
func nagAt(b []byte) (nag, size int) {
	if b[0] == '$' {
		nag, size = digitsAt(b[1:], 2)
		return nag, 1 + size
	}
	sign, _ := signAt(b)
	return sign.nag, len(sign.spelling)
}

func withoutSpaces(text []byte, start, end int) (int, int) {
	for start < end && text[start] == ' ' {
		start++
	}
	for start < end && text[end-1] == ' ' {
		end--
	}
	return start, end
}
