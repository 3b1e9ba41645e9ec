// Package draw shows boards and scores on a terminal. Each family of games has a file.
// A drawing is whole lines that are safe for a terminal, or nothing when the state cannot be drawn.
package draw

import (
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/ruling"
)

// Verdict draws the state in which a record ends.
func Verdict(v *ruling.Verdict, style Style) string {
	if detail, isRacket := v.Detail.(*racketgame.Detail); isRacket {
		return scoreboard(&detail.Match, detail.Players, true, style)
	}
	return Fault(v, &ruling.Fault{State: v.State}, style)
}

// Fault draws the state in which one of a verdict's faults arose, with its squares marked.
func Fault(v *ruling.Verdict, f *ruling.Fault, style Style) string {
	switch kind, _ := games.Named(v.Game); { // an unknown game has no family
	case f.State == "":
	case kind.Family == games.Chess:
		return chessboard(kind.Chess, f, style)
	case kind.Family == games.Racket:
		return scoreAt(v, f, style)
	case kind.Family == games.Grid:
		return gridBoard(v, f, style)
	}
	return ""
}
