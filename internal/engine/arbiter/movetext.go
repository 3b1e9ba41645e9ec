package arbiter

import (
	"fmt"
	"strconv"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/ruling"
)

// A movetext is a game's moves in the form that tools for engine games match by pattern, which is not
// the export format's: a comment has no space inside its braces, and is never broken over lines.
type movetext struct {
	lines     []byte
	lineStart int
	// number is that of the next move.
	number int
	// comment is the last move's, which waits in case the end of the game joins it.
	comment string
}

// width is the longest line, but for a longer comment.
const width = 79

// write adds words that stay on one line.
func (m *movetext) write(words ...string) {
	start := len(m.lines)
	if start > 0 {
		m.lines = append(m.lines, ' ')
	}
	for _, word := range words {
		m.lines = append(m.lines, word...)
	}
	if start > 0 && len(m.lines)-m.lineStart > width {
		m.lines[start], m.lineStart = '\n', start+1
	}
}

func (m *movetext) add(step play.Step, comment string) {
	if m.comment != "" {
		m.write("{", m.comment, "}")
	}
	switch {
	case step.Side == ruling.White:
		m.write(strconv.Itoa(m.number), ". ", step.Text)
	case len(m.lines) == 0:
		m.write(strconv.Itoa(m.number), "... ", step.Text)
	default:
		m.write(step.Text)
	}
	if step.Side == ruling.Black {
		m.number++
	}
	m.comment = comment
}

// close returns the lines, with the end in words in the last move's comment.
func (m *movetext) close(end, score string) []byte {
	if m.comment != "" {
		end = m.comment + ", " + end
	}
	m.write("{", end, "}")
	m.write(score)
	return append(m.lines, "\n\n"...)
}

// comment gives a move's score, depth and time, as in "+0.31/12 0.105s".
func (o Output) comment(t turn) string {
	if o.Bare {
		return ""
	}
	if t.book {
		return "book"
	}
	final := t.Final()
	comment := strconv.FormatFloat(t.Elapsed.Seconds(), 'f', 3, 64) + "s"
	if final.Score.Unit != "" {
		comment = final.Score.String() + "/" + strconv.Itoa(final.Depth) + " " + comment
	}
	if o.TimeLeft {
		comment += fmt.Sprintf(", tl=%.3fs", t.left.Seconds())
	}
	if o.Nodes {
		comment += fmt.Sprintf(", n=%d", final.Nodes)
	}
	return comment
}
