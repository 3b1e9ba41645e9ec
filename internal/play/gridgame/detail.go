package gridgame

import (
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/ruling"
)

// Detail is the detail of a verdict on a game of k in a row.
type Detail struct {
	Rules string `json:"rules"`
	// Turn is the side to move, while the game is on.
	Turn ruling.Side `json:"turn,omitempty"`
	// Last is the cell of the last move that was accepted.
	Last string `json:"last,omitempty"`
	// Line is the winning line, and OtherLines are any that the same move made.
	Line       []string   `json:"line,omitempty"`
	OtherLines [][]string `json:"other_lines,omitempty"`
	// Foul is the kind of forbidden move by which X has lost at renju, and
	// Forbidden lists the cells on which X would do so, whoever is to move.
	Foul      ruling.Code `json:"foul,omitempty"`
	Forbidden []string    `json:"forbidden,omitempty"`
}

// describe returns the detail of a board as it stands.
func describe(board *grid.Board) *Detail {
	rules := board.Rules()
	detail := &Detail{Rules: rules.String(), Turn: board.Turn().Side()}
	if moves := board.Moves(); len(moves) > 0 {
		detail.Last = moves[len(moves)-1].String()
	}
	for i, line := range board.Lines() {
		names := make([]string, len(line))
		for j, cell := range line {
			names[j] = cell.String()
		}
		if i == 0 {
			detail.Line = names
		} else {
			detail.OtherLines = append(detail.OtherLines, names)
		}
	}
	if foul := board.Foul(); foul != nil {
		detail.Foul = foul.Code
	}
	if rules.Game() == "renju" && !board.Outcome().Over() {
		for i := range rules.Width() * rules.Height() {
			cell := grid.Cell{Col: i / rules.Height(), Row: i % rules.Height()}
			if foul := board.Forbidden(cell); foul != nil && foul.Code != ruling.LimitExceeded {
				detail.Forbidden = append(detail.Forbidden, cell.String())
			}
		}
	}
	return detail
}

// Notes gives the lines, the foul and the turn in words.
func (d *Detail) Notes() []string {
	var notes []string
	for _, line := range append([][]string{d.Line}, d.OtherLines...) {
		if len(line) > 0 {
			notes = append(notes, "line "+strings.Join(line, " "))
		}
	}
	if d.Foul != "" {
		notes = append(notes, "foul by X: "+strings.ReplaceAll(string(d.Foul), "-", " "))
	}
	if d.Turn != "" {
		notes = append(notes, string(d.Turn)+" to move")
	}
	if len(d.Forbidden) > 0 {
		notes = append(notes, "forbidden to X: "+strings.Join(d.Forbidden, " "))
	}
	return notes
}
