package movetext

import (
	"bytes"
	"strings"

	"github.com/referee/referee/internal/pgn/scan"
)

// comment copies one that is tidy, and spaces any other afresh. Then it breaks the lines.
func (w *writer) comment(note *Note) {
	start := w.Begin()
	if note.IsTidy {
		w.Text = append(w.Text, '{', ' ')
		w.Text = append(w.Text, note.Comment...)
		w.Text = append(w.Text, ' ', '}')
	} else {
		w.untidyComment(scan.EscapeComment(note.Comment))
	}
	switch {
	case w.Fits():
	case note.IsTidy && isOneCommand(note.Comment):
		w.End(start)
	default:
		w.Wrap(start, mayBreak)
	}
}

// isOneCommand spares the search for a break in the most common comment, such as [%clk 0:05:00].
func isOneCommand(comment string) bool {
	isShort := len(comment) < scan.MaxLine/4
	return isShort && strings.HasPrefix(comment, "[%") && strings.IndexByte(comment, ']') == len(comment)-1
}

// untidyComment writes one space between words, and a blank line where there was one.
func (w *writer) untidyComment(comment string) {
	start := len(w.Text)
	w.Text = append(w.Text, '{')
	for gap, word, rest := cutWord(comment); word != ""; gap, word, rest = cutWord(rest) {
		startsParagraph := len(w.Text) > start+1 && strings.Count(gap, "\n") > 1
		if startsParagraph {
			w.Wrap(start, mayBreak)
			w.BeginParagraph()
		}
		if !startsParagraph || !mayStartLine([]byte(word)) {
			w.Text = append(w.Text, ' ')
		}
		w.Text = append(w.Text, word...)
	}
	w.Text = append(w.Text, " }"...)
}

// cutWord splits at ASCII white space only, so a non-breaking space stays.
func cutWord(s string) (gap, word, rest string) {
	start := 0
	for start < len(s) && s[start] <= ' ' {
		start++
	}
	end := start
	for end < len(s) && s[end] > ' ' {
		end++
	}
	return s[:start], s[start:end], s[end:]
}

// mayBreak takes a comment's text on both sides of a space. A brace stays with its word, and a command
// such as [%clk 0:05:00] stays whole unless it is long.
func mayBreak(before, after []byte) bool {
	if len(before) == len("{") || after[0] == '}' || !mayStartLine(after) {
		return false
	}
	for at := len(before) - 1; at >= max(len(before)-scan.MaxLine/2, 0) && before[at] != ']'; at-- {
		if before[at] == '[' && bytes.HasPrefix(before[at:], []byte("[%")) {
			return false
		}
	}
	return true
}

// mayStartLine refuses what could be read there as an escape or a tag.
func mayStartLine(word []byte) bool {
	return word[0] != '%' && (word[0] != '[' || bytes.HasPrefix(word, []byte("[%")))
}
