// Package replay plays the records of a PGN text on a board, and rules on them.
package replay

import (
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// The faults that belong to the writing of a record, not to its play.
const (
	BadTag            ruling.Code = "bad-tag"
	StrayText         ruling.Code = "stray-text"
	IrregularSpelling ruling.Code = "irregular-spelling"
	WrongCheckMark    ruling.Code = "wrong-check-mark"
	WrongMoveNumber   ruling.Code = "wrong-move-number"
	CutShort          ruling.Code = "cut-short"
)

// The limits on one record. The longest legal game has under 18,000 plies.
const (
	MaxPlies    = 100_000
	MaxDepth    = 1_000
	MaxWarnings = 200
)

// Options say how to read and judge.
type Options struct {
	// Rules and From hold where a record has no Variant or FEN tag.
	Rules anychess.Rules
	From  string
	// Letters are the piece letters; nil means English.
	Letters *scan.Letters
	// Strict also reports spellings that are irregular but leave no doubt.
	Strict bool
	// NullMoves lets a side pass in the main line.
	NullMoves bool
	// Given is set if the text is the play of one record, not a file. The text can then
	// have no prose before its moves, and UCI is a regular spelling in it.
	Given *Given

	// Keep says how much of each record goes into its Tags and Moves.
	Keep Keep
	// LendsComments spares copying them. They then share the block's memory, and must not be read after its release.
	LendsComments bool
	// KeepLines also keeps the line of each move. It needs Slow.
	KeepLines bool
	// Wanted, if set, is asked about each record's tags, which must be kept. If it declines, the moves are passed over.
	Wanted func(record.Tags) bool
	// TagsOnly reads a record's tags and result, and sets up no game.
	TagsOnly bool
	// Brief saves counting lines: a record with no faults is left with the line and column 0.
	Brief bool
	// FaultsOnly allows such a record to be left with no Declared end too.
	FaultsOnly bool
	// Slow turns the fast paths off, for the tests that check them.
	Slow bool
}

// Given is what a record says beside its play. A fault in it has no line.
type Given struct {
	Tags  record.Tags
	Score record.Score
}

// A Record is one that has been replayed.
type Record struct {
	// Source is the record as it was written, with the white space after it.
	Source text.Passage
	// Verdict has all but the State, which costs time to write, and the Detail.
	Verdict ruling.Verdict
	// Game holds the moves of the main line that were accepted. It is nil if there is no position to start from.
	Game anychess.Line
	// Score is the result that the record gives, if any. For a forfeit, it is the standard's nearest.
	Score record.Score
	// Tags and Moves are as [Options.Keep] asks. Their strings last, but the next record takes over their slices.
	Tags  record.Tags
	Moves movetext.Game
	// Unwanted means that [Options.Wanted] declined the record, of which only the Source is then known.
	Unwanted bool
}

// A Replayer replays one record after another. The zero Replayer is ready for
// Reset. Reusing it saves both time and memory.
type Replayer struct {
	// Record is the one that Next has just read, and is good until the next call.
	Record

	options            Options
	scanner, rescanner scan.Scanner
	block              text.Passage
	// cursor is the block from the last place that was asked for.
	cursor text.Passage
	// start is where the record starts in the block.
	start int

	from anychess.Position
	// game keeps its memory from one record to the next.
	game anychess.Line
	tags knownTags
	// given has the values of the given tags, end to end.
	given []byte
	// unplayed gathers the words after a fault in a variation, for one comment.
	unplayed []string
	// kept counts the tags, moves and notes that have been kept.
	kept       int
	variations []variation
	// closing is the result after the moves; scoreAt is that or the Result tag, whichever gave the Score.
	closing, scoreAt span
	// drawnAt is the automatic draw that play has reached; playedOn is set once it has been reported.
	drawnAt  ruling.Outcome
	playedOn bool
	warnings int
	// openComment is the last comment, if it holds an opening brace and no move number has followed it.
	openComment span
	// numberLead is how far the main line's last move number was ahead of the true one.
	numberLead int
	// lineComment is the main line's last comment that starts with a semicolon.
	lineComment span
	// postscript is the first comment after the result.
	postscript span
	// claims has what each closing comment so far has claimed.
	claims map[string]*claim
}

// A span is an extent of the block. One that starts past the block's end is the value of a given tag.
type span struct{ start, end int }

// Reset starts on a block.
func (r *Replayer) Reset(block scan.Block, options Options) {
	r.options, r.block, r.cursor = options, block.Passage, block.Passage
	r.scanner.Reset(block.Text, block.StartsFile, options.Letters)
	if options.Given != nil {
		r.scanner.ExpectMoves()
	}
}

// Options returns those of the last Reset.
func (r *Replayer) Options() Options { return r.options }

// Start returns the position that the current record starts from, or the usual one if it has none.
// It is only to be read.
func (r *Replayer) Start() anychess.Position {
	if r.Game == nil {
		return usualStart
	}
	return r.from
}

// Line returns the line on which the current record starts, also if [Options.Brief] has left it uncounted.
func (r *Replayer) Line() int {
	r.placeRecord()
	return r.Source.Line
}

// More reports whether the block holds another record.
func (r *Replayer) More() bool { return r.scanner.More() }

// Next replays a record. If there is no more, it is one with no tags or moves.
func (r *Replayer) Next() {
	r.start = r.scanner.Offset()
	r.Source, r.Verdict = text.Passage{Text: r.block.Text[r.start:]}, ruling.NewVerdict(r.options.Rules.String())
	r.Game, r.Score, r.Unwanted = nil, "", false
	r.startKeeping()
	if !r.options.Brief {
		r.placeRecord()
	}
	r.tags, r.variations, r.closing = knownTags{}, r.variations[:0], span{}
	r.drawnAt, r.playedOn, r.warnings, r.numberLead = ruling.Outcome{}, false, 0, 0
	r.openComment, r.lineComment, r.postscript = span{}, span{}, span{}

	kind := r.readTags()
	if r.options.Wanted != nil && r.Verdict.Valid && !r.options.Wanted(r.Tags) {
		if kind != scan.End {
			r.scanner.SkipRecord()
		}
		r.Unwanted, r.Source.Text = true, r.Source.Text[:r.scanner.Offset()-r.start]
		return
	}
	if kind == scan.End && r.options.Given == nil && !r.tags.present && r.Verdict.Valid {
		r.report(*ruling.Errorf(ruling.BadRecord, "there is no game here, only comments"), span{r.start, r.start})
	}
	if !r.options.TagsOnly && r.setUp() {
		kind = r.readMoves(kind)
	}
	if kind != scan.End {
		r.skipRest(kind)
	}
	if r.Game != nil {
		r.Verdict.Events, r.Verdict.Outcome = r.game.Plies(), r.game.Outcome()
	}
	if r.Verdict.Valid {
		r.checkWhole()
	}
	r.conclude()
	r.finishKeeping()
	r.Source.Text = r.Source.Text[:r.scanner.Offset()-r.start]
}

// skipRest reads past what an error has left unjudged, for the result alone.
func (r *Replayer) skipRest(current scan.Kind) {
	if current == scan.Result && !r.scanner.InVariation() {
		r.close(&r.scanner.Token)
	}
	if closing := r.scanner.SkipRecord(); closing.Kind == scan.Result {
		r.close(&closing)
	}
}

func (r *Replayer) close(result *scan.Token) {
	r.Score, r.closing = result.Score, span{result.Start, result.End}
}

// Overlong returns the verdict on a record that was too long to read.
func Overlong(block scan.Block, rules anychess.Rules) ruling.Verdict {
	verdict := ruling.NewVerdict(rules.String())
	fault := ruling.Errorf(ruling.LimitExceeded, "the record is longer than the limit of %d MiB", scan.MaxRecord>>20)
	verdict.Line, fault.Line, fault.Column = block.Line, block.Line, block.Column
	verdict.Add(*fault)
	return verdict
}
