package replay

import (
	"bytes"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/ruling"
)

// readMoves reads from a token to the End or the first error, and returns the kind at which it stopped.
func (r *Replayer) readMoves(kind scan.Kind) scan.Kind {
	r.noteDraw()
	forfeited := r.tags.score.IsForfeit()
	for ; kind != scan.End; kind = r.scanner.Next() {
		if forfeited && r.scanner.RereadAsResult(bytes.TrimSpace(r.raw(r.tags.result)), r.tags.score) {
			kind = scan.Result
		}
		if !r.read(kind) {
			r.warnOfOpenComment()
			return scan.Unreadable
		}
		if kind == scan.Result || r.options.Strict || r.options.Slow {
			continue
		}
		if !r.playPlainLines() {
			return scan.Unreadable
		}
		if !forfeited && r.closePlainly() {
			break
		}
	}
	r.checkVariationsClosed()
	r.warnOfOpenComment()
	return scan.End
}

// closePlainly reads to the End if the moves close with the very result that the Result tag gives.
func (r *Replayer) closePlainly() bool {
	start, ok := r.scanner.PlainEnd(r.tags.score)
	if ok {
		r.Score, r.closing = r.tags.score, span{start, start + len(r.tags.score)}
	}
	return ok
}

// playPlainLines plays legal moves in standard SAN, in and out of variations. It stops at the first token
// that could need a fault or warning, which read then handles. It reports false after an error.
func (r *Replayer) playPlainLines() bool {
	for r.openComment.end == 0 && r.playPlainMoves() {
		switch r.scanner.PlainBracket() {
		case scan.Open:
			if !r.openVariation() {
				return false
			}
		case scan.Close:
			r.closeVariation()
		default:
			return true
		}
	}
	return true
}

// playPlainMoves plays on in the current line. It reports false if that line needs read for every token.
func (r *Replayer) playPlainMoves() bool {
	line, isMain := r.line(), len(r.variations) == 0
	if isMain && r.drawnAt.Status == ruling.Draw || r.scanner.Moves() > MaxPlies-scan.MaxRun || r.isAbandoned() {
		return false
	}
	moves := r.scanner.PlainMoves(line.NextPly() + 2*r.numberLead)
	played := line.PushAll(moves)
	if played < len(moves) {
		r.scanner.Unread(played)
	}
	if r.options.Keep != KeepNothing {
		r.keepPlainMoves(line, played)
	}
	if isMain && played > 0 {
		r.noteDraw()
	}
	return true
}

func (r *Replayer) noteDraw() {
	if r.game.IsDrawnDespiteMoves() {
		r.drawnAt = r.game.Outcome()
	}
}

// read takes in one token, and reports false after an error.
func (r *Replayer) read(kind scan.Kind) bool {
	token := &r.scanner.Token
	switch {
	case kind == scan.Comment, kind == scan.Stray:
		r.readProse(kind)
	case kind == scan.UnclosedComment:
		r.report(*ruling.Errorf(ruling.Syntax, "this comment is never closed"), span{token.Start, token.Start + 1})
		return false
	case kind == scan.AfterResult:
		r.report(*ruling.Errorf(ruling.Syntax, "moves follow the result, which ends the game"), r.closing)
		return false
	case kind == scan.Open:
		return r.openVariation()
	case kind == scan.Close:
		r.closeVariation()
	case kind == scan.Result && !r.scanner.InVariation():
		r.close(token)
		r.checkSpelling()
		return r.checkVariationsClosed()
	case kind == scan.Move && r.line().Plies() >= MaxPlies:
		r.reportHere(*ruling.Errorf(ruling.LimitExceeded, "the line is longer than the limit of %d plies", MaxPlies))
		return false
	case len(r.variations) > 0:
		r.readInVariation(kind)
	case kind == scan.Move:
		return r.playMain(token.SAN)
	case kind == scan.Unreadable:
		r.reportHere(r.unreadable())
		return false
	default:
		r.readAnnotation(kind)
	}
	return true
}

func (r *Replayer) playMain(san chess.SAN) bool {
	if san.IsNull() && r.options.NullMoves {
		return r.passInMainLine()
	}
	move, err := r.game.Position().Resolve(san)
	if err != nil {
		r.reportHere(r.withHint(r.allowForSite(ruling.FaultOf(err))))
		return false
	}
	if r.drawnAt.Over() && !r.playedOn {
		r.playedOn = true
		const message = "play goes on after the game is drawn under today's laws (%s)"
		r.reportHere(*ruling.Warningf(ruling.GameOver, message, r.drawnAt.Reason))
	}
	r.accept(move)
	r.game.Push(move)
	if !r.drawnAt.Over() {
		r.noteDraw()
	}
	return true
}

func (r *Replayer) passInMainLine() bool {
	passed, ok := anychess.Pass(r.game)
	if !ok {
		r.reportHere(*ruling.Errorf(chess.NullMove, "a side that is in check cannot pass"))
		return false
	}
	r.keepMove(chess.Move{})
	r.game, r.Game = passed, passed
	return true
}

// accept is told of each legal move before it is played.
func (r *Replayer) accept(move chess.Move) {
	if r.options.Strict {
		r.checkMoveSpelling(move)
	}
	r.keepMove(move)
}

// readAnnotation takes in a move number, a NAG or filler.
func (r *Replayer) readAnnotation(kind scan.Kind) {
	r.checkSpelling()
	switch kind {
	case scan.Number:
		r.checkMoveNumber()
	case scan.NAG:
		r.keepNote(movetext.Note{Kind: movetext.NAG, NAG: uint8(r.scanner.Token.N)})
	}
}

func (r *Replayer) readProse(kind scan.Kind) {
	r.checkSpelling()
	if kind == scan.Comment && r.scanner.Token.Irregular {
		r.warnOfOpenComment()
		r.openComment = r.token()
	}
	if kind == scan.Comment && len(r.variations) == 0 {
		r.noteComment()
	}
	if kind == scan.Stray {
		r.report(*ruling.Warningf(StrayText, "this text is outside any game"), r.token())
	}
	r.keepComment(r.scanner.Token.Value)
}
