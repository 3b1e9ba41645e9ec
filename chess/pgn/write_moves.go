package pgn

import (
	"strconv"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/swar"
)

// A movetextWriter writes a tree of moves in export format.
type movetextWriter struct{ scan.MovetextWriter }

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
		w.Word("$" + strconv.Itoa(nag))
	}
	w.comments(node.Comments)
	for i := range node.Variations {
		w.variation(&node.Variations[i], before)
	}
}

func (w *movetextWriter) variation(line *Line, position anychess.Position) {
	w.Word("(")
	w.line(line, position)
	w.Word(")")
	w.comments(line.Postscript)
}

// move writes a move, with its number if it is White's or follows anything but a move.
// White's first ply is 2.
func (w *movetextWriter) move(move anychess.Move, position anychess.Position, ply int, interrupted bool) {
	start := w.Begin()
	w.Number(ply, interrupted)
	w.Text = position.AppendSAN(w.Text, move)
	w.End(start)
}

func (w *movetextWriter) comments(comments []string) {
	for _, comment := range comments {
		before := len(w.Text)
		start := w.Begin()
		w.Text = append(append(append(w.Text, "{ "...), comment...), " }"...)
		if (w.Fits() || isOneCommand(comment)) && isTidy(w.Text[start:]) {
			w.End(start)
		} else {
			w.Text = w.Text[:before]
			w.comment(scan.EscapeComment(comment))
		}
	}
}

// isOneCommand reports whether a comment is such as [%clk 0:05:00], which is never broken.
func isOneCommand(comment string) bool {
	return len(comment) < scan.MaxLine/4 && strings.HasPrefix(comment, "[%") && strings.IndexByte(comment, ']') == len(comment)-1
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
	start := w.Begin()
	w.Text = append(w.Text, '{')
	for inCommand, opening := false, true; ; opening = false {
		var word string
		word, comment = cutWord(comment)
		if word == "" {
			break
		}
		isCommand := strings.HasPrefix(word, "[%")
		if joins := opening || inCommand || word[0] == '%' || word[0] == '[' && !isCommand; joins {
			w.Text = append(w.Text, ' ')
		} else {
			w.End(start)
			start = w.Begin()
		}
		w.Text = append(w.Text, word...)
		inCommand = (inCommand || isCommand) && !strings.Contains(word, "]") && len(w.Text)-start < scan.MaxLine/2
	}
	w.Text = append(w.Text, ' ', '}')
	w.End(start)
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
