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

// BeginParagraph is Begin for a word that follows a blank line.
func (w *MovetextWriter) BeginParagraph() (start int) {
	w.Text = append(w.Text, "\n\n"...)
	w.lineStart = len(w.Text)
	return w.lineStart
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

// Number appends the number that goes before a move. White's first ply is 2.
// Black's move has a number only if the moves were interrupted before it.
func (w *MovetextWriter) Number(ply int, interrupted bool) {
	if ply%2 == 0 {
		w.Text = append(strconv.AppendInt(w.Text, int64(ply/2), 10), ". "...)
	} else if interrupted {
		w.Text = append(strconv.AppendInt(w.Text, int64(ply/2), 10), "... "...)
	}
}

// Close writes the result and the blank line that ends a game, and returns the whole text.
func (w *MovetextWriter) Close(result string) []byte {
	w.Word(result)
	return append(w.Text, "\n\n"...)
}

// EscapeComment replaces each closing brace, which a comment cannot hold, with its full-width form, U+FF5D.
func EscapeComment(comment string) string { return strings.ReplaceAll(comment, "}", "｝") }
