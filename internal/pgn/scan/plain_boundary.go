package scan

import (
	"bytes"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/swar"
)

// This file is the fast path for cutting blocks, which a test holds to the scanner.

// plainBoundary finds, without scanning, a tag that follows a game's result. It
// gives up, with 0, if the first that it finds may be in or after an open comment.
func (c *Cutter) plainBoundary(b []byte, from, to int) int {
	for at := from; at < to; at++ {
		next := bytes.IndexByte(b[at:to], '[')
		if next < 0 {
			break
		}
		at += next
		if !isLineEnd(b[at-1]) || !isTag(b[at:]) {
			continue
		}
		if moves, ok := c.closingMoves(b[:at]); ok {
			if leavesBraceOpen(b[:at], moves) || closingBrace(b[at:]) >= 0 {
				break
			}
			return at
		}
	}
	return 0
}

// closingMoves finds a line of moves in the last paragraph, if that ends in a
// result. Prose may end in a result too, and then belong to the next record.
func (c *Cutter) closingMoves(b []byte) (start int, ok bool) {
	end := len(bytes.TrimRight(b, " \t\r\n"))
	line := lastLine(b[:end])
	if !endsInResult(line) {
		return 0, false
	}
	const linesTried = 8
	for range linesTried {
		start = end - len(line)
		c.scanner.Reset(b[start:], false, c.letters)
		if c.scanner.skipSpace() > 0 {
			break
		}
		if c.scanner.looksLikeMoves() {
			return start, true
		}
		end = len(bytes.TrimSuffix(bytes.TrimSuffix(b[:start], []byte("\n")), []byte("\r")))
		line = lastLine(b[:end])
	}
	return 0, false
}

func lastLine(b []byte) []byte {
	start := len(b)
	for start >= 8 && swar.Below(swar.Load(b, start-8), ' ') == 0 {
		start -= 8
	}
	for start > 0 && !isLineEnd(b[start-1]) {
		start--
	}
	return b[start:]
}

func endsInResult(line []byte) bool {
	return endsInScore(line) && bytes.IndexByte(line, ';') < 0 && line[0] != '%' && line[0] != '['
}

var tagAfterResult = lazy.Regexp(`\s(?:1-0|0-1|1/2-1/2|\*)[ \t]*[\r\n]+(\[\w+ ")`)

// NextGame finds, in text from anywhere in a file, the first tag that follows a line's closing result
// and lies in no comment. It gives -1 if there is none, or if that takes more text to tell.
func NextGame(text []byte, ended bool) int {
	for from := 0; ; {
		match := tagAfterResult().FindSubmatchIndex(text[from:])
		if match == nil || !ended && from+match[2]+lookahead > len(text) {
			return -1
		}
		from += match[2]
		if closingBrace(text[from:]) < 0 {
			return from
		}
	}
}
