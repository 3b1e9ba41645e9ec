package replay

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// maxQuoted is how many characters of the record a fault quotes.
const maxQuoted = 100

// placeOf returns the block from an offset on. It counts lines from the last
// place asked for, so a block is counted about once.
func (r *Replayer) placeOf(offset int) text.Passage {
	passed := len(r.block.Text) - len(r.cursor.Text)
	if offset < passed {
		return r.Source.From(offset - r.start)
	}
	r.cursor = r.cursor.From(offset - passed)
	return r.cursor
}

// placeRecord gives the current record its line and column, if it has none yet.
func (r *Replayer) placeRecord() {
	if r.Source.Line == 0 {
		place := r.placeOf(r.start)
		r.Source.Line, r.Source.Column, r.Verdict.Line = place.Line, place.Column, place.Line
	}
}

func (r *Replayer) token() span { return span{r.scanner.Token.Start, r.scanner.Token.End} }

func (r *Replayer) quote(at span) string {
	return text.Shorten(text.String(r.raw(span{at.start, min(at.end, at.start+4*maxQuoted+4)})), maxQuoted)
}

// report places a fault and adds it to the verdict.
func (r *Replayer) report(fault ruling.Fault, at span) {
	if fault.Severity == ruling.Warning {
		r.warnings++
		if r.warnings > MaxWarnings+1 {
			return
		}
		if r.warnings > MaxWarnings {
			fault = *ruling.Warningf(ruling.LimitExceeded, "the record has more than %d warnings, and the rest are not listed", MaxWarnings)
		}
	}
	r.placeRecord()
	if !r.isGiven(at) {
		place := r.placeOf(at.start)
		fault.Line, fault.Column = place.Line, place.Column
	}
	fault.Text = r.quote(at)
	r.Verdict.Add(fault)
}

// reportHere reports a fault in the current token, with the state of the line being read.
func (r *Replayer) reportHere(fault ruling.Fault) {
	if r.Game != nil {
		fault.State = r.position().FEN()
		if len(r.variations) == 0 {
			fault.Event = r.game.Plies() + 1
		}
	}
	r.report(fault, r.token())
}

var drop = regexp.MustCompile(`^[PNBRQpnbrq]?@[a-h][1-8]`)

// unreadable says what is wrong with the current token.
func (r *Replayer) unreadable() ruling.Fault {
	word := r.quote(r.token())
	if rest := r.block.Text[r.scanner.Token.Start:]; bytes.IndexByte(rest[:min(len(rest), 16)], 0) >= 0 {
		return *ruling.Errorf(ruling.Syntax, "here is a zero byte: the file is damaged, or was joined from files in different encodings")
	}
	if drop.MatchString(word) {
		return *ruling.Errorf(ruling.Syntax, "%q is a drop, which this game does not allow: add a Variant tag, or try --game crazyhouse", word)
	}
	switch word[0] {
	case ')':
		return *ruling.Errorf(ruling.Syntax, "this bracket closes no variation")
	case '}':
		return *ruling.Errorf(ruling.Syntax, "this brace closes no comment; comments do not nest")
	case '$':
		return *ruling.Errorf(ruling.Syntax, "%q is not an annotation, which is $0 to $255", word)
	default:
		return r.withHint(*ruling.Errorf(ruling.Syntax, "%q is not a move", word))
	}
}

// withHint points to a reading under which the current token is a legal move.
func (r *Replayer) withHint(fault ruling.Fault) ruling.Fault {
	word, position := r.quote(r.token()), r.position()
	if r.scanner.Token.Kind == scan.Move && strings.Contains(word, "@") && fault.Code == ruling.Syntax {
		if r.tags.variant.end == 0 {
			fault.Message += tryGame(variant.Crazyhouse)
		}
		return fault
	}
	reading := func(move string) string {
		if san, err := chess.ParseSAN(move); err == nil && move != word {
			if legal, err := position.Resolve(san); err == nil {
				return anychess.SAN(position, legal)
			}
		}
		return ""
	}
	var codes []string
	move := ""
	for _, letters := range scan.Languages {
		if read := reading(letters.English(word)); r.options.Letters == nil && read != "" && (move == "" || read == move) {
			move, codes = read, append(codes, letters.Code)
		}
	}
	// An English letter that fails is far more often a slip than another language.
	if codes != nil && (fault.Code == ruling.Syntax || fault.Code == chess.BadPromotion) {
		fault.Message += "; in another language's letters it is " + move + ": try --letters " + strings.Join(codes[:min(len(codes), 4)], " or ")
	} else if bishop := reading("B" + strings.TrimPrefix(word, "b")); word[0] == 'b' && bishop != "" {
		fault.Message += "; a bishop's move is written " + bishop
	}
	return fault
}
