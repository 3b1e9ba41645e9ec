package pgn

import (
	"strconv"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/swar"
)

// maxLine is the export format's longest line. Only a longer word exceeds it.
const maxLine = 79

// A movetextWriter fills lines with words.
type movetextWriter struct {
	text      []byte
	lineStart int
}

// begin starts a word, which the caller appends and then ends.
func (w *movetextWriter) begin() (start int) {
	if len(w.text) > w.lineStart {
		w.text = append(w.text, ' ')
	}
	return len(w.text)
}

// end moves the word to a new line if it does not fit.
func (w *movetextWriter) end(start int) {
	if len(w.text)-w.lineStart > maxLine && start > w.lineStart {
		w.text[start-1], w.lineStart = '\n', start
	}
}

func (w *movetextWriter) word(word string) {
	start := w.begin()
	w.text = append(w.text, word...)
	w.end(start)
}

func (w *movetextWriter) line(line *Line, start anychess.Position) {
	w.comments(line.Comments)
	position, interrupted := start.Clone(), true
	firstPly := 2*start.MoveNumber() + int(start.Turn())
	for i := range line.Nodes {
		node := &line.Nodes[i]
		w.move(node.move(), position, firstPly+i, interrupted)
		interrupted = len(node.NAGs)+len(node.Comments)+len(node.Variations) > 0
		if interrupted {
			w.annotations(node, position)
		}
		position.Apply(node.move())
	}
}

func (w *movetextWriter) annotations(node *Node, before anychess.Position) {
	for _, nag := range node.NAGs {
		w.word("$" + strconv.Itoa(nag))
	}
	w.comments(node.Comments)
	for i := range node.Variations {
		w.variation(&node.Variations[i], before)
	}
}

func (w *movetextWriter) variation(line *Line, position anychess.Position) {
	w.word("(")
	w.line(line, position)
	w.word(")")
	w.comments(line.Postscript)
}

// move writes a move, with its number if it is White's or follows anything but a move.
// White's first ply is 2.
func (w *movetextWriter) move(move anychess.Move, position anychess.Position, ply int, interrupted bool) {
	start := w.begin()
	if ply%2 == 0 {
		w.text = append(strconv.AppendInt(w.text, int64(ply/2), 10), ". "...)
	} else if interrupted {
		w.text = append(strconv.AppendInt(w.text, int64(ply/2), 10), "... "...)
	}
	w.text = position.AppendSAN(w.text, move)
	w.end(start)
}

func (w *movetextWriter) comments(comments []string) {
	for _, comment := range comments {
		before := len(w.text)
		start := w.begin()
		w.text = append(append(append(w.text, "{ "...), comment...), " }"...)
		if fits := len(w.text)-w.lineStart <= maxLine; (fits || isOneCommand(comment)) && isTidy(w.text[start:]) {
			w.end(start)
		} else {
			w.text = w.text[:before]
			w.comment(strings.ReplaceAll(comment, "}", "｝"))
		}
	}
}

// isOneCommand reports whether a comment is such as [%clk 0:05:00], which is never broken.
func isOneCommand(comment string) bool {
	return len(comment) < maxLine/4 && strings.HasPrefix(comment, "[%") && strings.IndexByte(comment, ']') == len(comment)-1
}

// isTidy takes a comment in "{ " and " }", and reports whether it is words with single spaces
// between them, and no closing brace. It leaves very short ones in doubt, and so reports false.
func isTidy(braced []byte) bool {
	last := len(braced) - len("}") - 8
	var marks uint64
	for at := 0; at < last+8 && last >= 0; at += 8 {
		word, next := swar.Load(braced, min(at, last)), swar.Load(braced, min(at, last)+1)
		marks |= swar.Below(word, ' ') | swar.Equal(word, '}') | swar.Equal(word, ' ')&swar.Equal(next, ' ')
	}
	return last >= 0 && marks == 0
}

// comment starts no line with a word that could be read as an escape or a tag,
// and breaks no command such as [%clk 0:05:00].
func (w *movetextWriter) comment(comment string) {
	start := w.begin()
	w.text = append(w.text, '{')
	for inCommand, opening := false, true; ; opening = false {
		var word string
		word, comment = cutWord(comment)
		if word == "" {
			break
		}
		isCommand := strings.HasPrefix(word, "[%")
		if joins := opening || inCommand || word[0] == '%' || word[0] == '[' && !isCommand; joins {
			w.text = append(w.text, ' ')
		} else {
			w.end(start)
			start = w.begin()
		}
		w.text = append(w.text, word...)
		inCommand = (inCommand || isCommand) && !strings.Contains(word, "]") && len(w.text)-start < maxLine/2
	}
	w.text = append(w.text, ' ', '}')
	w.end(start)
}

// cutWord splits at ASCII white space only, so a non-breaking space stays.
func cutWord(s string) (word, rest string) {
	start := 0
	for start < len(s) && s[start] <= ' ' {
		start++
	}
	end := start
	for end < len(s) && s[end] > ' ' {
		end++
	}
	return s[start:end], s[end:]
}
