package report

import (
	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/text"
)

// Summary sums up an audit in one line.
func (l Look) Summary(s pipeline.Summary) string {
	line := text.Count(s.Records, "record") + " in " + text.Count(s.Files, "file")
	line += ", " + text.Count(s.Events, "event") + ": "
	line += l.Paint(draw.Green, text.Grouped(s.Records-s.Invalid-s.Unchecked)+" valid")
	if s.Warned > 0 {
		line += " (" + l.Paint(draw.Yellow, text.Grouped(s.Warned)+" with warnings") + ")"
	}
	if invalid := text.Grouped(s.Invalid-s.Unsupported) + " invalid"; s.Invalid > s.Unsupported {
		line += ", " + l.Paint(draw.Red, invalid)
	} else {
		line += ", " + invalid
	}
	if s.Unsupported > 0 {
		line += ", " + l.Paint(draw.Yellow, text.Grouped(s.Unsupported)+" unsupported")
	}
	if s.Unchecked > 0 {
		line += ", " + text.Grouped(s.Unchecked) + " not checked"
	}
	if s.PassedOver > 0 {
		line += "; " + text.Count(s.PassedOver, "other file") + " passed over"
	}
	if s.Failed > 0 {
		line += "; " + l.Paint(draw.Red, text.Count(s.Failed, "file")+" could not be read")
	}
	return line + "\n"
}
