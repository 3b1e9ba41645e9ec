// Package scan reads the syntax of PGN as people write it: where records
// begin and end, and the tokens between. It plays no move, and every byte but
// white space is part of some token.
package scan

import (
	"bytes"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/record"
)

// A Kind is a kind of token.
type Kind uint8

// The kinds of token.
const (
	// End closes a record, and covers no text.
	End Kind = iota
	Tag
	Comment
	Number
	Move
	// NAG is an annotation, written as $1 or as a glyph such as "!".
	NAG
	Open
	Close
	Result
	// Filler adds nothing to a move: a comma, spare dots, a detached "+" or "e.p.", or a forum's [pgn].
	Filler
	// Title is a line of prose above a file's first game, and Stray is one between games.
	Title
	Stray

	Unreadable
	UnclosedComment
	BrokenTag
	// AfterResult marks where moves go on after the result, and covers no text.
	AfterResult
)

// A Token is the scanner's view of some of its text.
type Token struct {
	Kind Kind
	// Irregular means that the PGN standard does not allow this spelling.
	Irregular  bool
	Start, End int
	// Name and Value belong to a tag; Value also holds a comment's text.
	Name, Value []byte
	// ValueStart is where a tag's value lies in the text.
	ValueStart int
	// N is the value of a Number or a NAG.
	N     int
	SAN   chess.SAN
	Score record.Score
}

// Unescape undoes the escapes in a tag's value.
func Unescape(raw []byte) []byte {
	if bytes.IndexByte(raw, '\\') < 0 {
		return raw
	}
	var value []byte
	for i := 0; i < len(raw); i++ {
		if raw[i] == '\\' && i+1 < len(raw) && (raw[i+1] == '\\' || raw[i+1] == '"') {
			i++
		}
		value = append(value, raw[i])
	}
	return value
}
