package write

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read/epd"
	"github.com/referee/referee/internal/text"
)

// AppendUCILine writes a main line. A game with another start
// gives it as the engines' position command does: "fen FEN moves ...".
func AppendUCILine(dst []byte, game *movetext.Game) []byte {
	fen := game.From()
	if start, _ := game.Start.Unwrap(); start != nil && start.Variant() == chess.Chess960 {
		fen = start.ShredderFEN()
	}
	if game.Len() == 0 { // an empty line would be no record
		return append(dst, "fen "+cmp.Or(fen, game.Start.FEN())+" moves\n"...)
	}
	if fen != "" {
		dst = append(dst, "fen "+fen+" moves "...)
	}
	return append(game.AppendEach(dst, game.AppendUCI), '\n')
}

// AppendEPD writes the last position of a chess record, or each position after a move.
// A bare position keeps the operations that it was read with.
func AppendEPD(dst []byte, played *judge.Played, eachMove bool) []byte {
	game := played.Chess()
	for plies := 1; eachMove && plies < game.Len(); plies++ {
		dst = append(appendEPDPosition(dst, game.Position(plies), played.ID), '\n')
	}
	dst = appendEPDPosition(dst, game.Position(game.Len()), played.ID)
	if game.Len() > 0 {
		return append(dst, '\n')
	}
	for _, tag := range played.Tags {
		isWord := !strings.ContainsFunc(tag.Name, func(r rune) bool { return !unicode.IsLower(r) && !unicode.IsDigit(r) })
		switch {
		case tag.Name == "Note":
			dst = appendEPDString(dst, "c9", tag.Value)
		case slices.Contains([]string{"id", "variant", "hmvc", "fmvn", "moves"}, tag.Name): // these would change the record
		case epd.IsOperation(tag.Name):
			dst = append(dst, " "+tag.Name+" "+text.Safe(tag.Value)+";"...)
		case isWord:
			dst = appendEPDString(dst, tag.Name, tag.Value)
		}
	}
	return append(dst, '\n')
}

func appendEPDPosition(dst []byte, position anychess.Position, id string) []byte {
	dst = append(dst, WithoutCounters(position.FEN())...)
	if position.HalfmoveClock() > 0 || position.MoveNumber() > 1 {
		dst = fmt.Appendf(dst, " hmvc %d; fmvn %d;", position.HalfmoveClock(), position.MoveNumber())
	}
	if rules := position.Rules(); rules != anychess.Standard {
		dst = append(dst, " variant "+rules.String()+";"...)
	}
	if id != "" {
		dst = appendEPDString(dst, "id", id)
	}
	return dst
}

// appendEPDString writes an apostrophe for a quote, which EPD cannot escape.
func appendEPDString(dst []byte, code, value string) []byte {
	return append(dst, " "+code+` "`+strings.ReplaceAll(text.Safe(value), `"`, "'")+`";`...)
}

// WithoutCounters cuts the last two fields off a FEN. It leaves any other state as it is.
func WithoutCounters(state string) string {
	board, _, _ := strings.Cut(state, " ")
	if strings.Count(state, " ") < 5 || !strings.Contains(board, "/") {
		return state
	}
	state = state[:strings.LastIndexByte(state, ' ')]
	return state[:strings.LastIndexByte(state, ' ')]
}
