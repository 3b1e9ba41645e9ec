package read

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// recordColumns say where a table holds the fields of records.
type recordColumns struct {
	rules, from, play int
	playKey           string
	// names are those of all the columns, and keys what [keyOf] makes of them.
	names, keys []string
}

var recordFields = []string{"id", "game", "rules", "from", "play"}

// sniffRecordTable is wary of "game", "from" and "moves", which many other tables have.
func sniffRecordTable(in *input) (*table.Header, bool) {
	first, found := table.Sniff(in.head, func(h *table.Header) bool { return h.Line > 1 || isPuzzle(h) })
	if found && first.Line == 1 {
		names := slices.Concat([]string{"id", "fen", "moves"}, make([]string, len(first.Names)))
		return first.AsFirstRow(names[:len(first.Names)]...), true
	}
	return table.Sniff(in.head, func(h *table.Header) bool {
		others := 0
		for _, name := range h.Names {
			if name != "" {
				others++
			}
		}
		for _, field := range recordFields {
			if h.Has(field) {
				others--
			}
		}
		saysGame := h.Has("game") || in.options.Defaults.Game != ""
		return h.Has("play") && (saysGame || others == 0 || !in.InFolder) ||
			h.Has("game", "from") || h.Index("pgn", "movetext", "fen", "epd") >= 0 ||
			saysGame && others == 0 && (h.Has("game") || h.Has("from")) ||
			h.Has("moves") && (saysGame && (others == 1 || !in.InFolder) || opensWithChess(in.head, h))
	})
}

// isPuzzle knows a row of Lichess's puzzles, whose older dumps have no header.
func isPuzzle(row *table.Header) bool {
	return len(row.Names) > 2 && strings.Count(placementOf(row.Names[1]), "/") == 7 && bareMove.MatchString(placementOf(row.Names[2]))
}

// opensWithChess reports whether the moves of the first row are those of chess.
func opensWithChess(head []byte, h *table.Header) bool {
	rows := table.NewBlockReader(head[h.End:], h.NextLine, h)
	return rows.Next() && firstChessMove.Match(rows.Row().Cell(h.Index("moves")))
}

func isRecordTable(in *input) bool {
	_, found := sniffRecordTable(in)
	return found
}

// isTableOfPGN knows a table whose cells hold whole games, and so have lines that look like a PGN file's.
func isTableOfPGN(in *input) bool {
	return (in.isNamedTable() || bytes.Contains(in.head, []byte(`""]`))) && !in.isNamedPGN() && isRecordTable(in)
}

func readRecordTable(in *input) error {
	header, _ := sniffRecordTable(in)
	if err := header.Unique(slices.Concat(recordFields, playKeys, []string{"fen"})...); err != nil {
		return err
	}
	columns := recordColumns{rules: header.Index("rules"), from: header.Index("from", "fen", "epd"), play: header.Index(playKeys...), names: header.Names}
	for _, name := range header.Names {
		columns.keys = append(columns.keys, keyOf(name))
	}
	if columns.play >= 0 {
		columns.playKey = columns.keys[columns.play]
	}
	if in.options.Defaults.Game == "" && !header.Has("game") && opensWithChess(in.head, header) {
		options := *in.options
		options.Defaults.Game, in.options = "chess", &options
	}
	return judgeEachRow(in, header, func(row *table.Row) judge.Judged { return columns.rule(row, in.options) })
}

// roundedNumber is what a spreadsheet makes of a long string of Connect Four columns.
var roundedNumber = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)

func (c recordColumns) rule(row *table.Row, options *Options) judge.Judged {
	play := record.Whole(row.Cell(c.play))
	if len(play) < 30 && roundedNumber.Match(play) {
		return refusedRow(row, gameOfRow(row, slices.Index(c.keys, "game"), options), row.At(c.play, ruling.Errorf(ruling.BadRecord,
			"a spreadsheet has rounded the play to the number %s, and moves may be lost: format the column as text, and enter them again", play)))
	}
	claimed := writtenRecord{playKey: c.playKey}
	claimed.Play = string(play)
	for column, key := range c.keys {
		value := row.String(column)
		switch {
		case column == c.play, key == "":
		case key == "id":
			claimed.set(key, idOfRow(row, column))
		case key == "from" && isSpacedBoard(row.Untrimmed(column)):
			claimed.set(key, string(row.Untrimmed(column)))
		case claimed.set(key, value), value == "":
		case tagNames[key] != "":
			claimed.Tags = claimed.Tags.With(tagNames[key], value)
		default:
			claimed.Tags = append(claimed.Tags, record.Tag{Name: c.names[column], Value: value})
			if nearMisses[key] != "" {
				claimed.unread = append(claimed.unread, c.names[column])
			}
		}
	}
	verdict := claimed.rule(options, row.Line, func(character int) (int, int) {
		return row.PlaceIn(c.play, offsetOfCharacter(claimed.Play, character))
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

// isSpacedBoard reports whether text is a diagram whose rows are of one width only
// with the spaces at its ends, which are then empty cells.
func isSpacedBoard(text []byte) bool {
	width, rows := bytes.IndexByte(text, '/'), bytes.Count(text, []byte("/"))+1
	return rows > 1 && len(text) == (width+1)*rows-1 && len(bytes.Trim(text, "XOxo/ ")) == 0
}

// offsetOfCharacter returns where the nth character, from 1, starts in s.
func offsetOfCharacter(s string, nth int) int {
	for offset := range s {
		nth--
		if nth == 0 {
			return offset
		}
	}
	return len(s)
}
