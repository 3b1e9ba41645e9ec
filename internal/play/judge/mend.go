package judge

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/replay"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// Mended reports a change that was made to a record.
const Mended ruling.Code = "mended"

// A Fix says which repairs to make. The zero Fix makes none.
type Fix string

// The fixes.
const (
	Certain   Fix = "certain"
	Likeliest Fix = "likeliest"
)

// mostEdits is how many of the likeliest repairs are made in one game.
const mostEdits = 3

// mend repairs the record that has just been replayed, and reports whether that has left it valid.
// The record's text stays as it was, and so does its verdict unless it was mended.
func mend(r *replay.Replayer, options Options) (judged Judged, ok bool) {
	if r.Game == nil || r.Verdict.Valid && !leavesResultOpen(r) {
		return judged, false
	}
	again := replayers.Get().(*replay.Replayer)
	defer release(again)
	line, written, latest := r.Line(), len(r.MainLine()), r
	var changes []ruling.Fault
	for slices.ContainsFunc(latest.Verdict.Faults, mayBeMiswritten) && len(changes) < mostEdits {
		edited, change := editMoves(latest, options.Fix)
		if change == nil {
			return judged, false
		}
		changes = append(changes, *change)
		again.Reset(scan.Block{Passage: text.Passage{Text: edited, Line: line, Column: r.Source.Column}}, r.Options())
		again.Next()
		latest = again
	}
	tags, game := latest.Tags, &latest.Moves
	faults := slices.Clone(latest.Verdict.Faults)
	// A result that an edit has made wrong speaks against the edit.
	if (changes == nil || options.Fix == Likeliest) && (leavesResultOpen(latest) || slices.ContainsFunc(faults, isWrongResult)) {
		changes = append(changes, setResult(latest))
		tags = tags.With("Result", string(game.Score))
		faults = slices.DeleteFunc(faults, func(f ruling.Fault) bool { return f.Code == ruling.ResultMismatch })
	}
	if plies := game.Len(); plies != written {
		if tags.Get("PlyCount") == strconv.Itoa(written) {
			tags = tags.With("PlyCount", strconv.Itoa(plies))
		}
		faults = slices.DeleteFunc(faults, func(f ruling.Fault) bool {
			return f.Code == replay.WrongMoveNumber || f.Code == replay.BadTag && f.Text == strconv.Itoa(written)
		})
	}
	if changes == nil || slices.ContainsFunc(faults, func(f ruling.Fault) bool { return f.Severity == ruling.Error }) {
		return judged, false
	}
	mended := game.AppendPGN(nil, tags)
	again.Reset(scan.Block{Passage: text.Whole(mended)}, replay.Options{Rules: r.Start().Rules(), NullMoves: options.NullMoves, Keep: KeepAll})
	again.Next()
	judged = Judged{Verdict: again.Verdict, Mended: mended}
	judged.keepChess(again, nil)
	judged.Line, judged.Faults = line, slices.Concat(changes, faults)
	return judged, judged.Valid
}

func isWrongResult(f ruling.Fault) bool {
	return f.Code == ruling.ResultMismatch && f.Severity == ruling.Error
}

// leavesResultOpen reports whether a record calls a game unfinished in which there is no move left.
func leavesResultOpen(r *replay.Replayer) bool {
	return r.Score == record.Unfinished && r.Verdict.Outcome.Over() && len(r.Game.Position().LegalMoves()) == 0
}

// setResult closes the moves that have just been replayed with the result that their board decides.
func setResult(r *replay.Replayer) ruling.Fault {
	board, game := r.Verdict.Outcome, &r.Moves
	closing := string(game.Score)
	given := strings.Join(slices.Compact([]string{cmp.Or(r.Tags.Get("Result"), closing), closing}), " and ")
	game.Score = record.ScoreOf(board, anychess.Sides)
	game.Add(movetext.CommentAt(game.Len(), "mended: the result was "+given))
	change := ruling.Warningf(Mended, "the result is now %s, not %s, since the board decides it (%s)", game.Score, given, board.Reason)
	change.Line, change.Column = r.Line(), r.Source.Column
	return *change
}

// editMoves returns a record's text with its first bad move repaired, and what was written there
// in comments. It returns no change if there is no repair that is good enough.
func editMoves(r *replay.Replayer, fix Fix) (edited []byte, change *ruling.Fault) {
	start, _ := r.Start().Unwrap()
	if start == nil {
		return nil, nil
	}
	moves, repairs := repairsOf(r)
	if len(repairs) == 0 || fix == Certain && !repairs[0].Certain {
		return nil, nil
	}
	best, source, position := repairs[0], r.Source.Text, r.Game.PositionAt(repairs[0].At)
	first := moves[best.At]
	edited = bytes.Clone(source[:first.Start])
	passed := first.Start
	for i := range max(len(best.Removed), len(best.Inserted)) {
		note := "added"
		if i < len(best.Removed) {
			old := moves[best.At+i]
			edited, passed = append(edited, source[passed:old.Start]...), old.End
			note = "was " + text.String(source[old.Start:old.End])
		}
		if i < len(best.Inserted) {
			edited = appendInUCI(edited, position, best.Inserted[i])
		} else {
			note = strings.Replace(note, "was", "removed", 1)
		}
		edited = fmt.Appendf(edited, " {mended: %s} ", note)
	}
	change = ruling.Warningf(Mended, "%s", best.Message)
	change.Line, change.Column, change.Event, change.Text = first.Line, first.Column, best.At+1, first.Text
	return append(edited, source[passed:]...), change
}

// appendInUCI plays a legal move, and writes it in a way that is the same in every language.
func appendInUCI(dst []byte, position anychess.Position, written string) []byte {
	orthodox, _ := position.Unwrap()
	move, _ := orthodox.ParseMove(written)
	dst = orthodox.AppendUCI(append(dst, ' '), move)
	orthodox.Apply(move)
	return dst
}
