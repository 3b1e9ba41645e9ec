// Package draw shows boards and scores on a terminal. Each family of games has
// a file, and a row in the table here.
package draw

import (
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/ruling"
)

// A drawer draws the games of one family. Each drawing is whole lines that are
// safe for a terminal, or nothing when the state cannot be drawn.
type drawer interface {
	// verdict draws the state in which a record ends.
	verdict(*ruling.Verdict, Style) string
	// fault draws the state in which a fault arose, with its squares marked.
	fault(*ruling.Verdict, *ruling.Fault, Style) string
}

var drawers = map[games.Family]drawer{
	games.Chess:  chessDrawer{},
	games.Racket: racketDrawer{},
	games.Grid:   gridDrawer{},
}

func drawerOf(game string) drawer {
	known, _ := games.Named(game) // an unknown game has no family, and so no drawer
	return drawers[known.Family]
}

// Verdict draws the state in which a record ends.
func Verdict(v *ruling.Verdict, style Style) string {
	if drawer := drawerOf(v.Game); drawer != nil {
		return drawer.verdict(v, style)
	}
	return ""
}

// Fault draws the state in which one of a verdict's faults arose.
func Fault(v *ruling.Verdict, f *ruling.Fault, style Style) string {
	if drawer := drawerOf(v.Game); drawer != nil && f.State != "" {
		return drawer.fault(v, f, style)
	}
	return ""
}
