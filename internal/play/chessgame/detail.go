package chessgame

import (
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/ruling"
)

// Detail is what only a chess verdict has. A verdict leaves out one that is empty.
type Detail struct {
	// Check means that the side to move is in check, and the game goes on.
	Check bool `json:"check,omitempty"`
	// Claims are the draws that can be claimed in the last position.
	Claims []ruling.Reason `json:"claims,omitempty"`
	// Winnable is there when the record was judged deeply.
	Winnable *Winnable `json:"winnable,omitempty"`
}

// Describe gives the state and the detail of a line of play to a verdict that has its outcome.
func Describe(verdict *ruling.Verdict, line anychess.Line, prospects *Winnable) {
	position := line.Position()
	verdict.State = position.FEN()
	detail := Detail{Winnable: prospects}
	if !verdict.Outcome.Over() {
		detail.Check, detail.Claims = position.IsCheck(), line.Claims()
	}
	if detail.Check || detail.Claims != nil || detail.Winnable != nil {
		verdict.Detail = detail
	}
}

// Notes gives the detail in words.
func (d Detail) Notes() (notes []string) {
	if d.Check {
		notes = append(notes, "the side to move is in check")
	}
	for _, claim := range d.Claims {
		notes = append(notes, "a draw can be claimed ("+string(claim)+")")
	}
	return append(notes, d.Winnable.notes()...)
}
