package movetext

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/swar"
)

// A writer writes moves and notes in export format.
type writer struct{ scan.MovetextWriter }

// AppendPGN writes the game in export format, with the blank line that ends it.
//
// The tags that the standard requires are added, as are those that the start needs. Comments are wrapped
// afresh, and keep their paragraphs.
func (g *Game) AppendPGN(dst []byte, tags record.Tags) []byte {
	return g.AppendMovetext(g.AppendTags(dst, tags))
}

// AppendMovetext writes the blank line that follows the tags, and all the rest of the game.
func (g *Game) AppendMovetext(dst []byte) []byte {
	w := writer{scan.NewMovetextWriter(dst)}
	w.game(g)
	return w.Close(string(cmp.Or(g.Score, record.Unfinished)))
}

func (w *writer) game(g *Game) {
	firstPly := 2*g.Start.MoveNumber() + int(g.Start.Turn())
	notes := w.notes(g, g.Notes, 0)
	interrupted := true
	for i := range g.Moves {
		start := w.Begin()
		w.Number(firstPly+i, interrupted)
		w.Text = g.AppendStep(w.Text, i)
		w.End(start)
		if interrupted = len(notes) > 0 && notes[0].Ply == i+1; interrupted {
			notes = w.notes(g, notes, i+1)
		}
	}
}

// notes writes those that follow so many moves, and returns the later ones.
func (w *writer) notes(g *Game, notes []Note, ply int) []Note {
	for ; len(notes) > 0 && notes[0].Ply == ply; notes = notes[1:] {
		switch note := &notes[0]; note.Kind {
		case Comment:
			w.shortComment(note.Comment)
		case NAG:
			w.Word("$" + strconv.Itoa(int(note.NAG)))
		case Variation:
			w.Word("(")
			w.game(&Game{Line: *note.Variation, Start: g.Position(max(ply-1, 0))})
			w.Word(")")
		}
	}
	return notes
}

// shortComment copies a comment that can stand as one word, and otherwise wraps it.
func (w *writer) shortComment(comment string) {
	before := len(w.Text)
	start := w.Begin()
	w.Text = append(w.Text, "{ "...)
	w.Text = append(w.Text, comment...)
	w.Text = append(w.Text, " }"...)
	if (w.Fits() || isOneCommand(comment)) && isTidy(w.Text[start:]) {
		w.End(start)
		return
	}
	w.Text = w.Text[:before]
	w.comment(scan.EscapeComment(comment))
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
func (w *writer) comment(comment string) {
	start := w.Begin()
	w.Text = append(w.Text, '{')
	for inCommand, opening := false, true; ; opening = false {
		var gap, word string
		gap, word, comment = cutWord(comment)
		if word == "" {
			break
		}
		isCommand := strings.HasPrefix(word, "[%")
		mayStartLine := word[0] != '%' && (word[0] != '[' || isCommand)
		switch {
		case !opening && strings.Count(gap, "\n") > 1:
			w.End(start)
			start = w.BeginParagraph()
			if !mayStartLine {
				w.Text = append(w.Text, ' ')
			}
		case opening || inCommand || !mayStartLine:
			w.Text = append(w.Text, ' ')
		default:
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

// Tidy is that of the main line. In a game with no moves, a variation has none to replace, so it becomes a comment.
func (g *Game) Tidy() {
	g.Line.Tidy()
	for i := 0; i < len(g.Notes) && len(g.Moves) == 0; i++ {
		if g.Notes[i].Kind == Variation {
			var w writer
			w.notes(g, g.Notes[i:i+1], 0)
			g.Notes[i] = CommentAt(0, strings.NewReplacer("{", "(", "}", ")").Replace(string(w.Text)))
		}
	}
}
