package scan

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/swar"
)

// This file is the fast path for movetext. It reads what programs write, and
// leaves anything else to Next, which a fuzz test holds it to.

// margin is how near to the end of a text the fast path stops, so that it can load ahead.
const margin = 40

// MaxRun is the most moves that PlainMoves reads at once.
const MaxRun = 256

// A run is moves that were read together.
type run struct {
	starts [MaxRun]int32
	moves  [MaxRun]chess.SAN
	// start is where reading began, and length how many moves there are.
	start, length int
	// index lasts from one run to the next, while only words and brackets are read between them.
	index index
	// numbers is the table of plainNumbers.
	numbers []plainNumber
	// notes and marks are memory for Notes.
	notes []PlainNote
	marks []uint32
}

// PlainMoves reads on for as long as it meets only words that it has met
// before, the move numbers that are due, NAGs and comments within a line, and
// returns the moves. The next move is due to be the given ply, from 0.
// Next must go on from there.
func (s *Scanner) PlainMoves(ply int) []chess.SAN {
	run := s.run
	run.start, run.length = s.at, 0
	if s.phase != inMoves {
		return nil
	}
	s.readPlainMoves(run.numbersFrom(ply))
	s.moves += run.length
	return run.moves[:run.length]
}

// PlainBracket is Next for a bracket at which PlainMoves has stopped. It returns Open or Close.
// If there is no such bracket, it reads nothing and returns End.
func (s *Scanner) PlainBracket() (kind Kind) {
	switch c := s.peek(0); {
	case s.phase != inMoves:
		return End
	case c == '(':
		kind, s.depth = Open, s.depth+1
	case c == ')' && s.depth > 0:
		kind, s.depth = Close, s.depth-1
	default:
		return End
	}
	s.Token.Kind, s.Token.Irregular, s.Token.Start, s.Token.End = kind, false, s.at, s.at+1
	s.at++
	return kind
}

// Unread goes back to just before one of the moves that PlainMoves has returned.
func (s *Scanner) Unread(index int) {
	s.moves -= s.run.length - index
	s.at, s.run.length = int(s.run.starts[index]), index
	s.run.index.drop()
}

// readRun adds the moves that the memo knows to the run, and passes
// over what is plain between them. It stops at any number but the one that is due,
// and begins no token from the limit on.
func readRun(text []byte, at, limit int, numbers *runNumbers, memo *memo, run *run) (end int) {
	limit = min(limit, len(text)-margin)
	for at < limit && run.length < MaxRun {
		word, size := swar.Load(text, at), 0
		switch c := byte(word); {
		case '@' <= c && c <= 'z':
			size = swar.First(swar.Below(word, ' '+1)|swar.Equal(word, ')')) & 7
			entry := memo.find(wordKey(word & (1<<(8*size) - 1)))
			if size == 0 || entry.key == 0 {
				return at
			}
			run.moves[run.length], run.starts[run.length] = entry.san, int32(at)
			run.length++
		case c == '{':
			size = plainCommentAt(text, at)
		case '1' <= c && c <= '9':
			size = numbers[run.length].sizeIn(word)
		case c == ' ' || c == '.' || isLineEnd(c):
			size = 1
		case c == '$':
			size = plainNAGIn(word)
		}
		if size == 0 {
			break
		}
		at += size
		if text[at] == ' ' && run.length < MaxRun {
			at++
		}
	}
	return at
}

// plainNAGIn returns the size of a NAG of one or two digits, and else 0.
func plainNAGIn(word uint64) int {
	for size := 1; size <= 3; size++ {
		if !isDigit(byte(word >> (8 * size))) {
			return size * min(size-1, 1)
		}
	}
	return 0
}

// plainCommentAt returns the size of a comment with no control character or other brace in it, and else 0.
func plainCommentAt(text []byte, start int) int {
	for at := start + 1; at+margin < len(text); at += 8 {
		word := swar.Load(text, at)
		if stops := swar.Equal(word, '}') | swar.Equal(word, '{') | swar.Below(word, ' '); stops != 0 {
			at += swar.First(stops)
			if text[at] == '}' && at+margin < len(text) {
				return at + 1 - start
			}
			break
		}
	}
	return 0
}
