package scan

import (
	"strconv"
	"strings"
)

// MaxLine is the export format's longest line. Only a longer word exceeds it.
const MaxLine = 79

// A MovetextWriter fills lines with words. A word is whatever is appended to Text between
// Begin and End, and is never broken over lines.
type MovetextWriter struct {
	Text      []byte
	lineStart int
}

// NewMovetextWriter adds the blank line that follows a game's tags, and starts the moves there.
func NewMovetextWriter(tags []byte) MovetextWriter {
	return MovetextWriter{Text: append(tags, '\n'), lineStart: len(tags) + 1}
}

// Begin starts a word, and returns the place to pass to End.
func (w *MovetextWriter) Begin() (start int) {
	if len(w.Text) > w.lineStart {
		w.Text = append(w.Text, ' ')
	}
	return len(w.Text)
}

// BeginParagraph writes a blank line.
func (w *MovetextWriter) BeginParagraph() {
	w.Text = append(w.Text, "\n\n"...)
	w.lineStart = len(w.Text)
}

// Fits reports whether the last line is within MaxLine.
func (w *MovetextWriter) Fits() bool { return len(w.Text)-w.lineStart <= MaxLine }

// End moves the word to a new line if it does not fit.
func (w *MovetextWriter) End(start int) {
	if !w.Fits() && start > w.lineStart {
		w.Text[start-1], w.lineStart = '\n', start
	}
}

// Word writes a whole word.
func (w *MovetextWriter) Word(word string) {
	start := w.Begin()
	w.Text = append(w.Text, word...)
	w.End(start)
}

// Wrap is End for text that may be broken at a space. It fills each line as far as mayBreak allows.
func (w *MovetextWriter) Wrap(start int, mayBreak func(before, after []byte) bool) {
	text := w.Text
	isBreak := func(at int) bool { return at < start || mayBreak(text[start:at], text[at+1:]) }
	for !w.Fits() {
		first, at := max(w.lineStart+1, start-1), w.lineStart+MaxLine
		for at >= first && (text[at] != ' ' || !isBreak(at)) {
			at--
		}
		if at < first { // a word is longer than a line
			for at = max(first, w.lineStart+MaxLine); text[at] != ' ' || !isBreak(at); at++ {
				if at == len(text)-1 {
					return
				}
			}
		}
		text[at], w.lineStart = '\n', at+1
	}
}

// AppendNumber appends the number that goes before a move. White's first ply is 2.
// Black's move has a number only if the moves were interrupted before it.
func AppendNumber(dst []byte, ply int, interrupted bool) []byte {
	if ply%2 == 1 && !interrupted {
		return dst
	}
	switch n := uint(ply / 2); {
	case n < 10:
		dst = append(dst, '0'+byte(n))
	case n < 100:
		dst = append(dst, '0'+byte(n/10), '0'+byte(n%10))
	default:
		dst = strconv.AppendUint(dst, uint64(n), 10)
	}
	if ply%2 == 1 {
		return append(dst, "... "...)
	}
	return append(dst, ". "...)
}

// Close writes the result and the blank line that ends a game, and returns the whole text.
func (w *MovetextWriter) Close(result string) []byte {
	w.Word(result)
	return append(w.Text, "\n\n"...)
}

// EscapeComment replaces each closing brace, which a comment cannot hold, with its full-width form, U+FF5D.
func EscapeComment(comment string) string { return strings.ReplaceAll(comment, "}", "｝") }
