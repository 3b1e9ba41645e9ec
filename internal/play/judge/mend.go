package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/repair"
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
// It leaves the replayer's own text and verdict as they were.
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
		passage := text.Passage{Text: edited, Line: line, Column: r.Source.Column}
		again.Reset(scan.Block{Passage: passage}, r.Options())
		again.Next()
		latest = again
	}
	tags, game := latest.Tags, &latest.Moves
	faults := slices.Clone(latest.Verdict.Faults)
	// If an edit has made the result wrong, the edit is in doubt, so only a guess changes both.
	maySetResult := changes == nil || options.Fix == Likeliest
	if maySetResult && (leavesResultOpen(latest) || slices.ContainsFunc(faults, isWrongResult)) {
		changes = append(changes, setResult(latest))
		tags = tags.With("Result", string(game.Score))
		faults = slices.DeleteFunc(faults, func(f ruling.Fault) bool { return f.Code == ruling.ResultMismatch })
	}
	if count := strconv.Itoa(written); game.Len() != written && tags.Get("PlyCount") == count {
		tags = tags.With("PlyCount", strconv.Itoa(game.Len()))
		faults = slices.DeleteFunc(faults, func(f ruling.Fault) bool {
			return f.Code == replay.BadTag && f.Text == count
		})
	}
	if changes == nil || slices.ContainsFunc(faults, func(f ruling.Fault) bool { return f.Severity == ruling.Error }) {
		return judged, false
	}
	mended := game.AppendPGN(nil, tags)
	reading := replay.Options{Rules: r.Start().Rules(), NullMoves: options.NullMoves, Keep: KeepAll}
	again.Reset(scan.Block{Passage: text.Whole(mended)}, reading)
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
	const decided = "the result is now %s, not %s, since the board decides it (%s)"
	change := ruling.Warningf(Mended, decided, game.Score, given, board.Reason)
	change.Line, change.Column = r.Line(), r.Source.Column
	return *change
}

// editMoves returns a record's text with its first bad move repaired. It returns no change
// if there is no repair that is good enough.
func editMoves(r *replay.Replayer, fix Fix) (edited []byte, change *ruling.Fault) {
	moves, game, ok := writtenGame(r)
	if !ok {
		return nil, nil
	}
	best, ok := repair.Certain(game)
	if !ok && fix == Likeliest {
		if repairs := repair.Suggest(game); len(repairs) > 0 {
			best, ok = repairs[0], true
		}
	}
	if !ok {
		return nil, nil
	}
	splices := slices.Concat(moveSplices(r, moves, best), numberSplices(moves, best))
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	passed := 0
	for _, s := range splices {
		edited = fmt.Appendf(edited, "%s %s ", r.Source.Text[passed:s.start], s.text)
		passed = s.end
	}
	first := moves[best.At]
	change = ruling.Warningf(Mended, "%s", best.Message)
	change.Line, change.Column, change.Event, change.Text = first.Line, first.Column, best.At+1, first.Text
	return append(edited, r.Source.Text[passed:]...), change
}

// A splice replaces a part of a record's text.
type splice struct {
	start, end int
	text       string
}

// moveSplices makes a repair, and keeps what was written in comments. New moves are
// written in UCI, which reads the same whatever the language of the piece letters.
func moveSplices(r *replay.Replayer, moves []replay.WrittenMove, best repair.Repair) (splices []splice) {
	position := orthodoxOf(r.Game.PositionAt(best.At))
	for i := range max(len(best.Removed), len(best.Inserted)) {
		s := splice{start: moves[best.At].Start, end: moves[best.At].Start}
		note := "added"
		if i < len(best.Removed) {
			s.start, s.end = moves[best.At+i].Start, moves[best.At+i].End
			note = "removed "
			if i < len(best.Inserted) {
				note = "was "
			}
			note += text.String(r.Source.Text[s.start:s.end])
		}
		if i < len(best.Inserted) {
			move, _ := position.ParseMove(best.Inserted[i])
			s.text = position.UCI(move)
			position.Apply(move)
		}
		s.text += " {mended: " + note + "}"
		splices = append(splices, s)
	}
	return splices
}

// numberSplices keeps the move numbers in step with a repair that adds or removes moves, so that
// the repair causes no jump in them. A jump that it does not account for stays, and is reported.
func numberSplices(moves []replay.WrittenMove, best repair.Repair) (splices []splice) {
	growth := len(best.Inserted) - len(best.Removed)
	if growth == 0 {
		return nil
	}
	for i, move := range moves[best.At:] {
		s := splice{start: move.Number.Start, end: move.Number.End}
		switch ply := move.Number.Ply + growth; {
		case move.Number.Ply == 0:
		case i <= len(best.Removed):
			splices = append(splices, s)
		case !best.ClosesJump:
			s.text = strconv.Itoa((ply+1)/2) + [...]string{"...", "."}[ply&1]
			splices = append(splices, s)
		}
	}
	return splices
}
