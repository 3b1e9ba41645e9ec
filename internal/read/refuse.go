package read

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/referee/referee/internal/read/table"
)

// NotRecords is why a file is not one of records. In a folder, such a file is passed over.
type NotRecords string

func (cause NotRecords) Error() string { return string(cause) }

// plainError is a cause that is reported even in a folder.
type plainError string

func (cause plainError) Error() string { return string(cause) }

// foreignFiles are known by their first bytes, so that the message can say what to do.
var foreignFiles = []struct {
	magic string
	cause NotRecords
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
var binary = regexp.MustCompile(`^\x00|\x00[^\n]`)

func whyNotText(file File, head, clean []byte) NotRecords {
	if slices.Contains([]string{".cbh", ".cbg", ".cbv", ".2cbh"}, file.Extension()) {
		return "it is a ChessBase database: export it as PGN"
	}
	for _, foreign := range foreignFiles {
		if bytes.HasPrefix(head, []byte(foreign.magic)) {
			return foreign.cause
		}
	}
	switch {
	case len(bytes.TrimSpace(clean)) == 0 && len(head) < headSize:
		return "it is empty"
	case binary.Match(clean[:min(len(clean), 512)]) && !bytes.Contains(head, []byte(`[Event "`)):
		return "it is binary data, not a file of records"
	default:
		return ""
	}
}

const noJSONRecords NotRecords = "it has no records in sound JSON, which are objects with a field play, moves, pgn or fen"

func whyUnknown(in *input) NotRecords {
	if in.Extension() == ".json" {
		return noJSONRecords
	}
	if in.isNamedTable() {
		if header, found := table.Guess(in.head); found {
			return NotRecords("it is a table, but not of a known kind: " + describe(header) +
				"; for a rally on each row, give --game and --winner-column, for results such as 6-4 7-5, --game and --result-column, and for a game on each row, name the columns game and play, or pgn, moves or fen")
		}
	}
	if in.options.Defaults.Game == "" {
		return "its format is not known: it is not PGN, EPD, JSON or a table with a known header; for one game a line, give --game, and for a table of rallies or results, also --winner-column or --result-column"
	}
	return "its format is not known: it is not PGN, EPD, JSON, a table with a known header or one game a line"
}

// foreignTexts are known by how they start, so that each gets one message, and not a fault for each line.
var foreignTexts = []struct {
	start *regexp.Regexp
	cause NotRecords
}{
	{regexp.MustCompile(`(?i)^\s*<(!doctype html|html)`), "it is a web page: download the file of records itself"},
	{regexp.MustCompile(`^\s*<[?!a-zA-Z]`), "it is XML or HTML, but not a RIF database"},
	{regexp.MustCompile(`^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*["\[]`), noJSONRecords},
	{regexp.MustCompile(`(?m)\A(\s*#.*\n)*\s*(id .*\n)?epd .*\n\s*perft \d`), "it lists perft counts a line each: write them as EPD, as in FEN ;D1 20 ;D2 400"},
	{regexp.MustCompile(`^version https://git-lfs`), "it is a Git LFS pointer: fetch the file itself with git lfs pull"},
}

func whyForeignText(in *input) NotRecords {
	for _, foreign := range foreignTexts {
		if foreign.start.Match(in.head[:min(len(in.head), 4<<10)]) {
			return foreign.cause
		}
	}
	return ""
}

func isForeignText(in *input) bool      { return whyForeignText(in) != "" }
func refuseForeignText(in *input) error { return whyForeignText(in) }
