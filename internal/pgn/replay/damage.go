package replay

import (
	"bytes"
	"strconv"
	"unicode"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/ruling"
)

// This file looks for signs that a record has lost play, though its moves are legal.

// checkMoveNumber warns where the main line's numbers jump, and then follows the new
// numbering. A game from a FEN may start at any number. Programs often misnumber a
// variation or a "12...", so those are checked only when strict. A number with
// no dot is always checked, since it may be a garbled move.
func (r *Replayer) checkMoveNumber() {
	written, due := r.scanner.Token.N, r.position().MoveNumber()
	if written == due && r.numberLead == 0 {
		r.openComment = span{}
		return
	}
	expected, dotless := due+r.numberLead, unicode.IsDigit(rune(r.block.Text[r.scanner.Token.End-1]))
	resumes := r.position().Turn() == chess.Black && bytes.HasSuffix(r.scanner.Text(), []byte(".."))
	first := r.game.Plies() == 0 && !r.from.IsUsualStart()
	setsCount := len(r.variations) == 0 && (first || !dotless && !resumes)
	if setsCount {
		r.numberLead = written - due
	}
	switch {
	case written == due, written == expected && !r.options.Strict:
		r.openComment = span{}
	case r.openComment.end > 0:
		r.warnOfOpenComment()
	case setsCount && !first && written != expected:
		jump := ruling.Warningf(WrongMoveNumber, describeJump(written, expected), written, expected)
		jump.State, jump.Event = r.position().FEN(), r.game.Plies()+1
		r.report(*jump, r.token())
		r.keepDamage(jump)
	case r.options.Strict, dotless && !first:
		wrong := ruling.Warningf(WrongMoveNumber, "this is move %d, not %d", due, written)
		r.reportHere(*wrong)
		if dotless && !first && len(r.variations) == 0 {
			r.keepDamage(wrong)
		}
	}
}

func describeJump(written, expected int) (format string) {
	switch {
	case written > expected:
		return "the move numbers jump to %d where %d is due, so moves may be missing"
	case written == 1:
		return "the move numbers start again at %d where %d is due, so two games may be joined here"
	default:
		return "the move numbers go back to %d where %d is due"
	}
}

func (r *Replayer) warnOfOpenComment() {
	if start := r.openComment.start; r.openComment.end > 0 {
		const unclosed = "this comment holds a second {, so it may lack its } and have swallowed moves"
		r.warn(span{start, start + 1}, ruling.Syntax, unclosed)
	}
	r.openComment = span{}
}

// noteComment remembers the comments that checkWhole needs: the first after the result, and the last after a semicolon.
func (r *Replayer) noteComment() {
	switch {
	case r.closing.end > 0 && r.postscript.end == 0:
		r.postscript = r.token()
	case r.closing.end == 0 && r.scanner.Text()[0] == ';':
		r.lineComment = r.token()
	}
}

// checkWhole warns once if a record with no error seems not to hold all of its game.
func (r *Replayer) checkWhole() {
	end := r.closing.start
	if r.closing.end == 0 {
		end = r.scanner.Offset()
	}
	for end > r.start && r.block.Text[end-1] <= ' ' {
		end--
	}
	switch moves := (span{r.start, end}); {
	case r.endsInSwallowedMoves(moves):
		at := span{r.lineComment.start, r.lineComment.start + 1}
		r.warn(at, ruling.Syntax, "a semicolon starts a comment, and this one seems to hold the rest of the game")
	case r.closing.end == 0 && r.stopsEarly(moves):
		fault := ruling.Warningf(CutShort, "the game stops with no closing result, so it seems to be cut short")
		if r.game.Plies() == 0 {
			fault.Message = "the record stops with no moves and no closing result, so it seems to be cut short"
		} else if r.tags.score.Outcome(anychess.Sides).Over() {
			r.keepDamage(fault)
		}
		fault.State = r.game.Position().FEN()
		r.report(*fault, span{end, end})
	default:
		r.checkPlyCount()
		r.checkClosingComment(r.commentEnding(moves))
		r.checkClosingComment(r.postscript)
	}
}

// endsInSwallowedMoves reports whether a semicolon that was meant as punctuation has made a comment of the last moves.
// The signs are moves in that comment, and either a second semicolon there or no result after it.
func (r *Replayer) endsInSwallowedMoves(moves span) bool {
	if r.lineComment.end < moves.end || r.lineComment.end == 0 {
		return false
	}
	comment := r.raw(r.lineComment)[len(";"):]
	return r.scanner.HoldsMoves(comment) && (r.closing.end == 0 || bytes.IndexByte(comment, ';') >= 0)
}

var closingNumber = lazy.Regexp(`\s\d+\.+$`)

// stopsEarly reports whether a record with no closing result seems to be cut short. Moves with
// no Result tag need no closing result, and nothing can be missing once no move is possible.
func (r *Replayer) stopsEarly(moves span) bool {
	const longestNumber = 12
	switch {
	case r.Verdict.Outcome.Over() && !r.game.IsDrawnDespiteMoves():
		return false
	case closingNumber().Match(r.block.Text[max(moves.start, moves.end-longestNumber):moves.end]):
		return true
	case r.options.Given != nil && (r.tags.result.end == 0 || r.isGiven(r.tags.result)):
		return false
	default:
		return r.tags.result.end > 0 || r.tags.present && r.tags.fen.end == 0 && r.game.Plies() == 0
	}
}

func (r *Replayer) checkPlyCount() {
	if r.tags.plyCount.end == 0 {
		return
	}
	count, err := strconv.Atoi(string(r.raw(r.tags.plyCount)))
	if err == nil && count != r.game.Plies() {
		r.warn(r.tags.plyCount, BadTag, "the PlyCount tag says %d, but the game has %d", count, r.game.Plies())
	}
}

// checkJoinedTag warns of a tag that was cut off, and runs into the start of another game.
func (r *Replayer) checkJoinedTag(token *scan.Token) {
	if token.Irregular && bytes.Contains(token.Value, []byte(`[Event "`)) {
		r.warn(r.token(), CutShort, "this tag runs into the start of another game, so a game seems to be cut short")
	}
}
