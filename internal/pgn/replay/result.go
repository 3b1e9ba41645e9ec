package replay

import (
	"bytes"
	"cmp"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// conclude sets what the record says of the end, and holds it to the board.
func (r *Replayer) conclude() {
	v := &r.Verdict
	playedToTheEnd := v.Valid
	var given record.Score
	if r.options.Given != nil {
		given = r.options.Given.Score
	}
	if r.Score == r.tags.score && r.Score != "" && given == "" && !r.Score.IsForfeit() && v.Outcome.Status == ruling.Playing {
		r.scoreAt = r.closing // as in most games, there is nothing to hold together
		if !r.options.FaultsOnly || len(v.Faults) > 0 {
			v.Declared = r.declared(r.Score)
		}
		return
	}
	tagged := r.resultTag()
	if r.Score == "" && given != record.Unfinished {
		r.Score, r.closing = given, span{r.start, r.start}
	} else if tagged == "" && given != "" {
		tagged, r.tags.result = given, span{r.start, r.start}
	}
	if isFinal(given) && isFinal(tagged) && tagged == r.Score && asPlayed(tagged) != given {
		r.warn(r.closing, ruling.ResultMismatch, "the game ends in %s, but its record says %s", r.Score, given)
	}
	score, at := r.Score, r.closing
	agree := tagged == score || tagged.Standard() == score.Standard() || tagged.IsForfeit() && asPlayed(tagged) == score
	if score == "" || score == record.Unfinished && tagged != "" || agree && tagged.IsForfeit() {
		score, at = tagged, r.tags.result
	}
	switch {
	case playedToTheEnd && r.contradicts(score, at):
	case playedToTheEnd && r.contradicts(tagged, r.tags.result):
	case tagged != "" && r.Score != "" && !agree:
		r.warn(r.closing, ruling.ResultMismatch, "the game ends in %s, but its Result tag says %s", r.Score, tagged)
	}
	if score.IsForfeit() && r.tags.result.end == 0 && r.mayKeep(KeepPlay) {
		r.Tags = r.Tags.With("Result", string(score)) // the standard's closing results cannot say it
	}
	r.Score, r.scoreAt, v.Declared = score.Standard(), at, r.declared(score)
}

func isFinal(score record.Score) bool { return score.Outcome(anychess.Sides).Over() }

// asPlayed gives a forfeit the score of a game that was played to the same end.
func asPlayed(score record.Score) record.Score {
	return record.ScoreOf(score.Outcome(anychess.Sides), anychess.Sides)
}

func (r *Replayer) resultTag() record.Score {
	if r.tags.score == "" && len(bytes.Trim(r.raw(r.tags.result), "? ")) > 0 {
		r.warn(r.tags.result, BadTag, "the Result tag is %q, not 1-0, 0-1, 1/2-1/2 or *", r.quote(r.tags.result))
	}
	return r.tags.score
}

// contradicts reports a score that the board rules out.
func (r *Replayer) contradicts(score record.Score, at span) bool {
	board := &r.Verdict.Outcome
	if !board.Over() || !isFinal(score) || score.Outcome(anychess.Sides).Winner == board.Winner {
		return false
	}
	var fault *ruling.Fault
	winner := map[ruling.Side]string{ruling.White: "White", ruling.Black: "Black"}[board.Winner]
	switch position := r.game.Position(); {
	case board.Reason == chess.Checkmate:
		fault = ruling.Errorf(ruling.ResultMismatch, "the result is %s, but %s has given checkmate", score, winner)
		fault.Squares = []string{position.Pieces(position.Turn(), chess.King).First().String()}
	case winner != "":
		fault = ruling.Errorf(ruling.ResultMismatch, "the result is %s, but %s has won (%s)", score, winner, board.Reason)
	case board.Reason == chess.Stalemate:
		fault = ruling.Errorf(ruling.ResultMismatch, "the result is %s, but the game ends in stalemate", score)
	case board.Reason == variant.GoalReached:
		const message = "the result is %s, but both kings have reached the eighth rank, which is a draw"
		fault = ruling.Errorf(ruling.ResultMismatch, message, score)
	default:
		const message = "the result is %s, but the game is drawn under today's laws (%s)"
		fault = ruling.Warningf(ruling.ResultMismatch, message, score, board.Reason)
	}
	fault.State = r.game.Position().FEN()
	r.report(*fault, at)
	return true
}

// ReportAtResult adds a fault to the current record, placed at its result, or at its end if it has none.
func (r *Replayer) ReportAtResult(fault ruling.Fault) {
	at := r.scoreAt
	if at.start == at.end {
		end := r.start + len(bytes.TrimRight(r.Source.Text, " \t\r\n"))
		at = span{end, end}
	}
	r.report(fault, at)
}

// declared returns the end that a score stands for. If neither the board nor a tag gives its reason,
// a win is taken for a resignation, and a draw for a claim if one could be made.
func (r *Replayer) declared(score record.Score) ruling.Outcome {
	claimed, board := score.Outcome(anychess.Sides), r.Verdict.Outcome
	if !claimed.Over() {
		return ruling.Outcome{}
	}
	if board.Over() && board.Winner == claimed.Winner {
		return board
	}
	termination := r.raw(r.tags.termination)
	isNormal := len(termination) == 0 || bytes.EqualFold(termination, []byte("normal"))
	if !isNormal {
		claimed.Reason = cmp.Or(record.ReasonIn(termination, r.raw(r.tags.white), r.raw(r.tags.black)), claimed.Reason)
	}
	if details := r.raw(r.tags.details); len(details) > 0 && claimed.Reason == "" {
		claimed.Reason = record.ReasonIn(details)
	}
	switch {
	case !isNormal || claimed.Reason != "" || !r.Verdict.Valid:
	case claimed.Status == ruling.Won:
		claimed.Reason = ruling.Resignation
	case r.Game != nil:
		if claims := r.Game.Claims(); len(claims) > 0 {
			claimed.Reason = claims[0]
		}
	}
	return claimed
}
