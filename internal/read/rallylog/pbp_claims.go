package rallylog

import (
	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// What a pbp row claims, in the order in which the claims are weighed.
const (
	winnerClaim = iota
	scoreClaim
	pbpClaims
)

func (r *pbpRow) agrees(claim int, match *racket.Match) bool {
	winner, over := match.Winner()
	switch {
	case claim == winnerClaim && r.winner == blank:
		return true
	case claim == winnerClaim && over:
		return r.winner == named(winner)
	case claim == winnerClaim:
		return r.winner != unreadable && (r.score.Ending != scoreline.NoEnding || r.score.unreadable)
	case r.score.unreadable:
		return false
	case len(r.score.Parts) == 0:
		return true
	case r.winner == blank:
		return r.score.fits(match, racket.A) || r.score.fits(match, racket.B)
	}
	return r.score.fits(match, r.winner.side())
}

func (r *pbpRow) explain(claim int, match *racket.Match) ruling.Fault {
	var fault *ruling.Fault
	winner, over := match.Winner()
	column := r.columns.winner
	switch {
	case claim == winnerClaim && r.winner == unreadable:
		fault = ruling.Errorf(ruling.BadRecord, "the winner must be 1 or 2, not %q", r.Cell(column))
	case claim == winnerClaim && over:
		fault = ruling.Errorf(ruling.ResultMismatch, "the row names %s as the winner, but the rallies give the match to %s, %s",
			r.name(r.winner.side()), r.name(winner), match.ScoreFor(winner))
	case claim == winnerClaim:
		fault = ruling.Errorf(ruling.ResultMismatch, "the row names %s as the winner, with no retirement, but the match is unfinished at %s",
			r.name(r.winner.side()), match.Score())
	case r.score.unreadable:
		column = r.columns.score
		fault = ruling.Errorf(ruling.BadRecord, "expected a score such as 6-4 7-6(5) or 6-4 2-1 RET, but found %q", r.Cell(column))
	default:
		column = r.columns.score
		if r.winner != blank {
			winner = r.winner.side()
		}
		fault = ruling.Errorf(ScoreMismatch, "the rallies give %s, with the score of %s first, but the row has %s",
			match.ScoreFor(winner), r.name(winner), r.Cell(column))
	}
	fault.State = match.Score()
	return *r.At(column, fault)
}
