package read

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// A File is what is known of an input before it is read.
type File struct {
	Name string
	// InFolder means that nobody named this file, so it need not hold records.
	InFolder bool
	// IsSheet means that it is a sheet of a workbook, turned into CSV in UTF-8.
	IsSheet bool
}

// Extension returns that of the file's name, in lower case and under any compression's.
func (s File) Extension() string {
	name := strings.ToLower(s.Name)
	if extension := filepath.Ext(name); slices.Contains([]string{".zst", ".zstd", ".gz", ".bz2", ".xz"}, extension) {
		name = strings.TrimSuffix(name, extension)
	}
	return filepath.Ext(name)
}

// ClaimsRecords reports whether the name alone says that a file should hold records.
func (s File) ClaimsRecords() bool {
	return s.IsNamedPGN() || s.Extension() == ".psq"
}

// IsNamedEPD reports whether the name is that of a list of positions.
func (s File) IsNamedEPD() bool { return s.Extension() == ".epd" || s.Extension() == ".fen" }

// IsNamedTable reports whether the name is that of a table.
func (s File) IsNamedTable() bool {
	return s.IsSheet || s.Extension() == ".csv" || s.Extension() == ".tsv"
}

// MayHideRecords reports whether the name is that of a table, a spreadsheet or an archive.
func (s File) MayHideRecords() bool {
	return s.IsNamedTable() || slices.Contains(containers, s.Extension())
}

var containers = strings.Fields(".xlsx .xls .ods .zip .7z .rar .tar .tgz .cbh .cbv .si4 .si5 .parquet")

// IsNamedPGN reports whether the name ends in .pgn, or is like games.pgn.1 or games.pgn.7z.
func (s File) IsNamedPGN() bool { return s.Extension() == ".pgn" || pgnCopy().MatchString(s.Name) }

var pgnCopy = lazy.Regexp(`(?i)\.pgn\.(\d+|bak|old|part|7z|rar|lz4)$`)
