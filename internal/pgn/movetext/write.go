package movetext

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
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
	w.line(&g.Line, g.Start.Clone())
	return w.Close(string(cmp.Or(g.Score, record.Unfinished)))
}

// line writes the moves and notes of a line, and plays the moves in the position.
func (w *writer) line(l *Line, position anychess.Position) {
	firstPly := 2*position.MoveNumber() + int(position.Turn())
	notes, interrupted := w.notes(l.Notes, 0, position), true
	varied := firstVaried(notes, 0)
	orthodox, _ := position.Unwrap()
	var before anychess.Position
	for i, move := range l.Moves {
		if varied == i+1 {
			before, varied = copyInto(before, position), firstVaried(notes, varied)
		}
		start := w.Begin()
		text := scan.AppendNumber(w.Text, firstPly+i, interrupted)
		if orthodox != nil && move != (chess.Move{}) {
			w.Text = orthodox.AppendSANAndApply(text, move) // a direct call is quicker
		} else {
			w.Text = position.AppendSANAndApply(text, move)
		}
		w.End(start)
		if interrupted = len(notes) > 0 && notes[0].Ply == i+1; interrupted {
			notes = w.notes(notes, i+1, before)
		}
	}
}

// copyInto copies a position. An orthodox one takes the memory of a spent copy, if that is not nil.
func copyInto(spent, position anychess.Position) anychess.Position {
	orthodox, _ := position.Unwrap()
	if spent == nil || orthodox == nil {
		return position.Clone()
	}
	memory, _ := spent.Unwrap()
	*memory = *orthodox
	return spent
}

// firstVaried returns the first ply after the given one that has a variation, or 0.
func firstVaried(notes []Note, after int) int {
	for i := range notes {
		if notes[i].Kind == Variation && notes[i].Ply > after {
			return notes[i].Ply
		}
	}
	return 0
}

// notes writes those that follow so many moves, and returns the later ones. Variations start from the position.
func (w *writer) notes(notes []Note, ply int, position anychess.Position) []Note {
	for ; len(notes) > 0 && notes[0].Ply == ply; notes = notes[1:] {
		switch note := &notes[0]; note.Kind {
		case Comment:
			w.comment(note)
		case NAG:
			start := w.Begin()
			w.Text = strconv.AppendInt(append(w.Text, '$'), int64(note.NAG), 10)
			w.End(start)
		case Variation:
			w.Word("(")
			w.line(note.Variation, position.Clone())
			w.Word(")")
		}
	}
	return notes
}

// Tidy is that of the main line. In a game with no moves, a variation has none to replace, so it becomes a comment.
func (g *Game) Tidy() {
	g.Line.Tidy()
	for i := 0; i < len(g.Notes) && len(g.Moves) == 0; i++ {
		if g.Notes[i].Kind == Variation {
			var w writer
			w.notes(g.Notes[i:i+1], 0, g.Start)
			g.Notes[i] = CommentAt(0, strings.NewReplacer("{", "(", "}", ")").Replace(string(w.Text)))
		}
	}
}
