// Package movetext holds the moves of a chess record with all that is said of them, edits them, and writes them as PGN.
package movetext

import (
	"iter"
	"slices"
	"sort"

	"github.com/referee/referee/chess"
)

// A Line is the main line or a variation.
type Line struct {
	// Moves are legal where they stand. The zero Move passes.
	Moves []chess.Move
	// Notes are in the order of their plies.
	Notes []Note
	// Lines has the line of the source on which each move stands, if those were asked for.
	Lines []int
}

// A Kind tells what a Note holds.
type Kind uint8

// The kinds of note.
const (
	Comment Kind = iota
	NAG
	Variation
)

// A Note is a comment, a NAG or a variation.
type Note struct {
	// Ply counts the moves of its line that stand before it. A variation is played instead of the last of those.
	Ply  int
	Kind Kind
	NAG  uint8
	// IsTidy promises that the comment is words with single spaces between them, and has no closing brace.
	IsTidy    bool
	Comment   string
	Variation *Line
}

// CommentAt returns a comment that follows so many moves.
func CommentAt(ply int, text string) Note { return Note{Ply: ply, Comment: text} }

// notesUpTo counts the notes that follow at most so many moves.
func (l *Line) notesUpTo(ply int) int {
	return sort.Search(len(l.Notes), func(i int) bool { return l.Notes[i].Ply > ply })
}

// NotesAt returns the notes that follow so many moves.
func (l *Line) NotesAt(ply int) []Note { return l.Notes[l.notesUpTo(ply-1):l.notesUpTo(ply)] }

// Add puts a note after the others of its ply. A NAG goes before the comments and variations.
func (l *Line) Add(note Note) {
	at := l.notesUpTo(note.Ply)
	for note.Kind == NAG && at > 0 && l.Notes[at-1].Ply == note.Ply && l.Notes[at-1].Kind != NAG {
		at--
	}
	l.Notes = slices.Insert(l.Notes, at, note)
}

// Tidy puts notes that stand as they were written into their standard places. A NAG or a variation
// that comes before any move goes to the first, and a move's NAGs go before its other notes.
func (l *Line) Tidy() {
	for i := 0; i < len(l.Notes) && l.Notes[i].Ply == 0 && len(l.Moves) > 0; i++ {
		if l.Notes[i].Kind != Comment {
			l.Notes[i].Ply = 1
		}
	}
	for i := 1; i < len(l.Notes); i++ {
		if note, last := &l.Notes[i], &l.Notes[i-1]; note.Ply <= last.Ply && note.place() < last.place() {
			slices.SortStableFunc(l.Notes, func(a, b Note) int { return a.place() - b.place() })
			return
		}
	}
}

// place orders the notes of a line.
func (n *Note) place() int {
	if n.Kind == NAG {
		return 2 * n.Ply
	}
	return 2*n.Ply + 1
}

// Strip removes the notes of one kind, from the variations too.
func (l *Line) Strip(kind Kind) {
	l.Notes = slices.DeleteFunc(l.Notes, func(note Note) bool { return note.Kind == kind })
	for _, note := range l.Notes {
		if note.Kind == Variation {
			note.Variation.Strip(kind)
		}
	}
}

// Count counts the notes of one kind, those in the variations too.
func (l *Line) Count(kind Kind) (count int) {
	for _, note := range l.Notes {
		if note.Kind == kind {
			count++
		}
		if note.Kind == Variation {
			count += note.Variation.Count(kind)
		}
	}
	return count
}

// Cut ends the line after so many moves. The notes on those moves stay.
func (l *Line) Cut(plies int) {
	l.Moves, l.Notes, l.Lines = l.Moves[:plies], l.Notes[:l.notesUpTo(plies)], l.Lines[:min(plies, len(l.Lines))]
}

// Paths yields the line itself, and then a line from the same start through each variation under it.
// None has variations, except those that stay: a variation stays if it passes and passing is not allowed.
func (l *Line) Paths(mayPass bool) iter.Seq[Line] {
	return func(yield func(Line) bool) { l.paths(Line{}, mayPass, yield) }
}

func (l *Line) paths(before Line, mayPass bool, yield func(Line) bool) bool {
	path := Line{Moves: slices.Concat(before.Moves, l.Moves), Notes: slices.Clone(before.Notes)}
	path.Lines = slices.Concat(before.Lines, l.Lines)
	var branches []Note
	for _, note := range l.Notes {
		note.Ply += len(before.Moves)
		if note.Kind == Variation && (mayPass || !slices.Contains(note.Variation.Moves, chess.Move{})) {
			branches = append(branches, note)
		} else {
			path.Notes = append(path.Notes, note)
		}
	}
	if !yield(Line{Moves: path.Moves, Notes: slices.Clone(path.Notes), Lines: path.Lines}) {
		return false
	}
	for _, branch := range branches {
		shared := path
		shared.Cut(max(branch.Ply-1, 0))
		if !branch.Variation.paths(shared, mayPass, yield) {
			return false
		}
	}
	return true
}
