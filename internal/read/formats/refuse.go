package formats

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/recordtable"
	"github.com/referee/referee/internal/read/table"
	"github.com/referee/referee/internal/text"
)

// foreignFiles are known by their first bytes, so that the message can say what to do.
var foreignFiles = []struct {
	magic string
	cause read.NotRecords
}{
	{"\xd0\xcf\x11\xe0", "it is an old Office document, or one with a password: save it as .xlsx, CSV or plain text"},
	{"7z\xbc\xaf", "it is a 7-Zip archive: unpack it"},
	{"Rar!\x1a", "it is a RAR archive: unpack it"},
	{"\x04\x22\x4d\x18", "it is compressed with lz4: pipe it through lz4 -dc"},
	{"PAR1", "it is a Parquet table: export it as CSV"},
	{"SQLite format 3", "it is an SQLite database: export its records as CSV"},
	{"Scid.", "it is a Scid database: export it as PGN"},
	{"\xffRenLib", "it is a RenLib library: export its games as SGF"},
	{"%PDF-", "it is a PDF document, not a file of records"},
	{`{\rtf`, "it is rich text (RTF): save it as plain text"},
}

// binary matches a zero byte, but not one that a C program has left at the end of a line.
var binary = lazy.Regexp(`^\x00|\x00[^\n]`)

// whyNotText says why a file cannot be read as text, or returns "". The magic is its first bytes as they were
// saved. If it is short, the head is all of its text.
func whyNotText(file read.File, magic, head []byte, isShort bool) read.NotRecords {
	if slices.Contains([]string{".cbh", ".cbg", ".cbv", ".2cbh"}, file.Extension()) {
		return "it is a ChessBase database: export it as PGN"
	}
	for _, foreign := range foreignFiles {
		if bytes.HasPrefix(magic, []byte(foreign.magic)) {
			return foreign.cause
		}
	}
	switch {
	case len(bytes.TrimSpace(head)) == 0 && isShort:
		return "it is empty"
	case binary().Match(head[:min(len(head), 512)]) && !bytes.Contains(head, []byte(`[Event "`)):
		return "it is binary data, not a file of records; if it is UTF-16 with no byte-order mark, give --encoding"
	default:
		return ""
	}
}

const noJSONRecords read.NotRecords = "it has no records in sound JSON, " +
	"which are objects with a field play, moves, pgn or fen"

// whyUnknown explains why no reader took a file, and says which options might help.
func whyUnknown(in *read.Input) read.NotRecords {
	header, isTable := table.Guess(in.Head)
	switch {
	case in.Extension() == ".json":
		return noJSONRecords
	case isTable && (in.IsNamedTable() || recordtable.ChessColumn(in.Head, header) != ""):
		return read.NotRecords("it is a table, but not of a known kind: " + read.Describe(header) + "; " +
			adviceOnTable(in.Head, header))
	case in.Options.Defaults.Game == "":
		return "its format is not known: it is not PGN, EPD, JSON or a table with a known header; for one game a " +
			"line, give --game, and for a table of rallies or results, also --winner-column or --result-column"
	default:
		return "its format is not known: it is not PGN, EPD, JSON, a table with a known header or one game a line"
	}
}

func adviceOnTable(head []byte, header *table.Header) string {
	column := recordtable.ChessColumn(head, header)
	if column == "" {
		return "for a rally on each row, give --game and --winner-column, for results such as 6-4 7-5, " +
			"--game and --result-column, and for a game on each row, --game and --play-column"
	}
	if strings.Contains(column, " ") {
		column = strconv.Quote(column)
	}
	return "for its chess moves, give --play-column " + text.Shorten(column, 40)
}

// foreignTexts are known by how they start, so that each gets one message, and not a fault for each line.
var foreignTexts = []struct {
	start lazy.Pattern
	cause read.NotRecords
}{
	{lazy.Regexp(`(?i)^\s*<(!doctype html|html)`), "it is a web page: download the file of records itself"},
	{lazy.Regexp(`^\s*<[?!a-zA-Z]`), "it is XML or HTML, but not a RIF database"},
	{lazy.Regexp(`^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*["\[]`), noJSONRecords},
	{
		lazy.Regexp(`(?m)\A(\s*#.*\n)*\s*(id .*\n)?epd .*\n\s*perft \d`),
		"it lists perft counts a line each: write them as EPD, as in FEN ;D1 20 ;D2 400",
	},
	{
		lazy.Regexp(`^version https://git-lfs`),
		"it is a Git LFS pointer: fetch the file itself with git lfs pull",
	},
}

func refuseForeignText(in *read.Input) error {
	for _, foreign := range foreignTexts {
		if foreign.start().Match(in.Head[:min(len(in.Head), 4<<10)]) {
			return foreign.cause
		}
	}
	return read.ErrOtherFormat
}
