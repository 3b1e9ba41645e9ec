// Package recordtable reads tables with a whole record on each row.
package recordtable

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/epd"
	"github.com/referee/referee/internal/read/fields"
	"github.com/referee/referee/internal/read/jsonfile"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// recordColumns say where a table holds the fields of records. A column that it lacks is -1.
type recordColumns struct {
	game, rules, from, play, tags, reason, valid int
	playKey                                      string
	// names are those of all the columns, and keys what [table.Key] makes of them.
	names, keys []string
	// isOwn means that convert wrote the table.
	isOwn bool
}

// sniffRecordTable finds the header of a table of records. Many other tables have a column "game", "from" or "moves",
// so one of these alone is not enough.
func sniffRecordTable(in *read.Input) (*table.Header, bool) {
	if column := in.Options.PlayColumn; column != "" {
		if header, found := table.Sniff(in.Head, func(h *table.Header) bool { return h.Has(column) }); found {
			return header, true
		}
	}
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
			h.Has("moves") && saysGame && (others == 1 || !in.InFolder) ||
			h.Has("moves") && opensWithChess(in.Head, h, h.Index("moves"))
	})
}

// isPuzzle reports whether a row is one of Lichess's puzzles, whose older dumps have no header.
func isPuzzle(row *table.Header) bool {
	if len(row.Names) < 3 {
		return false
	}
	return strings.Count(fields.PlacementOf(row.Names[1]), "/") == 7 && epd.IsMove(fields.PlacementOf(row.Names[2]))
}

// opensWithChess reports whether a column of the first row starts with a first move of chess.
func opensWithChess(head []byte, h *table.Header, column int) bool {
	rows := table.NewBlockReader(head[h.End:], h.NextLine, h)
	return rows.Next() && fields.FirstChessMove().Match(rows.Row().Cell(column))
}

// ChessColumn returns the name of the first column that seems to hold chess moves, or "".
func ChessColumn(head []byte, h *table.Header) string {
	for column, name := range h.Names {
		if opensWithChess(head, h, column) {
			return name
		}
	}
	return ""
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
	columns := columnsOf(header)
	if named := header.Index(in.Options.PlayColumn); named >= 0 {
		columns.play, columns.playKey = named, "moves"
	} else if in.Options.PlayColumn != "" && !in.InFolder {
		return fmt.Errorf("it has no column %q; %s", in.Options.PlayColumn, read.Describe(header))
	}
	if in.Options.Defaults.Game == "" && columns.game < 0 && columns.playKey == "moves" &&
		opensWithChess(in.Head, header, columns.play) {
		in.DefaultTo("chess")
	}
	return in.Rows(header, func(row *table.Row) judge.Judged { return columns.judgeRow(row, in.Options) })
}

func columnsOf(h *table.Header) *recordColumns {
	c := &recordColumns{
		game: h.Index("game"), rules: h.Index("rules"), from: h.Index("from", "fen", "epd"),
		play: h.Index(fields.PlayKeys...), tags: h.Index("tags"), reason: h.Index("reason"), valid: h.Index("valid"),
		names: h.Names, isOwn: h.Has("source", "record", "tags"),
	}
	for _, name := range h.Names {
		c.keys = append(c.keys, table.Key(name))
	}
	if c.play >= 0 {
		c.playKey = c.keys[c.play]
	}
	return c
}

// roundedNumber is what a spreadsheet makes of a long string of Connect Four columns.
var roundedNumber = lazy.Regexp(`^\d([.,]\d+)?[eE]\+\d+$`)

// whyNotWhole returns the fault of a row that has lost some of its play, or nil.
func (c *recordColumns) whyNotWhole(row *table.Row) *ruling.Fault {
	switch play := row.Cell(c.play); {
	case len(play) < 30 && roundedNumber().Match(play):
		return row.At(c.play, ruling.Errorf(ruling.BadRecord, "a spreadsheet has rounded the play to the number %s, "+
			"and moves may be lost: format the column as text, and enter them again", play))
	case c.isOwn && strings.EqualFold(row.String(c.valid), "false"):
		return row.At(c.valid, ruling.Errorf(ruling.BadRecord,
			"the record was invalid when the table was written, and its play stops before the fault"))
	default:
		return nil
	}
}

func (c *recordColumns) judgeRow(row *table.Row, options *read.Options) judge.Judged {
	if fault := c.whyNotWhole(row); fault != nil {
		return read.RefusedRow(row, read.GameOfRow(row, c.game, options), fault)
	}
	verdict := c.judgeWithReason(row, "", options)
	// The tags and the play tell nearly every reason. Claiming it at once would add a Termination tag to them all.
	reason := ruling.Reason(row.String(c.reason))
	if c.isOwn && verdict.Valid && reason != "" && reason != verdict.End().Reason {
		verdict = c.judgeWithReason(row, reason, options)
	}
	for i := range verdict.Faults {
		fault := &verdict.Faults[i]
		if column := c.blamedFor(fault); len(row.Cell(column)) > 0 {
			fault.Line, fault.Column = row.Place(column)
		}
	}
	return verdict
}

func (c *recordColumns) judgeWithReason(row *table.Row, reason ruling.Reason, options *read.Options) judge.Judged {
	claimed := c.claimsOf(row)
	claimed.Reason = reason
	return claimed.Judge(options, row.Line, func(character int) (int, int) {
		return row.PlaceIn(c.play, read.OffsetOfCharacter(claimed.Play, character))
	})
}

// claimsOf reads a row's cells. One that is no field of a record becomes a tag.
func (c *recordColumns) claimsOf(row *table.Row) fields.Written {
	claimed := fields.Written{PlayKey: c.playKey}
	claimed.Play = string(record.Whole(row.Cell(c.play)))
	hasTags := json.Valid(row.Cell(c.tags)) && row.Cell(c.tags)[0] == '{'
	if hasTags {
		claimed.Tags = jsonfile.Tags(row.Cell(c.tags))
	}
	for column, key := range c.keys {
		value := text.FromCell(row.String(column))
		switch {
		case column == c.play, column == c.tags && hasTags, key == "":
		case c.isOwn && setOwn(&claimed, key, c.names[column], value):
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
	return claimed
}

// blamedFor returns the column that holds a fault from outside the play, or -1.
func (c *recordColumns) blamedFor(fault *ruling.Fault) int {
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
