// Package celltable reads tables with a board on each row and a column for each cell.
package celltable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// A cellTable has a board on each row, and a column for each cell.
type cellTable struct {
	width, height int
	// names are those of the cells' columns, top row first, and cells are where they stand.
	names []string
	cells []int
	// class is the column of the UCI endgame set, which says whether X has won.
	class int
	game  string
}

// nineNames are the usual headers for a tic-tac-toe board.
var nineNames = [][]string{
	strings.Fields("TL TM TR ML MM MR BL BM BR"),
	strings.Fields(`top-left top-middle top-right middle-left middle-middle middle-right
		bottom-left bottom-middle bottom-right`),
	strings.Fields(`top-left-square top-middle-square top-right-square middle-left-square middle-middle-square
		middle-right-square bottom-left-square bottom-middle-square bottom-right-square`),
}

// cellLayout returns the board that a header stands for. It allows a few names to be missing, so that
// the error can name them.
func cellLayout(h *table.Header) (layout cellTable, ok bool) {
	for _, names := range nineNames {
		if len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return h.Has(name) })) <= 2 {
			return cellTable{width: 3, height: 3, names: names}, true
		}
	}
	if !h.Has("a1", "a2", "b1", "b2") {
		return layout, false
	}
	for i := range grid.MaxSize {
		if h.Index(grid.Cell{Col: i}.String(), grid.Cell{Col: i, Row: 1}.String()) >= 0 {
			layout.width = i + 1
		}
		if h.Index(grid.Cell{Row: i}.String(), grid.Cell{Col: 1, Row: i}.String()) >= 0 {
			layout.height = i + 1
		}
	}
	for i := range layout.width * layout.height {
		layout.names = append(layout.names, layout.cell(i).String())
	}
	return layout, true
}

func (t *cellTable) cell(i int) grid.Cell {
	return grid.Cell{Col: i % t.width, Row: t.height - 1 - i/t.width}
}

// isNineMarks reports whether a row is a tic-tac-toe board, perhaps with its class.
func isNineMarks(cells []string) bool {
	if len(cells) == 10 {
		if _, known := saysXWon(cells[9]); known {
			cells = cells[:9]
		}
	}
	return len(cells) == 9 && !slices.ContainsFunc(cells, func(cell string) bool {
		_, ok := markIn([]byte(cell))
		return !ok || cell == ""
	})
}

func sniffCellTable(in *read.Input) (*table.Header, bool) {
	header, found := table.Sniff(in.Head, func(h *table.Header) bool {
		_, ok := cellLayout(h)
		return ok
	})
	if found || cmp.Or(in.Options.Defaults.Game, "tictactoe") != "tictactoe" {
		return header, found
	}
	// With no header, the boards must start the file: a bad first row is not a title.
	first, found := table.Sniff(in.Head, func(*table.Header) bool { return true })
	if !found || !isNineMarks(first.Names) {
		return nil, false
	}
	return first.AsFirstRow(append(slices.Clone(nineNames[0]), "class")[:len(first.Names)]...), true
}

// Read judges each row as a position.
func Read(in *read.Input) error {
	header, found := sniffCellTable(in)
	if !found {
		return read.ErrOtherFormat
	}
	t, _ := cellLayout(header)
	t.game = in.Options.Defaults.Game
	if t.game == "" && t.width == 3 && t.height == 3 {
		t.game = "tictactoe"
	}
	if kind, _ := games.Named(t.game); kind.Family != games.Grid {
		return read.NotRecords(fmt.Sprintf(
			"it has a column for each cell of a %dx%d board: name the game of k in a row with --game",
			t.width, t.height))
	}
	for _, name := range t.names {
		t.cells = append(t.cells, header.Index(name))
		if !header.Has(name) {
			return fmt.Errorf("the header on line %d has no column for the cell %s", header.Line, name)
		}
	}
	if err := header.Unique(append(slices.Clone(t.names), "class")...); err != nil {
		return err
	}
	// In the UCI Connect Four set, the class is who would win with best play.
	t.class = -1
	if t.game == "tictactoe" {
		t.class = header.Index("class")
	}
	return in.Rows(header, func(row *table.Row) judge.Judged { return t.rule(row, in.Options) })
}

func markIn(cell []byte) (grid.Mark, bool) {
	c, size := utf8.DecodeRune(cell)
	mark, ok := grid.ParseMark(c)
	return mark, len(cell) == 0 || ok && size == len(cell)
}

func (t *cellTable) rule(row *table.Row, options *read.Options) judge.Judged {
	var diagram strings.Builder
	for i, column := range t.cells {
		mark, ok := markIn(row.Cell(column))
		if !ok {
			fault := row.At(column, ruling.Errorf(ruling.BadPosition, ""))
			fault.Message = fmt.Sprintf(
				"%q in the column %s is not a mark: write x, o, or b for an empty cell", fault.Text, t.names[i])
			return read.RefusedRow(row, t.game, fault)
		}
		if i > 0 && i%t.width == 0 {
			diagram.WriteByte('/')
		}
		diagram.WriteString(mark.String())
	}
	record := record.Record{Game: t.game, From: diagram.String()}
	record.Rules = cmp.Or(options.Defaults.Rules, fmt.Sprintf("%dx%d", t.width, t.height))
	verdict := read.Judge(record, options, row.Line, nil) // there is no play to place a fault in
	if verdict.Valid && len(row.Cell(t.class)) > 0 {
		t.checkClass(row, &verdict, record.From)
	}
	return verdict
}

// saysXWon reads a class. "Not" covers both a win for O and a draw.
func saysXWon(class string) (xWon, known bool) {
	switch strings.ToLower(string(record.Whole([]byte(class)))) {
	case "true", "positive", "yes", "1":
		return true, true
	case "false", "negative", "no", "0":
		return false, true
	}
	return false, false
}

func (t *cellTable) checkClass(row *table.Row, verdict *judge.Judged, state string) {
	var fault *ruling.Fault
	xWon, known := saysXWon(row.String(t.class))
	if xWon {
		verdict.Declared = ruling.WonBy(ruling.X, "")
	}
	switch {
	case !known:
		fault = ruling.Warningf(ruling.BadRecord, "the class is neither true nor false, so it is not checked")
	case xWon && verdict.Outcome.Winner != ruling.X:
		fault = ruling.Errorf(ruling.ResultMismatch, "the class says that X has won, but X has no line")
	case !xWon && verdict.Outcome.Winner == ruling.X:
		fault = ruling.Errorf(ruling.ResultMismatch, "the class says that X has not won, but X has a line")
	default:
		return
	}
	fault.State = state
	verdict.Add(*row.At(t.class, fault))
}
