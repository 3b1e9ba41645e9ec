package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play/gridgame"
	"github.com/referee/referee/ruling"
)

// gridBoard marks a winning line as [X], the last move as (X), the cells of a
// fault as >X<, and a cell that is forbidden to X as *.
func gridBoard(v *ruling.Verdict, f *ruling.Fault, style Style) string {
	if strings.Trim(f.State, "XO./") != "" {
		return ""
	}
	detail, _ := v.Detail.(*gridgame.Detail)
	if detail == nil || f.State != v.State {
		detail = &gridgame.Detail{}
	}
	lines := slices.Concat(detail.Line, slices.Concat(detail.OtherLines...))

	var out strings.Builder
	rows := strings.Split(f.State, "/")
	margin := len(fmt.Sprint(len(rows)))
	for i, row := range rows {
		line := style.Paint(Faint, fmt.Sprintf("%*d", margin, len(rows)-i)) + " "
		for col, c := range row {
			switch name, mark := (grid.Cell{Col: col, Row: len(rows) - 1 - i}).String(), string(c); {
			case slices.Contains(lines, name):
				line += style.Paint(Green, "["+mark+"]")
			case slices.Contains(f.Squares, name):
				line += style.Paint(Red, ">"+mark+"<")
			case name == detail.Last:
				line += style.Paint(Bold, "("+mark+")")
			case slices.Contains(detail.Forbidden, name):
				line += " " + style.Paint(Yellow, "*") + " "
			case c == '.':
				line += " " + style.Paint(Faint, mark) + " "
			default:
				line += " " + mark + " "
			}
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}

	letters := strings.Repeat(" ", margin)
	numbers := letters
	for col := range len(rows[0]) {
		letters += fmt.Sprintf("%3c", 'a'+col)
		numbers += fmt.Sprintf("%3d", col+1)
	}
	out.WriteString(style.Paint(Faint, letters) + "\n")
	if v.Game == "connect4" {
		out.WriteString(style.Paint(Faint, numbers) + "\n")
	}
	return out.String()
}
