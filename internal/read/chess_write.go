package read

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/text"
)

// StartOf returns the FEN from which a valid chess record starts, or "" for its game's usual start.
func StartOf(j *judge.Judged) string {
	if start := j.Start(); !start.IsUsualStart() {
		return start.FEN()
	}
	return ""
}

// AppendUCILine writes a valid chess record's main line. A game with another start
// gives it as the engines' position command does: "fen FEN moves ...".
func AppendUCILine(dst []byte, j *judge.Judged) []byte {
	if fen := StartOf(j); fen != "" {
		if start, _ := j.Start().Unwrap(); start != nil && start.Variant() == chess.Chess960 {
			fen = start.ShredderFEN()
		}
		dst = append(dst, "fen "+fen+" moves"...)
		if j.Events > 0 {
			dst = append(dst, ' ')
		}
	}
	return append(j.AppendMoves(dst, anychess.Position.AppendUCI), '\n')
}

// AppendEPD writes the last position of a valid chess record, or each position after a move.
// A bare position keeps the operations that it was read with.
func AppendEPD(dst []byte, j *judge.Judged, eachMove bool) []byte {
	position := j.Start()
	for i := range j.Events {
		position.Apply(j.MoveAt(i))
		if eachMove && i < j.Events-1 {
			dst = append(appendEPDPosition(dst, position, j.ID), '\n')
		}
	}
	dst = appendEPDPosition(dst, position, j.ID)
	if j.Events > 0 {
		return append(dst, '\n')
	}
	for _, tag := range j.Tags() {
		switch isWord := tag.Name != "" && !strings.ContainsFunc(tag.Name, func(r rune) bool { return !unicode.IsLower(r) && !unicode.IsDigit(r) }); {
		case tag.Name == "Note":
			dst = appendEPDString(dst, "c9", tag.Value)
		case isEPDCode(tag.Name) && tag.Name != "id" || epdPerft.MatchString(tag.Name):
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
		dst = append(dst, " hmvc "+strconv.Itoa(position.HalfmoveClock())+"; fmvn "+strconv.Itoa(position.MoveNumber())+";"...)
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
	fields := strings.Fields(state)
	if len(fields) < 6 || !strings.Contains(fields[0], "/") {
		return state
	}
	return strings.Join(fields[:len(fields)-2], " ")
}
