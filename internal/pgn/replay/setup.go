package replay

import (
	"cmp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// usualStart is shared by all the records that start from it.
var usualStart = anychess.Wrap(new(chess.Start()), nil)

// setUp readies the game that the tags describe, and reports whether there is one.
func (r *Replayer) setUp() bool {
	r.tags.score, _ = record.ParseScore(r.raw(r.tags.result))
	if r.tags.id.end > 0 {
		r.Verdict.ID = r.value(r.tags.id)
	}
	rules, supported := r.taggedRules()
	if !supported {
		return false
	}
	fen, at := r.options.From, span{r.start, r.start}
	if r.tags.fen.end > r.tags.fen.start {
		fen, at = cmp.Or(strings.Trim(r.value(r.tags.fen), "?"), fen), r.tags.fen
	}
	if fen == "" && string(r.raw(r.tags.setUp)) == "1" {
		r.report(*ruling.Warningf(BadTag, "the SetUp tag promises a FEN and there is none, so the usual start is taken"), r.tags.setUp)
	}
	r.from = usualStart
	if fen != "" || rules != anychess.Standard {
		r.from = r.readStart(rules, fen, at)
	}
	if r.from == nil {
		r.Verdict.Game = rules.String()
		return false
	}
	r.game = r.from.NewLine(r.game)
	r.Game, r.Verdict.Game = r.game, r.from.Rules().String()
	return true
}

// readStart reports what is wrong or odd in a FEN, and gives nil if it is refused.
func (r *Replayer) readStart(rules anychess.Rules, fen string, at span) anychess.Position {
	position, warnings, err := rules.Start(fen)
	untagged := r.tags.variant.end == 0 && rules.IsOrthodox()
	if err != nil {
		fault := ruling.FaultOf(err)
		if untagged {
			fault.Message += hintAtVariant(fen)
		}
		r.report(fault, at)
		return nil
	}
	if len(warnings) > 0 && untagged {
		if shuffled, ok := asChess960(fen); ok {
			return anychess.Wrap(&shuffled, nil)
		}
	}
	for _, warning := range warnings {
		warning.State = position.FEN()
		r.report(warning, at)
	}
	return position
}

// hintAtVariant names the variant whose pockets or counters a FEN has, if any.
func hintAtVariant(fen string) string {
	for _, rules := range []variant.Rules{variant.Crazyhouse, variant.ThreeCheck} {
		if _, _, err := rules.ParseFEN(fen); err == nil {
			return "; it is a position of " + rules.Title() + tryGame(rules)
		}
	}
	return ""
}

func tryGame(rules variant.Rules) string {
	return ": give the record a Variant tag, or use --game " + rules.String()
}

// asChess960 reads a FEN whose castling rights make no sense in standard chess. They
// may only be stale, so both sides must have some, and the kings must stand on
// one file or the back ranks be full.
func asChess960(fen string) (chess.Position, bool) {
	p, warnings, err := chess.Chess960.ParseFEN(fen)
	if err != nil || len(warnings) > 0 {
		return p, false
	}
	const backRanks chess.SquareSet = 0xff000000000000ff
	rooks := p.CastlingRooks()
	bothCastle := rooks&p.ByColor(chess.White) != 0 && rooks&p.ByColor(chess.Black) != 0
	return p, bothCastle && (p.King(chess.White).File() == p.King(chess.Black).File() || p.Occupied()&backRanks == backRanks)
}
