package grid

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/ruling"
)

// ParseBoard reads a diagram, such as "XXX/OO./...", and makes sure that play can
// reach it. The number of marks says whose turn it is.
//
// Rows come top first, separated by "/", "|", commas or line ends. Marks may be in either letter case, and an empty
// cell is ".", "-", "_" or "b". A space is an empty cell if that gives the row its full width, and is otherwise
// ignored.
//
// For tictactoe, mnk, gomoku, and connect4 up to 8x7, it accepts exactly the boards that play can reach. In other
// games it accepts all of those, and perhaps a few more.
func ParseBoard(rules Rules, diagram string) (*Board, error) {
	b, err := readDiagram(rules, diagram)
	if err != nil {
		return nil, err
	}
	if fault := b.checkReachable(); fault != nil {
		fault.State = b.String()
		return nil, fault
	}
	return b, nil
}

// ComposeBoard reads a diagram as [ParseBoard] does, for a puzzle or a handicap:
// the turn is given, and the marks need not have come from play. It still refuses
// a floating disc, and lines for both sides.
func ComposeBoard(rules Rules, diagram string, turn Mark) (*Board, error) {
	if turn != X && turn != O {
		return nil, ruling.Errorf(ruling.BadPosition, "the turn must be X's or O's")
	}
	b, err := readDiagram(rules, diagram)
	if err != nil {
		return nil, err
	}
	b.turn = turn
	if fault := cmp.Or(b.floatingDisc(), b.findEnding()); fault != nil {
		fault.State = b.String()
		return nil, fault
	}
	return b, nil
}

// String returns the diagram: rows of "X", "O" and ".", top first, joined by "/".
func (b *Board) String() string {
	var text strings.Builder
	text.Grow((b.rules.width + 1) * b.rules.height)
	for row := b.rules.height - 1; row >= 0; row-- {
		xs, os := b.of(X)[across][row], b.of(O)[across][row]
		for col := range b.rules.width {
			text.WriteByte(".XO"[xs>>col&1|os>>col&1<<1])
		}
		if row > 0 {
			text.WriteByte('/')
		}
	}
	return text.String()
}

// findEnding finds how a board stands from its marks alone: a line comes before a draw.
func (b *Board) findEnding() *ruling.Fault {
	xs, os := b.winningRuns(X), b.winningRuns(O)
	switch {
	case len(xs) > 0 && len(os) > 0:
		fault := unreachable("both sides have a line, X on %s and O on %s, but play ends with the first", xs[0], os[0])
		return withCells(fault, append(xs[0].cells(), os[0].cells()...)...)
	case len(xs) > 0:
		b.end, b.turn = wonByLine, O
	case len(os) > 0:
		b.end, b.turn = wonByLine, X
	case b.isFull():
		b.end = boardFull
	}
	return nil
}

func (b *Board) put(m Mark, c Cell) {
	if m != Empty {
		b.of(m).flip(c)
		b.filled++
	}
}

func readDiagram(rules Rules, diagram string) (*Board, error) {
	rows, total := diagramRows(rules, diagram)
	if total != rules.height {
		return nil, ruling.Errorf(ruling.BadPosition, "the board has %s, but %s on %dx%d has %d",
			count(total, "row"), rules.game, rules.width, rules.height, rules.height)
	}
	b := NewBoard(rules)
	for i, row := range rows {
		if fault := b.readRow(i, row); fault != nil {
			fault.Text = truncate(row)
			return nil, fault
		}
	}
	return b, nil
}

// diagramRows returns the number of rows, and the rows as far as they can fit.
func diagramRows(rules Rules, diagram string) (rows []string, total int) {
	diagram = strings.Trim(strings.ReplaceAll(diagram, "\r\n", "\n"), "\n")
	separator := "\n"
	if at := strings.IndexAny(diagram, "/|,"); at >= 0 {
		separator = diagram[at : at+1]
	} else if !strings.Contains(diagram, separator) && rules.height > 1 {
		// With no separator, text of exactly the board's size can still be cut into rows.
		if cells := strings.ReplaceAll(diagram, " ", ""); len(cells) == rules.width*rules.height {
			for ; cells != ""; cells = cells[rules.width:] {
				rows = append(rows, cells[:rules.width])
			}
			return rows, len(rows)
		}
	}
	if rules.height > 1 && strings.Count(diagram, separator) == rules.height {
		diagram = strings.TrimSuffix(strings.TrimRight(diagram, " \t"), separator)
	}
	return strings.SplitN(diagram, separator, rules.height+1), strings.Count(diagram, separator) + 1
}

// readRow reads the row that is i from the top.
func (b *Board) readRow(i int, row string) *ruling.Fault {
	width := b.rules.width
	if utf8.RuneCountInString(row) != width {
		row = strings.Join(strings.Fields(row), "")
	}
	col := 0
	for _, c := range row {
		m, known := ParseMark(c)
		cell := Cell{col, b.rules.height - 1 - i}
		switch {
		case col >= width:
		case !known:
			fault := ruling.Errorf(ruling.BadPosition,
				"%q on %s (row %d from the top, cell %d) is not a mark: write X, O, or . for an empty cell",
				string(c), cell, i+1, col+1)
			return withCells(fault, cell)
		default:
			b.put(m, cell)
		}
		col++
	}
	if col != width {
		return ruling.Errorf(ruling.BadPosition, "row %d from the top has %s, but %s on %dx%d has %d in each",
			i+1, count(col, "cell"), b.rules.game, width, b.rules.height, width)
	}
	return nil
}
