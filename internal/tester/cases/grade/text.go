package grade

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/draw"
	"github.com/referee/referee/internal/tester/cases/present"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

// Show describes the grade for a person, with a picture of any failing input.
func (g Grade) Show(c *contract.Contract, style draw.Style) string {
	right := text.Count(g.Right, "right answer")
	if g.Passed {
		return fmt.Sprintf("%s: %s, and no wrong one\n", style.Paint(draw.Green, "PASS"), right)
	}
	var out strings.Builder
	field := func(label, value string) {
		for line := range strings.Lines(strings.ReplaceAll(value, "\t", " ")) {
			fmt.Fprintf(&out, "  %-10s%s\n", label, text.Safe(strings.TrimSuffix(line, "\n")))
			label = ""
		}
	}
	if g.Question == nil {
		fmt.Fprintln(&out, style.Paint(draw.Red, "FAIL"))
		field("error", g.Error)
		return out.String()
	}
	fmt.Fprintf(&out, "%s after %s\n", style.Paint(draw.Red, "FAIL"), right)
	field("from", g.From)
	field("input", string(g.Input))
	field("expected", string(g.Expected))
	field("actual", string(g.Actual))
	field("error", g.Error)
	difference := contract.Compare(g.Expected, g.Actual)
	if want, got := difference.Brief(g.Expected); g.Error == "" && want != got && want != string(g.Expected) {
		field("in short", "expected "+want+"; actual "+got)
	}
	picture := present.Of(c, g.Input, difference.Mismatches).Draw(style)
	return out.String() + "\n" + text.Indent(picture, "  ")
}
