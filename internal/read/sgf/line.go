package sgf

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// An sgfLine is a main line being turned into a record.
type sgfLine struct {
	fields.Placed
	rules grid.Rules
	// rows is the board to start from, with a slash after each row, and composed says that stones were put on it.
	rows     []byte
	composed bool
}

// take refuses a move out of turn, a point off the board, and stones that are added once play has begun.
func (l *sgfLine) take(value sgfValue) *ruling.Fault {
	switch value.property {
	case "B", "W":
		due := "BW"[(l.stones()+len(l.Moves))%2:][:1]
		if value.property != due {
			return ruling.Errorf(chess.WrongTurn, "%s moves here, but it is the turn of %s", value.property, due)
		}
		cell, fault := l.cell(value.text)
		if value.text == "" || value.text == "tt" && fault != nil {
			cell, fault = grid.Pass, nil
		}
		if fault == nil {
			l.Add(cell.String(), value.at+len("["))
		}
		return fault
	case "AB", "AW", "AE":
		if len(l.Moves) > 0 {
			return ruling.Errorf(ruling.Unsupported,
				"%s changes the board after play has begun, so the rest is not judged", value.property)
		}
		return l.compose(value.text, map[string]byte{"AB": 'X', "AW": 'O', "AE": '.'}[value.property])
	case "RE":
		l.Result = sgfResult(value.text)
	default:
		if name := sgfTags[value.property]; name != "" {
			l.Tags = l.Tags.With(name, value.text)
		}
	}
	return nil
}

func (l *sgfLine) stones() int {
	return bytes.Count(l.rows, []byte("X")) + bytes.Count(l.rows, []byte("O"))
}

// cell reads a point, whose letters count from the top left.
func (l *sgfLine) cell(point string) (grid.Cell, *ruling.Fault) {
	if len(point) != 2 || point[0] < 'a' || point[1] < 'a' {
		return grid.Cell{},
			ruling.Errorf(ruling.Syntax, "%q is not a point, which is two letters such as hh", text.Shorten(point, 40))
	}
	cell := grid.Cell{Col: int(point[0] - 'a'), Row: l.rules.Height() - 1 - int(point[1]-'a')}
	if cell.Col >= l.rules.Width() || cell.Row < 0 {
		return cell, ruling.Errorf(grid.OffBoard,
			"%s is off the board, which runs from aa to %c%c", point, 'a'+l.rules.Width()-1, 'a'+l.rules.Height()-1)
	}
	return cell, nil
}

// compose fills a point, or a rectangle such as aa:cc.
func (l *sgfLine) compose(points string, mark byte) *ruling.Fault {
	first, last, _ := strings.Cut(points, ":")
	from, fault := l.cell(first)
	to, otherFault := l.cell(cmp.Or(last, first))
	if fault != nil || otherFault != nil {
		return cmp.Or(fault, otherFault)
	}
	for row := to.Row; row <= from.Row; row++ {
		for col := from.Col; col <= to.Col; col++ {
			l.rows[(l.rules.Height()-1-row)*(l.rules.Width()+1)+col], l.composed = mark, true
		}
	}
	return nil
}

// sgfResult puts B+R and its like in the words of an outcome, and leaves as it is what it does not know.
func sgfResult(result string) string {
	switch strings.ToLower(result) {
	case "0", "draw", "jigo":
		return string(ruling.Draw)
	case "void":
		return ""
	}
	colour, how, _ := strings.Cut(strings.ToUpper(result), "+")
	winner, known := map[string]ruling.Side{"B": ruling.X, "W": ruling.O}[colour]
	if !known {
		return result
	}
	reasons := map[string]ruling.Reason{"R": ruling.Resignation, "T": ruling.Timeout, "F": ruling.Forfeit}
	return ruling.WonBy(winner, reasons[how[:min(len(how), 1)]]).String()
}
