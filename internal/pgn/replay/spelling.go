package replay

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/ruling"
)

var irregularities = map[scan.Kind]string{
	scan.Tag:     `a tag is written [Name "value"], with \" for a quote in the value`,
	scan.Comment: "this comment holds an opening brace, so it may have swallowed moves",
	scan.Number:  "a move number ends in plain dots",
	scan.NAG:     "PGN writes this annotation as $ and a number",
	scan.Result:  "a result is written 1-0, 0-1, 1/2-1/2 or *, and only at the end of the game",
	scan.Filler:  "PGN has no place for this mark",
	scan.Title:   "PGN has no place for a title, other than a tag or a comment",
}

// checkSpelling reports, when strict, an irregular token that is not a move.
func (r *Replayer) checkSpelling() {
	if token := &r.scanner.Token; r.options.Strict && token.Irregular {
		r.warn(r.token(), IrregularSpelling, "%s", irregularities[token.Kind])
	}
}

// checkTagValue reports, when strict, a date or a rating that cannot be one.
func (r *Replayer) checkTagValue(tag *scan.Token) {
	if !r.options.Strict || len(bytes.Trim(tag.Value, "?- ")) == 0 {
		return
	}
	at := span{tag.ValueStart, tag.ValueStart + len(tag.Value)}
	switch string(tag.Name) {
	case "Date", "EventDate", "UTCDate":
		if !isDate(string(tag.Value)) {
			r.warn(at, BadTag, "the %s tag is %q, not a date such as 1992.08.31 or 1992.??.??", tag.Name, r.quote(at))
		}
	case "WhiteElo", "BlackElo":
		const highestRating = 5000
		if rating, err := strconv.ParseUint(string(tag.Value), 10, 32); err != nil || rating > highestRating {
			r.warn(at, BadTag, "the %s tag is %q, not a rating from 0 to %d", tag.Name, r.quote(at), highestRating)
		}
	}
}

// isDate reports whether a value is a date in PGN's form, in which question marks stand for unknown digits.
func isDate(value string) bool {
	fields := strings.Split(value, ".")
	if len(fields) != 3 {
		return false
	}
	for i, anyValue := range [...]string{"2000", "01", "01"} {
		if len(fields[i]) == len(anyValue) && strings.Contains(fields[i], "?") {
			fields[i] = anyValue
		}
	}
	_, err := time.Parse(time.DateOnly, strings.Join(fields, "-"))
	return err == nil
}

// checkMoveSpelling reports a legal move that is not written in standard SAN, or that has the wrong mark of check.
func (r *Replayer) checkMoveSpelling(move chess.Move) {
	position := r.position()
	written, regular := r.options.Letters.English(string(r.scanner.Text())), anychess.SAN(position, move)
	if strings.HasPrefix(written, "@") {
		written = "P" + written // a pawn's drop is as regular without its letter
	}
	if written == regular || r.options.Given != nil && written == anychess.UCI(position, move) {
		return
	}
	const marks = "+#"
	bareWritten, bareRegular := strings.TrimRight(written, marks), strings.TrimRight(regular, marks)
	if bareWritten != bareRegular {
		r.reportHere(*ruling.Warningf(IrregularSpelling, "this move is written %s", regular))
	}
	// UCI has no check marks to get wrong.
	if mark := regular[len(bareRegular):]; mark != written[len(bareWritten):] && written != anychess.UCI(position, move) {
		effect := map[string]string{"": "gives no check", "+": "gives check", "#": "gives mate"}[mark]
		if mark == "#" && !position.Rules().IsOrthodox() {
			effect = "decides the game"
		}
		r.reportHere(*ruling.Warningf(WrongCheckMark, "this move %s, so it is written %s", effect, regular))
	}
}
