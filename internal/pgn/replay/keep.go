package replay

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unsafe"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// Keep says how much of a record is kept beside its verdict. Each level includes those before it.
type Keep int

// The levels.
const (
	KeepNothing Keep = iota
	// KeepPlay keeps the tags and the main line.
	KeepPlay
	// KeepAll also keeps the comments, NAGs and variations.
	KeepAll
)

// MaxKept bounds the memory of one record: its tags, moves and notes.
const MaxKept = 500_000

func (r *Replayer) startKeeping() {
	if r.options.Keep != KeepNothing {
		r.Tags, r.unplayed, r.kept = r.Tags[:0], nil, 0
		r.Moves.Reset()
	}
}

// mayKeep counts one more part of the record, and reports whether it is to be kept.
func (r *Replayer) mayKeep(level Keep) bool {
	if r.options.Keep < level {
		return false
	}
	r.kept++
	return r.kept <= MaxKept
}

func (r *Replayer) keepTag(name, value []byte) {
	if r.mayKeep(KeepPlay) {
		r.Tags = append(r.Tags, record.Tag{Name: text.String(name), Value: text.String(scan.Unescape(value))})
	}
}

// keepPlainTags cuts the names and values from one copy of their text, unless they need to be cleaned.
func (r *Replayer) keepPlainTags(tags []scan.PlainTag) {
	offset := tags[0].Start
	written := r.block.Text[offset:tags[len(tags)-1].End]
	copied, isClean := string(written), !text.MayHoldMark(written) && bytes.IndexByte(written, '\\') < 0
	for _, tag := range tags {
		start, end := tag.Value()
		if !isClean {
			r.keepTag(tag.Name(r.block.Text), r.block.Text[start:end])
		} else if r.mayKeep(KeepPlay) {
			name, value := copied[tag.Start+1-offset:tag.NameEnd-offset], copied[start-offset:end-offset]
			r.Tags = append(r.Tags, record.Tag{Name: name, Value: value})
		}
	}
}

// keptLine returns the line that moves and notes now go to.
func (r *Replayer) keptLine() *movetext.Line {
	if last := len(r.variations) - 1; last >= 0 {
		return r.variations[last].kept
	}
	return &r.Moves.Line
}

func (r *Replayer) keepMove(move chess.Move) {
	isMain := len(r.variations) == 0
	if isMain && r.options.Keep != KeepNothing || !isMain && r.mayKeep(KeepAll) {
		r.keepUnplayedWords()
		line := r.keptLine()
		line.Moves = append(line.Moves, move)
		if r.options.KeepLines {
			line.Lines = append(line.Lines, r.placeOf(r.scanner.Token.Start).Line)
		}
	}
}

// keepPlainMoves keeps a line's last moves, which the fast path has played, and the notes among them.
func (r *Replayer) keepPlainMoves(played anychess.Line, count int) {
	if len(r.variations) > 0 {
		r.kept += count
		if !r.mayKeep(KeepAll) {
			return
		}
	}
	r.keepUnplayedWords()
	line := r.keptLine()
	before := len(line.Moves)
	line.Moves = slices.Grow(line.Moves, count)[:before+count]
	played.LastMoves(line.Moves[before:])
	if r.options.Keep == KeepAll {
		r.keepPlainNotes(line, before)
	}
}

// keepPlainNotes cuts the comments from the text of a run. It began after so many moves of the line.
func (r *Replayer) keepPlainNotes(line *movetext.Line, before int) {
	written, notes := r.scanner.Notes()
	r.kept += len(notes)
	if len(notes) == 0 || r.kept > MaxKept {
		return
	}
	whole, isClean := unsafe.String(&written[0], len(written)), !text.MayHoldMark(written)
	if !r.options.LendsComments {
		whole = strings.Clone(whole)
	}
	count := len(line.Notes)
	line.Notes = slices.Grow(line.Notes, len(notes))[:count+len(notes)]
	kept := line.Notes[count:]
	for i := range notes {
		plain, note := &notes[i], &kept[i]
		note.Ply, note.Kind, note.Variation = before+plain.Moves, movetext.Comment, nil
		note.Comment, note.IsTidy, note.NAG = whole[plain.Comment.Start:plain.Comment.End], plain.IsTidy, plain.NAG
		if plain.Comment.End == 0 {
			note.Kind = movetext.NAG
		} else if !isClean {
			note.Comment, note.IsTidy = text.String([]byte(note.Comment)), false
		}
	}
}

// keepNote puts a note after the moves so far.
func (r *Replayer) keepNote(note movetext.Note) {
	if r.mayKeep(KeepAll) {
		r.keepUnplayedWords()
		line := r.keptLine()
		note.Ply = len(line.Moves)
		line.Notes = append(line.Notes, note)
	}
}

func (r *Replayer) keepComment(comment []byte) {
	if r.options.Keep == KeepAll {
		r.keepNote(movetext.Note{Comment: text.String(trimSpace(comment))})
	}
}

// keepUnplayed keeps a token that follows a fault in a variation. Such tokens become a comment.
func (r *Replayer) keepUnplayed() {
	if r.mayKeep(KeepAll) {
		r.unplayed = append(r.unplayed, text.String(r.scanner.Text()))
	}
}

func (r *Replayer) keepUnplayedWords() {
	if words := r.unplayed; words != nil {
		r.unplayed = nil
		r.keepNote(movetext.Note{Comment: strings.Join(words, " ")})
	}
}

// keepVariation adds one that has just closed to the line around it. One with no move leaves only its notes.
func (r *Replayer) keepVariation(closed *movetext.Line) {
	if len(closed.Moves) > 0 {
		closed.Tidy()
		r.keepNote(movetext.Note{Kind: movetext.Variation, Variation: closed})
		return
	}
	for _, note := range closed.Notes {
		r.keepNote(note)
	}
}

// keepDamage puts a sign that play is missing into a comment, since export format would hide the sign itself.
func (r *Replayer) keepDamage(fault *ruling.Fault) { r.keepNote(movetext.Note{Comment: fault.Message}) }

func (r *Replayer) finishKeeping() {
	if r.options.Keep == KeepNothing {
		return
	}
	for len(r.variations) > 0 { // an error has left them open
		r.closeVariation()
	}
	r.Moves.Start = r.Start()
	r.Moves.Tidy()
	r.Moves.Score = cmp.Or(r.Score, record.ScoreOf(r.Verdict.Outcome, anychess.Sides))
	if r.Game != nil {
		r.Moves.SetEnd(r.Game.Position())
	}
	if r.kept > MaxKept {
		const message = "the game has more than the limit of %d moves and annotations to keep"
		r.report(*ruling.Errorf(ruling.LimitExceeded, message, MaxKept), span{r.start, r.start})
	}
}

// trimSpace leaves a non-breaking space, as the writer does.
func trimSpace(b []byte) []byte {
	for len(b) > 0 && b[0] <= ' ' {
		b = b[1:]
	}
	for len(b) > 0 && b[len(b)-1] <= ' ' {
		b = b[:len(b)-1]
	}
	return b
}
