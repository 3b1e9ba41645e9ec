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

// setUp prepares the game that the tags describe, and reports whether there is one.
func (r *Replayer) setUp() bool {
	r.tags.score, _ = record.ParseScore(r.raw(r.tags.result))
	if r.tags.id.end > 0 {
		r.Verdict.ID = r.value(r.tags.id)
	}
	rules, supported := r.taggedRules()
	if !supported {
		return false
	}
	fen, at := r.startFEN()
	if fen == "" {
		if name, at := r.promisedFEN(); name != "" {
			const missing = "the %s tag promises a FEN and there is none, so the usual start is taken"
			r.warn(at, BadTag, missing, name)
		}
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

// startFEN returns the FEN that the record or the options give, if any, and its place.
func (r *Replayer) startFEN() (string, span) {
	if r.tags.fen.end > r.tags.fen.start {
		return cmp.Or(strings.Trim(r.value(r.tags.fen), "?"), r.options.From), r.tags.fen
	}
	return r.options.From, span{r.start, r.start}
}

// promisedFEN returns the tag, if any, which says that the game starts from a set position.
func (r *Replayer) promisedFEN() (name string, at span) {
	if string(r.raw(r.tags.setUp)) == "1" {
		return "SetUp", r.tags.setUp
	}
	switch string(r.raw(r.tags.variant)) {
	case "From Position", "From position", "from position", "fromPosition":
		return "Variant", r.tags.variant
	}
	return "", span{}
}

// DoubtOfStart says why the current record may have been played from the wrong position, or returns "".
// It explains a move that cannot be played, and is too slow to ask of every record.
func (r *Replayer) DoubtOfStart() string {
	fen, _ := r.startFEN()
	promise, _ := r.promisedFEN()
	switch {
	case fen == "" && r.from.Rules() == anychess.Chess960:
		return "the likely cause is that this game of Chess960 has no FEN tag to give its start"
	case fen == "" && promise != "":
		return "the likely cause is that the record has no FEN tag to give its start"
	case fen != "" && r.startsAtItsEnd():
		return "the FEN is the position after the moves, not before them: remove it"
	}
	return ""
}

// startsAtItsEnd reports whether the moves lead from the usual start to the position that the FEN gives.
func (r *Replayer) startsAtItsEnd() bool {
	position, _, _ := r.from.Rules().Start("")
	for _, written := range r.MainLine() {
		san, _ := chess.ParseSAN(written.Text)
		move, err := position.Resolve(san)
		if err != nil {
			return false
		}
		position.Apply(move)
	}
	reached, _, _ := strings.Cut(position.FEN(), " ")
	given, _, _ := strings.Cut(r.from.FEN(), " ")
	return reached == given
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

// asChess960 reads as Chess960 a FEN whose castling rights make no sense in standard chess.
// Such rights may just be out of date, so it asks for more signs: both sides can castle,
// and the kings stand on one file or the back ranks are full.
func asChess960(fen string) (chess.Position, bool) {
	p, warnings, err := chess.Chess960.ParseFEN(fen)
	if err != nil || len(warnings) > 0 {
		return p, false
	}
	const backRanks chess.SquareSet = 0xff000000000000ff
	rooks := p.CastlingRooks()
	bothCastle := rooks&p.ByColor(chess.White) != 0 && rooks&p.ByColor(chess.Black) != 0
	kingsFace := p.King(chess.White).File() == p.King(chess.Black).File()
	return p, bothCastle && (kingsFace || p.Occupied()&backRanks == backRanks)
}
