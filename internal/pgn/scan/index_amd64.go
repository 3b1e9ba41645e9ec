//go:build !purego

package scan

import "golang.org/x/sys/cpu"

// This file reads movetext in two passes. The first finds where tokens start, from bit masks that each cover
// a chunk of text and leave out the comments. The second reads only those tokens. A test holds both to readRun.

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2
)

const (
	chunkSize = 64
	// An index stops growing once it has enoughTokens, or has covered indexSpan bytes.
	enoughTokens = MaxRun
	indexSpan    = 8 << 10
)

// An index lists where tokens start, up to the first byte that is not plain. Between them lie only spaces,
// dots, line endings, and comments that hold no brace and no control character.
type index struct {
	// starts has spare room, since they are stored a chunk at a time, and in groups.
	starts [enoughTokens + 2*chunkSize]int32
	// The tokens from next up to length have yet to be read.
	next, length int
}

func (x *index) drop() { x.next, x.length = 0, 0 }

// readPlainMoves is readRun, with most of the work done from an index.
func (s *Scanner) readPlainMoves(numbers *runNumbers) {
	run := s.run
	if !hasAVX2 {
		s.at = readRun(s.text, s.at, len(s.text), numbers, s.memo, run)
		return
	}
	for {
		if tokens := run.index.from(s.text, s.at); len(tokens) > 0 {
			// The index does not say that its last token ends plainly.
			read := readTokens(s.text, tokens[:min(len(tokens)-1, MaxRun-run.length)], numbers, s.memo, run)
			run.index.next += read
			s.at = int(tokens[read])
			if c := s.text[s.at]; c == '(' || c == ')' {
				return
			}
		}
		limit := s.at + 1
		s.at = readRun(s.text, s.at, limit, numbers, s.memo, run)
		if s.at < limit {
			return
		}
	}
}

// from returns the starts of the tokens from a place that is in no comment. It indexes afresh only if it must.
func (x *index) from(text []byte, at int) []int32 {
	ahead := x.starts[x.next:x.length]
	for len(ahead) > 0 && int(ahead[0]) < at {
		ahead = ahead[1:]
	}
	if len(ahead) == 0 || int(ahead[0]) > at && !startsGap[text[at]] {
		x.fill(text[:min(at+indexSpan, len(text))], at)
		return x.starts[:x.length]
	}
	x.next = x.length - len(ahead)
	return ahead
}

var startsGap = [256]bool{' ': true, '.': true, '\n': true, '\r': true, '{': true}

func (x *index) fill(text []byte, at int) {
	x.next = 0
	if hasAVX512 {
		x.length = indexWithAVX512(text, at, &x.starts[0])
	} else {
		x.length = indexWithAVX2(text, at, &x.starts[0])
	}
}

//go:noescape
func indexWithAVX2(text []byte, at int, starts *int32) (count int)

//go:noescape
func indexWithAVX512(text []byte, at int, starts *int32) (count int)

// readTokens adds words that the memo knows to the run, passes over numbers that are due, and counts both.
//
//go:noescape
func readTokens(text []byte, tokens []int32, numbers *runNumbers, memo *memo, run *run) (read int)
