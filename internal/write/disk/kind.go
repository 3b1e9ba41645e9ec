package disk

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A Kind is what a file holds, in the words that an error uses.
type Kind string

// The kinds. A file is replaced only by one of its own kind.
const (
	PGN     Kind = "PGN"
	JSON    Kind = "JSON"
	Table   Kind = "a table"
	HTML    Kind = "a web page"
	XML     Kind = "XML"
	Parquet Kind = "Parquet"
	Zip     Kind = "a zip archive"
	Gzip    Kind = "a gzip file"
	Zstd    Kind = "a zstd file"
	// Text is any other text, such as EPD or a log.
	Text Kind = "plain text"
	// Binary is any other file.
	Binary Kind = "binary data"
	// Unknown is for a caller that cannot tell yet. The first bytes written then decide.
	Unknown Kind = ""
)

// headSize is how much of a file tells its kind.
const headSize = 4 << 10

// signatures are tried in order on text.
var signatures = []struct {
	kind    Kind
	pattern string
}{
	{HTML, `(?i)^<(!doctype html|html)`},
	{XML, `^<`},
	{JSON, `^(\[\s*)*\{\s*["}]`},
	{Table, `^[^\r\n\[{;%]*[,\t][^\r\n]*[\r\n][^\r\n]*[,\t]`},
	{PGN, `(?m)^\s*(\[\s*\w+\s+"|\d+\.+\s*[a-hKQRBNO])`},
}

// kindOf tells the kind of a file from its name and first bytes. A blank file has the kind Unknown.
func kindOf(path string, head []byte) Kind {
	head = bytes.TrimSpace(bytes.TrimPrefix(head[:min(len(head), headSize)], []byte("\ufeff")))
	switch {
	case len(head) == 0:
		return Unknown
	case bytes.HasPrefix(head, []byte("PAR1")):
		return Parquet
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return Zip
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return Gzip
	case bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")), bytes.HasPrefix(head, []byte("\x50\x2a\x4d\x18")):
		return Zstd
	case bytes.IndexByte(head, 0) >= 0:
		return Binary
	}
	extension := strings.ToLower(filepath.Ext(path))
	for _, signature := range signatures {
		isRuledOut := signature.kind == Table && extension == ".pgn"
		if !isRuledOut && regexp.MustCompile(signature.pattern).Match(head) {
			return signature.kind
		}
	}
	switch extension {
	case ".csv", ".tsv":
		return Table
	case ".pgn":
		return PGN
	}
	return Text
}

// kindAt returns the kind of the file at a path, and Unknown if there is none.
func kindAt(path string) (Kind, error) {
	file, err := os.Open(path)
	if os.IsNotExist(err) {
		return Unknown, nil
	} else if err != nil {
		return Unknown, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	return kindOf(path, head), err
}

// checkKind refuses to put one kind of data where another is.
func checkKind(path string, old, kind Kind) error {
	if old == Unknown || kind == Unknown || old == kind {
		return nil
	}
	return fmt.Errorf("%s holds %s, and is not overwritten with %s: remove it first, or give another name", path, old, kind)
}
