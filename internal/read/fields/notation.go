package fields

import (
	"bytes"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// FirstChessMove matches movetext that opens a game of chess, in SAN or UCI.
var FirstChessMove = lazy.Regexp(`^(1\.\s*)?([a-h][34]|N[acfh]3|[a-h]2-?[a-h][34]|N?[bg]1-?[acfh]3)\b`)

// PlacementOf returns the first field of a FEN.
func PlacementOf(fen string) string {
	placement, _, _ := strings.Cut(strings.TrimSpace(fen), " ")
	return placement
}

// IsFEN reports whether text starts with something like a board.
func IsFEN(line string) bool {
	return strings.Count(PlacementOf(line), "/") > strings.Count("1/2-1/2", "/")
}

// IsSpacedBoard reports whether text is a diagram whose rows are of one width only
// with the spaces at its ends, which are then empty cells.
func IsSpacedBoard(text []byte) bool {
	width, rows := bytes.IndexByte(text, '/'), bytes.Count(text, []byte("/"))+1
	return rows > 1 && len(text) == (width+1)*rows-1 && len(bytes.Trim(text, "XOxo/ ")) == 0
}
