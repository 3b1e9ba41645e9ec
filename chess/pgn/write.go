package pgn

import (
	"io"

	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/record"
)

// Append writes the game in export format, with the blank line that ends it.
//
// The tags that the standard requires are added, as are those that Start needs.
// Comments are wrapped afresh. A comment cannot hold a closing brace, so one is
// written as its full-width form, U+FF5D.
func (g *Game) Append(dst []byte) []byte {
	tags := make(record.Tags, len(g.Tags))
	for i, tag := range g.Tags {
		tags[i] = record.Tag(tag)
	}
	game := movetext.Game{Line: *g.MainLine.notes(), Start: g.start(), Score: record.Score(g.Result)}
	return game.AppendPGN(dst, tags)
}

// String returns the game in export format.
func (g *Game) String() string { return string(g.Append(nil)) }

// WriteTo writes the game in export format.
func (g *Game) WriteTo(out io.Writer) (int64, error) {
	n, err := out.Write(g.Append(nil))
	return int64(n), err
}
