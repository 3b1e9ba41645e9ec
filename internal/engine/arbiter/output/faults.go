package output

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// headlines take the engine, and then the move if there is one.
var headlines = map[arbiter.FaultKind]string{
	arbiter.IllegalMove: "Illegal move %[2]s played by %[1]s",
	arbiter.IllegalLine: "Illegal PV move %[2]s from %[1]s",
	arbiter.Foul:        "Forbidden move %[2]s played by %[1]s",
	arbiter.Overtime:    "Engine %[1]s is out of time",
	arbiter.Crash:       "Engine %[1]s crashes",
	arbiter.Hang:        "Engine %[1]s hangs",
	arbiter.BadOutput:   "Engine %[1]s breaks the protocol",
}

// explain tells a fault in full. The commands are whole lines, to be pasted into the engine.
func (p *Printer) explain(r *arbiter.Result, f arbiter.Fault) string {
	const margin = 10
	var b strings.Builder
	lines := func(label string, values ...string) {
		for _, value := range values {
			fmt.Fprintf(&b, "%-*s%s\n", margin, label, text.Safe(value))
			label = ""
		}
	}
	b.WriteString(present.Field("why", margin, text.Safe(f.Message)))
	if f.Said != "" {
		lines("said", f.Said)
	}
	if f.Stderr != "" {
		lines("stderr", strings.Split(f.Stderr, "\n")...)
	}
	move := ""
	if f.Refusal != nil {
		move = f.Refusal.Text
		if picture := draw.Fault(&ruling.Verdict{Game: r.Record.Game}, f.Refusal, p.Style); picture != "" {
			b.WriteString("\n" + text.Indent(picture, "  ") + "\n")
		}
	}
	if f.Case != nil {
		b.WriteString(present.Field("may be", margin, f.Case.Title+". "+f.Case.Cause))
		lines("see", "referee cases show "+f.Case.ID)
	}
	lines("replay", f.Script...)
	headline := text.Safe(fmt.Sprintf(headlines[f.Kind], f.Engine, move))
	return fmt.Sprintf("%s %s in game %d\n%s", p.Style.Paint(draw.Yellow, "Warning;"), headline, r.Number, text.Indent(b.String(), "  "))
}
