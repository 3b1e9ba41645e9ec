package judge

import (
	"cmp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

var replayers = sync.Pool{New: func() any { return new(replay.Replayer) }}

// chessRecord reads the record as the PGN that says the same, so that it is held to the same rules as a file.
func chessRecord(kind games.Game, claimed record.Record, options Options) Judged {
	r := replayers.Get().(*replay.Replayer)
	defer replayers.Put(r)
	tags := appendTags(nil, claimed)
	whole := text.Whole(append(tags, claimed.Play...))
	r.Reset(scan.Block{Passage: whole}, replay.Options{
		Rules: kind.Chess, From: claimed.From, Score: record.ScoreOf(claimed.Declared, anychess.Sides), Letters: options.Letters, Strict: options.Strict, NullMoves: options.NullMoves, Play: true, PlayStart: len(tags),
	})
	r.Next()
	if r.More() {
		r.ReportAtResult(*ruling.Errorf(ruling.BadRecord, "the play goes on with another game"))
	}
	options.Lend = false
	var judged Judged
	judged.complete(r, &options)
	play := whole.From(len(tags))
	judged.Mended = nil // it is PGN, which the record was not
	if options.Keep && r.Game == nil {
		judged.Kept = new(claimed)
	}
	if judged.Game == "chess" && kind.Chess.IsOrthodox() {
		judged.Game = kind.Name
	}
	for i := range judged.Faults {
		fault := &judged.Faults[i]
		fault.Line, fault.Column = 0, characterAt(play, fault.Line, fault.Column)
		if fault.Text == "" {
			fault.Column = 0
		}
		for j, edit := range fault.Suggestions {
			fault.Suggestions[j].Line, fault.Suggestions[j].Column = 0, characterAt(play, edit.Line, edit.Column)
		}
	}
	return judged
}

// appendTags writes what a record has beside its play, but for the tags that the play has itself.
func appendTags(dst []byte, claimed record.Record) []byte {
	tags := claimed.Tags.With("GameId", claimed.ID).With("White", claimed.Players[0]).With("Black", claimed.Players[1])
	if tags.Get("FEN") != "" {
		tags = tags.With("FEN", claimed.From)
	}
	if termination, details := record.Termination(claimed.Declared); tags.Get("Termination") == "" {
		tags = tags.With("Termination", termination).With("TerminationDetails", details)
	}
	for _, tag := range tags {
		if !strings.Contains(claimed.Play, "["+tag.Name+` "`) {
			dst = scan.AppendTag(dst, readableName(tag.Name), tag.Value)
		}
	}
	return dst
}

// readableName makes a tag's name of a column's, which may be long, or start with a digit or a sign.
func readableName(name string) string {
	const longest = 200
	if name == "" || name[0]|0x20-'a' >= 26 {
		name = "Tag" + name
	}
	return text.Shorten(name, longest)
}

// characterAt counts the characters of the play up to a place. It gives 0 for a place before the play.
func characterAt(play text.Passage, line, column int) (characters int) {
	if line < play.Line {
		return 0
	}
	for play.Line < line {
		_, size := utf8.DecodeRune(play.Text)
		play, characters = play.From(size), characters+1
	}
	return characters + column
}

// PGN rules on each record of a block. What is delivered is good only until deliver returns.
func PGN(block scan.Block, defaults record.Record, options Options, deliver func(*Judged, *replay.Replayer)) {
	kind, _ := games.Named(cmp.Or(defaults.Game, "chess"))
	var judged Judged
	if block.Overlong {
		judged.Verdict = replay.Overlong(block, kind.Chess)
		deliver(&judged, new(replay.Replayer))
		return
	}
	r := replayers.Get().(*replay.Replayer)
	defer replayers.Put(r)
	keepsTags := options.Lend && !options.Brief
	options.Brief = options.Brief || options.Lend
	reading := replay.Options{
		Rules: kind.Chess, From: defaults.From, Letters: options.Letters, Strict: options.Strict, NullMoves: options.NullMoves,
		KeepTags: keepsTags, Brief: options.Brief,
	}
	if options.Wanted != nil {
		tagged := &Judged{lent: r}
		reading.Wanted = func() bool { return options.Wanted(tagged) }
	}
	parser := treeParsers.Get().(*pgn.Parser)
	defer treeParsers.Put(parser)
	r.Reset(block, reading)
	for r.More() {
		if options.Keep && !options.Lend && !options.Strict && deliverCleanTree(r, parser, options, deliver) {
			continue
		}
		r.Next()
		judged.complete(r, &options)
		judged.parser = parser
		deliver(&judged, r)
	}
}

// complete makes j the verdict on the record that has just been replayed.
func (j *Judged) complete(r *replay.Replayer, options *Options) {
	if r.Unwanted {
		*j = Judged{Verdict: ruling.NewVerdict(r.Verdict.Game), Unwanted: true}
		return
	}
	if options.Fix != "" && !options.isStopped() {
		if judged, ok := mend(r, *options); ok {
			*j = judged
			return
		}
	}
	var prospects *chessgame.Winnable
	isOrthodox := r.Game != nil && r.Start().Rules().IsOrthodox()
	if options.Deep && isOrthodox && !options.isStopped() {
		prospects = judgeDeeply(r, *options)
	}
	if options.Suggest && isOrthodox && !options.isStopped() {
		suggestRepairs(r)
	}
	*j = Judged{}
	j.Verdict = r.Verdict
	if options.Lend {
		j.lent = r
	} else if options.Keep && j.Valid {
		j.readTree(r)
	}
	if r.Game != nil && (!options.Brief || len(j.Faults) > 0) {
		chessgame.Describe(&j.Verdict, r.Game, prospects)
	}
}
