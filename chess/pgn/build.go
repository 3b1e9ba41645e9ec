package pgn

import (
	"strconv"

	"github.com/referee/referee/internal/pgn/movetext"
)

// This file turns the lines that a replay keeps into trees of nodes, and back.

// treeOf takes the memory for its nodes from spare, which may be nil.
func treeOf(kept *movetext.Line, spare []Node) Line {
	line := Line{Nodes: spare[:0]}
	for _, move := range kept.Moves {
		line.Nodes = append(line.Nodes, Node{Move: move})
	}
	for _, note := range kept.Notes {
		if note.Ply == 0 {
			line.Comments = append(line.Comments, inWords(note))
			continue
		}
		node := &line.Nodes[note.Ply-1]
		switch last := len(node.Variations) - 1; {
		case note.Kind == movetext.NAG:
			node.NAGs = append(node.NAGs, int(note.NAG))
		case note.Kind == movetext.Variation:
			node.Variations = append(node.Variations, treeOf(note.Variation, nil))
		case last >= 0:
			node.Variations[last].Postscript = append(node.Variations[last].Postscript, note.Comment)
		default:
			node.Comments = append(node.Comments, note.Comment)
		}
	}
	return line
}

// inWords makes a comment of a note that has no move to belong to.
func inWords(note movetext.Note) string {
	if note.Kind == movetext.NAG {
		return "$" + strconv.Itoa(int(note.NAG))
	}
	return note.Comment
}

func (l *Line) notes() *movetext.Line {
	line := new(movetext.Line)
	addComments := func(comments []string) {
		for _, comment := range comments {
			line.Notes = append(line.Notes, movetext.CommentAt(len(line.Moves), comment))
		}
	}
	addComments(l.Comments)
	for i := range l.Nodes {
		node := &l.Nodes[i]
		line.Moves = append(line.Moves, node.Move)
		for _, nag := range node.NAGs {
			line.Notes = append(line.Notes, movetext.Note{Ply: i + 1, Kind: movetext.NAG, NAG: uint8(nag)})
		}
		addComments(node.Comments)
		for _, variation := range node.Variations {
			note := movetext.Note{Ply: i + 1, Kind: movetext.Variation, Variation: variation.notes()}
			line.Notes = append(line.Notes, note)
			addComments(variation.Postscript)
		}
	}
	return line
}
