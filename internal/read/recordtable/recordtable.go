// Package recordtable reads tables with a whole record on each row.
package recordtable

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/epd"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// recordColumns say where a table holds the fields of records.
type recordColumns struct {
	rules, from, play int
	PlayKey           string
	// names are those of all the columns, and keys what [KeyOf] makes of them.
	names, keys []string
}

// sniffRecordTable is wary of "game", "from" and "moves", which many other tables have.
func sniffRecordTable(in *read.Input) (*table.Header, bool) {
	first, found := table.Sniff(in.Head, func(h *table.Header) bool { return h.Line > 1 || isPuzzle(h) })
	if found && first.Line == 1 {
		names := slices.Concat([]string{"id", "fen", "moves"}, make([]string, len(first.Names)))
		return first.AsFirstRow(names[:len(first.Names)]...), true
	}
	return table.Sniff(in.Head, func(h *table.Header) bool {
		others := 0
		for _, name := range h.Names {
			if name != "" {
				others++
			}
		}
		for _, field := range fields.OwnKeys {
			if h.Has(field) {
				others--
			}
		}
		saysGame := h.Has("game") || in.Options.Defaults.Game != ""
		return h.Has("play") && (saysGame || others == 0 || !in.InFolder) ||
			h.Has("game", "from") || h.Index("pgn", "movetext", "fen", "epd") >= 0 ||
			saysGame && others == 0 && (h.Has("game") || h.Has("from")) ||
			h.Has("moves") && (saysGame && (others == 1 || !in.InFolder) || opensWithChess(in.Head, h))
	})
}

// isPuzzle knows a row of Lichess's puzzles, whose older dumps have no header.
func isPuzzle(row *table.Header) bool {
	return len(row.Names) > 2 && strings.Count(fields.PlacementOf(row.Names[1]), "/") == 7 && epd.IsMove(fields.PlacementOf(row.Names[2]))
}

// opensWithChess reports whether the moves of the first row are those of chess.
func opensWithChess(head []byte, h *table.Header) bool {
	rows := table.NewBlockReader(head[h.End:], h.NextLine, h)
	return rows.Next() && fields.FirstChessMove.Match(rows.Row().Cell(h.Index("moves")))
}

// ReadWithPGN is tried before PGN, for a table whose cells hold whole games and so have lines that look like tags.
func ReadWithPGN(in *read.Input) error {
	if (in.IsNamedTable() || bytes.Contains(in.Head, []byte(`""]`))) && !in.IsNamedPGN() {
		return Read(in)
	}
	return read.ErrOtherFormat
}

// Read reads a table whose header names a play or a position.
func Read(in *read.Input) error {
	header, found := sniffRecordTable(in)
	if !found {
		return read.ErrOtherFormat
	}
	if err := header.Unique(slices.Concat(fields.OwnKeys, fields.PlayKeys, []string{"fen"})...); err != nil {
		return err
	}
	columns := recordColumns{rules: header.Index("rules"), from: header.Index("from", "fen", "epd"), play: header.Index(fields.PlayKeys...), names: header.Names}
	for _, name := range header.Names {
		columns.keys = append(columns.keys, fields.KeyOf(name))
	}
	if columns.play >= 0 {
		columns.PlayKey = columns.keys[columns.play]
	}
	if in.Options.Defaults.Game == "" && !header.Has("game") && opensWithChess(in.Head, header) {
		in.DefaultTo("chess")
	}
	return in.Rows(header, func(row *table.Row) judge.Judged { return columns.rule(row, in.Options) })
}

// roundedNumber is what a spreadsheet makes of a long string of Connect Four columns.
var roundedNumber = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)

func (c recordColumns) rule(row *table.Row, options *read.Options) judge.Judged {
	play := record.Whole(row.Cell(c.play))
	if len(play) < 30 && roundedNumber.Match(play) {
		return read.RefusedRow(row, read.GameOfRow(row, slices.Index(c.keys, "game"), options), row.At(c.play, ruling.Errorf(ruling.BadRecord,
			"a spreadsheet has rounded the play to the number %s, and moves may be lost: format the column as text, and enter them again", play)))
	}
	claimed := fields.Written{PlayKey: c.PlayKey}
	claimed.Play = string(play)
	for column, key := range c.keys {
		value := row.String(column)
		switch {
		case column == c.play, key == "":
		case key == "id":
			claimed.Set(key, read.IDOfRow(row, column))
		case key == "from" && fields.IsSpacedBoard(row.Untrimmed(column)):
			claimed.Set(key, string(row.Untrimmed(column)))
		case claimed.Set(key, value), value == "":
		case fields.TagNames[key] != "":
			claimed.Tags = claimed.Tags.With(fields.TagNames[key], value)
		default:
			claimed.Tags = append(claimed.Tags, record.Tag{Name: c.names[column], Value: value})
			if fields.NearMisses[key] != "" {
				claimed.Unread = append(claimed.Unread, c.names[column])
			}
		}
	}
	verdict := claimed.Judge(options, row.Line, func(character int) (int, int) {
		return row.PlaceIn(c.play, read.OffsetOfCharacter(claimed.Play, character))
	})
	for i := range verdict.Faults {
		fault := &verdict.Faults[i]
		if column := c.blamedFor(fault); len(row.Cell(column)) > 0 {
			fault.Line, fault.Column = row.Place(column)
		}
	}
	return verdict
}

// blamedFor returns the column that holds a fault from outside the play, or -1.
func (c recordColumns) blamedFor(fault *ruling.Fault) int {
	switch {
	case fault.Event > 0:
		return -1
	case fault.Code == ruling.BadRules:
		return c.rules
	case fault.Code == ruling.BadPosition, fault.Code == ruling.UnreachablePosition:
		return c.from
	}
	return -1
}
