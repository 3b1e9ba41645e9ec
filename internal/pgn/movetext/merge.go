package movetext

import (
	"slices"
	"strings"
)

// Merge adds what another line from the same position has and this one lacks: further moves, comments,
// NAGs and variations. Where the other takes a different move, its rest becomes a variation.
// Merge reports whether it added anything, and may keep parts of the other line.
func (l *Line) Merge(other *Line) (gained bool) {
	shared := 0
	for shared < min(len(l.Moves), len(other.Moves)) && l.Moves[shared] == other.Moves[shared] {
		shared++
	}
	notes := other.Notes
	switch {
	case shared == len(other.Moves):
	case shared == len(l.Moves):
		l.Moves, gained = other.Moves, true
	default:
		notes = other.branchAt(shared)
	}
	for _, note := range notes {
		gained = l.mergeNote(note) || gained
	}
	return gained
}

// branchAt returns the line's notes on so many moves, followed by the rest of the line as a variation.
// The alternatives to the first move of that rest become variations beside it.
func (l *Line) branchAt(plies int) []Note {
	rest := &Line{Moves: l.Moves[plies:]}
	notes := slices.Clone(l.Notes[:l.notesUpTo(plies)])
	notes = append(notes, Note{Ply: plies + 1, Kind: Variation, Variation: rest})
	for _, note := range l.Notes[l.notesUpTo(plies):] {
		if note.Kind == Variation && note.Ply == plies+1 {
			notes = append(notes, note)
		} else {
			note.Ply -= plies
			rest.Notes = append(rest.Notes, note)
		}
	}
	return notes
}

func (l *Line) mergeNote(note Note) (gained bool) {
	for _, own := range l.NotesAt(note.Ply) {
		switch {
		case own.Kind != note.Kind:
		case own.Kind == Variation && own.Variation.Moves[0] == note.Variation.Moves[0]:
			return own.Variation.Merge(note.Variation)
		case own.Kind == NAG && own.NAG == note.NAG:
			return false
		case own.Kind == Comment && slices.Equal(strings.Fields(own.Comment), strings.Fields(note.Comment)):
			return false
		}
	}
	l.Add(note)
	return true
}
