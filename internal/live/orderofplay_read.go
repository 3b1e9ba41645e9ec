package live

import (
	"bytes"
	"slices"
	"strings"

	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/ruling"
)

// The limits of an order of play. MaxImport is the most matches that a screen is sent when it connects.
const (
	MaxImport      = maxOverviewPlaying
	MaxImportBytes = 1 << 20
)

// headings has what each column may be called, with its own name first.
var headings = [][]string{
	{"game", "sport"}, {"rules", "format"}, {"from"},
	{"player1", "player a", "white", "home", "pair 1", "pair a", "team 1", "team a", "side 1", "side a"},
	{"player2", "player b", "black", "away", "pair 2", "pair b", "team 2", "team b", "side 2", "side b"},
	{"court", "board", "table"}, {"round"}, {"date"}, {"start", "time", "start time"}, {"match", "id", "label", "no"},
}

// findTable returns the order of play in a workbook, or in text as a spreadsheet saves or copies it.
func findTable(saved []byte) (clean []byte, header *table.Header, err error) {
	var tables [][]byte
	if bytes.HasPrefix(saved, []byte("PK\x03\x04")) {
		tables, err = files.Sheets(saved, MaxImportBytes)
	} else {
		clean, err = charset.Text(saved)
		tables = [][]byte{clean}
	}
	if err != nil {
		return nil, nil, ruling.Errorf(ruling.BadRecord, "cannot read the order of play as CSV or .xlsx: %s", err)
	}
	for _, each := range tables {
		found, has := table.Sniff(each, func(h *table.Header) bool { return h.Index(headings[0]...) >= 0 })
		if has && header != nil {
			return nil, nil, ruling.Errorf(ruling.BadRecord,
				"the workbook has several orders of play: paste one sheet at a time")
		}
		if has {
			clean, header = each, found
		}
	}
	if header == nil {
		return nil, nil, ruling.Errorf(ruling.BadRecord, "an order of play needs a row of headings with game, and "+
			"may have rules, player1, player2, court, round and start")
	}
	return clean, header, nil
}

// readRows returns the rows of an order of play, and the names of the columns that it does not read.
func readRows(saved []byte) (rows []fixture, unread []string, err error) {
	clean, header, err := findTable(saved)
	if err != nil {
		return nil, nil, err
	}
	if err := header.Unique(slices.Concat(headings...)...); err != nil {
		return nil, nil, new(ruling.FaultOf(err))
	}
	columns, unread := map[string]int{}, slices.Clone(header.Names)
	for _, names := range headings {
		columns[names[0]] = header.Index(names...)
		if i := columns[names[0]]; i >= 0 {
			unread[i] = ""
		}
	}
	for reader := table.NewReader(bytes.NewReader(clean), header); reader.Next(); {
		if len(rows) == MaxImport {
			return nil, nil, ruling.Errorf(ruling.LimitExceeded, "an order of play has at most %d matches", MaxImport)
		}
		rows = append(rows, rowOf(reader.Row(), columns))
	}
	if len(rows) == 0 {
		return nil, nil, ruling.Errorf(ruling.BadRecord, "the order of play has no rows under its headings")
	}
	return rows, slices.DeleteFunc(unread, func(name string) bool { return name == "" }), nil
}

func rowOf(cells *table.Row, columns map[string]int) fixture {
	cell := func(name string) string { return strings.Join(strings.Fields(cells.String(columns[name])), " ") }
	// A spreadsheet may save court 1 as 1.0.
	whole := func(name string) string { return string(record.Whole([]byte(cell(name)))) }
	setup := Setup{
		Label: whole("match"), Game: cell("game"), Rules: cell("rules"), From: cell("from"),
		Players: Players{cell("player1"), cell("player2")},
		Court:   whole("court"), Round: whole("round"), Start: strings.TrimSpace(cell("date") + " " + cell("start")),
	}
	return fixture{
		PreviewRow: PreviewRow{Line: cells.Line, Setup: setup, Fault: cells.Fault},
		labelKey:   labelKey(setup.Label), roundKey: labelKey(setup.Round),
	}
}
