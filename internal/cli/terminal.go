package cli

import (
	"os"

	"golang.org/x/term"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/report"
)

// isTerminal reports whether a standard stream leads to a person.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// takesEscapes reports whether a stream is a terminal that can show colour and redraw a line.
func takesEscapes(stream any) bool {
	return isTerminal(stream) && os.Getenv("TERM") != "dumb"
}

// lookOf says how to show text on a stream: boards on a terminal, and colour
// there too unless NO_COLOR is set.
func lookOf(stream any) report.Look {
	color := takesEscapes(stream) && os.Getenv("NO_COLOR") == ""
	return report.Look{Style: draw.Style{Color: color}, Boards: isTerminal(stream)}
}
