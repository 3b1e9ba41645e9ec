package read

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/text"
)

// A format is one way to write records in a file.
type format struct {
	name string
	// recognises goes by the input's head, its name and the options.
	recognises func(*input) bool
	// read submits tasks for all the records. It returns an error only if it cannot go on.
	read func(*input) error
}

// PGN is the name of that format.
const PGN = "pgn"

// formats are tried in order, so the more particular come first.
var formats = []format{
	{"psq", isPSQ, readPSQ},
	{"sgf", isSGF, readSGF},
	{"rif", isRIF, readRIF},
	{"json", isJSONList, readJSONList},
	{"json", isJSONLines, readJSONLines},
	{"table", isTableOfPGN, readRecordTable},
	{PGN, isPGN, readPGN},
	{"table", isNamedRallyTable, readNamedRallyTable},
	{"table", isPBP, readPBP},
	{"table", isSlamTable, readSlamTable},
	{"table", isChartingTable, readChartingTable},
	{"table", isResultTable, readResultTable},
	{"table", isRecordTable, readRecordTable},
	{"table", isCellTable, readCellTable},
	{"", isForeignText, refuseForeignText},
	{PGN, hasChessMoves, readPGN},
	{"lines", isPlainLines, readPlainLines}, // last: it takes almost any text
}

// headSize is how much of a file is looked at to tell its format.
const headSize = 64 << 10

// An input is an open source, decompressed.
type input struct {
	File
	options *Options
	// head is the clean text of the first headSize bytes.
	head []byte
	// bytes reads the whole input, in some narrow encoding and with its own line endings.
	bytes io.Reader
	// submit queues a task. After an error, reading must stop.
	submit func(Task) error
}

// text reads the whole input as clean text: UTF-8, with LF line endings.
func (in *input) text() io.Reader { return text.Clean(in.bytes) }

// Extension returns that of the file's name, in lower case and under any compression's.
func (s File) Extension() string {
	name := strings.ToLower(s.Name)
	if extension := filepath.Ext(name); slices.Contains([]string{".zst", ".zstd", ".gz", ".bz2", ".xz"}, extension) {
		name = strings.TrimSuffix(name, extension)
	}
	return filepath.Ext(name)
}

// claimsRecords reports whether the name alone says that a file should hold records.
func (s File) claimsRecords() bool {
	return s.isNamedPGN() || s.Extension() == ".psq"
}

func (s File) isNamedEPD() bool { return s.Extension() == ".epd" || s.Extension() == ".fen" }

func (s File) isNamedTable() bool {
	return s.IsSheet || s.Extension() == ".csv" || s.Extension() == ".tsv"
}

// MayHideRecords reports whether the name is that of a table, a spreadsheet or an archive.
func (s File) MayHideRecords() bool {
	return s.isNamedTable() || slices.Contains([]string{".xlsx", ".xls", ".ods", ".zip", ".7z", ".rar", ".tar", ".tgz", ".cbh", ".cbv", ".si4", ".si5", ".parquet"}, s.Extension())
}

// isNamedPGN also holds for names such as games.pgn.1 and games.pgn.7z, but not for their checksums and torrents.
func (s File) isNamedPGN() bool { return s.Extension() == ".pgn" || pgnCopy.MatchString(s.Name) }

var pgnCopy = regexp.MustCompile(`(?i)\.pgn\.(\d+|bak|old|part|7z|rar|lz4)$`)
