package judge

import (
	"cmp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/play/chessgame"
	"github.com/referee/referee/internal/play/games"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

var replayers = sync.Pool{New: func() any { return new(replay.Replayer) }}

// replaying returns the options for PGN's replay, with the game and start for a record that gives none.
func (o *Options) replaying(rules anychess.Rules, from string) replay.Options {
	keep := o.Keep
	if o.Fix != "" {
		keep = KeepAll // a mended record is written again whole
	}
	return replay.Options{
		Rules: rules, From: from, Letters: o.Letters, Strict: o.Strict, NullMoves: o.NullMoves, Keep: keep,
	}
}

// chessRecord replays a record's play as PGN's movetext, so that it is held to the same rules as a file.
func chessRecord(kind games.Game, claimed record.Record, options Options) (judged Judged) {
	r := replayers.Get().(*replay.Replayer)
	defer release(r)
	whole := text.Whole([]byte(claimed.Play))
	replaying := options.replaying(kind.Chess, claimed.From)
	replaying.Given = &replay.Given{Tags: givenTags(claimed), Score: record.ScoreOf(claimed.Declared, kind.Sides)}
	r.Reset(scan.Block{Passage: whole}, replaying)
	r.Next()
	if r.More() {
		r.ReportAtResult(*ruling.Errorf(ruling.BadRecord, "the play goes on with another game"))
	}
	judged.complete(r, &options, nil)
	judged.Mended = nil // it is PGN, which the record was not
	judged.ID = cmp.Or(claimed.ID, judged.ID)
	if judged.Game == "chess" && kind.Chess.IsOrthodox() {
		judged.Game = kind.Name
	}
	if played := judged.Played; played != nil {
		played.ID, played.Play = judged.ID, claimed.Play
		if played.Steps == nil {
			played.From = claimed.From
		}
	}
	for i := range judged.Faults {
		fault := &judged.Faults[i]
		fault.Line, fault.Column = 0, characterAt(whole, fault.Line, fault.Column)
		if fault.Text == "" {
			fault.Column = 0
		}
		for j, edit := range fault.Suggestions {
			fault.Suggestions[j].Line, fault.Suggestions[j].Column = 0, characterAt(whole, edit.Line, edit.Column)
		}
	}
	return judged
}

// release gives back a replayer whose last record may still be in use.
func release(r *replay.Replayer) {
	r.Tags, r.Moves = nil, movetext.Game{}
	replayers.Put(r)
}

// givenTags returns what a record has beside its play, but for the tags that the play has itself.
func givenTags(claimed record.Record) (given record.Tags) {
	tags := claimed.Tags.With("GameId", claimed.ID).With("White", claimed.Players[0]).With("Black", claimed.Players[1])
	if tags.Get("FEN") != "" {
		tags = tags.With("FEN", claimed.From)
	}
	if termination, details := record.Termination(claimed.Declared); tags.Get("Termination") == "" {
		tags = tags.With("Termination", termination).With("TerminationDetails", details)
	}
	for _, tag := range tags {
		if !strings.Contains(claimed.Play, "["+tag.Name+` "`) {
			given = append(given, record.Tag{Name: scan.TagName(tag.Name), Value: tag.Value})
		}
	}
	return given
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
// The first record and the last are never left out.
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
	replaying := options.replaying(kind.Chess, defaults.From)
	replaying.Wanted, replaying.Brief = options.Wanted, options.Brief && options.Keep == KeepNothing
	replaying.KeepLines, replaying.Slow = options.KeepLines, options.KeepLines
	replaying.LendsComments, replaying.FaultsOnly = true, options.FaultsOnly
	r.Reset(block, replaying)
	var leftOut Count
	for played, isFirst := new(Played), true; r.More(); isFirst = false {
		r.Next()
		if options.FaultsOnly && len(r.Verdict.Faults) == 0 && !isFirst && r.More() {
			leftOut.Records++
			leftOut.Events += r.Verdict.Events
			continue
		}
		judged.complete(r, &options, played)
		judged.LeftOut, leftOut = leftOut, Count{}
		deliver(&judged, r)
	}
}

// complete makes j the verdict on the record that has just been replayed. See keepChess for lent.
func (j *Judged) complete(r *replay.Replayer, options *Options, lent *Played) {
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
	if options.Deep && r.Game != nil && !options.isStopped() {
		prospects = judgeDeeply(r, *options)
	}
	if options.Suggest && isOrthodox && !options.isStopped() {
		suggestRepairs(r)
	}
	*j = Judged{}
	j.Verdict = r.Verdict
	if options.Keep != KeepNothing {
		j.keepChess(r, lent)
	}
	if r.Game != nil && (!options.Brief || len(j.Faults) > 0) {
		chessgame.Describe(&j.Verdict, r.Game, prospects)
	}
}

// keepChess keeps the record that has just been replayed. If lent is set, the record is put there and lasts
// until the replayer's next. Otherwise it lasts for good, and the replayer must be given to release.
func (j *Judged) keepChess(r *replay.Replayer, lent *Played) {
	game := &r.Moves
	if lent == nil {
		lent, game = new(Played), new(r.Moves)
		game.SetEnd(game.Position(game.Len()).Clone())
	}
	if r.Game == nil {
		j.keep(lent, record.Record{Tags: r.Tags}, nil)
		return
	}
	j.keep(lent, record.Record{From: game.From(), Tags: r.Tags}, game)
}
