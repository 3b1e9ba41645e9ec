package formats

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/pgn"
)

// Divider returns a function that finds a record's start in text from anywhere in a file, or gives -1.
// It goes only by the text near that start, so readers from two offsets agree. The Divider is nil for
// a file that must be read from the top, as a table must, or whose head is not plain text.
func Divider(file read.File, head []byte) func(text []byte, ended bool) int {
	isLines := slices.Contains([]string{".jsonl", ".ndjson", ".epd", ".fen"}, file.Extension())
	switch {
	case bytes.IndexByte(head[:min(len(head), 512)], 0) >= 0:
		return nil
	case isLines && bytes.IndexByte(head, '\n') >= 0 && utf8.Valid(head[:min(len(head), 4)]):
		return nextLine
	case pgn.HasTag(bytes.TrimPrefix(head, []byte("\ufeff"))) && !file.IsNamedTable():
		return scan.NextGame
	default:
		return nil
	}
}

func nextLine(text []byte, _ bool) int {
	if end := bytes.IndexByte(text, '\n'); end >= 0 {
		return end + 1
	}
	return -1
}
