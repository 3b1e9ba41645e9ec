package replay

import (
	"bytes"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/lazy"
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

// warn reports a warning that has only a message.
func (r *Replayer) warn(at span, code ruling.Code, format string, args ...any) {
	r.report(*ruling.Warningf(code, format, args...), at)
}

// report places a fault and adds it to the verdict.
func (r *Replayer) report(fault ruling.Fault, at span) {
	if fault.Severity == ruling.Warning {
		r.warnings++
		if r.warnings > MaxWarnings+1 {
			return
		}
		if r.warnings > MaxWarnings {
			const tooMany = "the record has more than %d warnings, and the rest are not listed"
			fault = *ruling.Warningf(ruling.LimitExceeded, tooMany, MaxWarnings)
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

var drop = lazy.Regexp(`^[PNBRQpnbrq]?@[a-h][1-8]`)

// unreadable says what is wrong with the current token.
func (r *Replayer) unreadable() ruling.Fault {
	word, rest := r.quote(r.token()), r.block.Text[r.scanner.Token.Start:]
	switch {
	case bytes.IndexByte(rest[:min(len(rest), 16)], 0) >= 0:
		return syntaxError("here is a zero byte: the file is damaged, or was joined from files in different encodings")
	case drop().MatchString(word):
		const advice = "add a Variant tag, or try --game crazyhouse"
		return syntaxError("%q is a drop, which this game does not allow: %s", word, advice)
	case word[0] == ')':
		return syntaxError("this bracket closes no variation")
	case word[0] == '}':
		return syntaxError("this brace closes no comment; comments do not nest")
	case word[0] == '$':
		return syntaxError("%q is not an annotation, which is $0 to $255", word)
	default:
		return r.withHint(syntaxError("%q is not a move", word))
	}
}

func syntaxError(format string, args ...any) ruling.Fault {
	return *ruling.Errorf(ruling.Syntax, format, args...)
}

// withHint adds a likely cause to the refusal of the current token: another game, start or spelling.
func (r *Replayer) withHint(fault ruling.Fault) ruling.Fault {
	word, isMove := r.quote(r.token()), r.scanner.Token.Kind == scan.Move
	if isMove && strings.Contains(word, "@") && fault.Code == ruling.Syntax {
		if r.tags.variant.end == 0 {
			fault.Message += tryGame(variant.Crazyhouse)
		}
		return fault
	}
	if isMove && len(r.variations) == 0 {
		if doubt := r.DoubtOfStart(); doubt != "" {
			fault.Message += "; " + doubt
			return fault
		}
	}
	// An English letter that fails is far more often a slip than another language.
	mayBeForeign := r.options.Letters == nil && (fault.Code == ruling.Syntax || fault.Code == chess.BadPromotion)
	if move, codes := r.inOtherLetters(word); mayBeForeign && move != "" {
		options := strings.Join(codes[:min(len(codes), 4)], " or ")
		fault.Message += "; in another language's letters it is " + move + ": try --letters " + options
	} else if bishop := r.legalSAN("B" + word[1:]); word[0] == 'b' && bishop != "" {
		fault.Message += "; a bishop's move is written " + bishop
	}
	return fault
}

// inOtherLetters returns the first legal move that a word is in another language, and the languages that read it so.
func (r *Replayer) inOtherLetters(word string) (move string, codes []string) {
	for _, letters := range scan.Languages {
		english := letters.English(word)
		if english == word {
			continue
		}
		if read := r.legalSAN(english); read != "" && (move == "" || read == move) {
			move = read
			codes = append(codes, letters.Code)
		}
	}
	return move, codes
}

// legalSAN spells a move of the current position in standard SAN, or returns "" if it is not legal.
func (r *Replayer) legalSAN(written string) string {
	san, err := chess.ParseSAN(written)
	if err != nil {
		return ""
	}
	move, err := r.position().Resolve(san)
	if err != nil {
		return ""
	}
	return anychess.SAN(r.position(), move)
}
