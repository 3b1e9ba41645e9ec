package rallylog

import (
	"slices"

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

// agrees reports whether a claim is true of the match at the end of the row's points, or is not made.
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
		fault = ruling.Errorf(ruling.ResultMismatch,
			"the row names %s as the winner, but the rallies give the match to %s, %s",
			r.name(r.winner.side()), r.name(winner), match.ScoreFor(winner))
	case claim == winnerClaim:
		fault = ruling.Errorf(ruling.ResultMismatch,
			"the row names %s as the winner, with no retirement, but the match is unfinished at %s",
			r.name(r.winner.side()), match.Score())
	case r.score.unreadable:
		column = r.columns.score
		fault = ruling.Errorf(ruling.BadRecord,
			"expected a score such as 6-4 7-6(5) or 6-4 2-1 RET, but found %q", r.Cell(column))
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

// A statedScore is the score column of a pbp row, with the winner's first.
type statedScore struct {
	scoreline.Line
	unreadable bool
}

func readScore(text []byte) statedScore {
	if isMissing(text) {
		return statedScore{}
	}
	line := scoreline.Read(string(text))
	return statedScore{line, slices.ContainsFunc(line.Parts, func(part scoreline.Part) bool { return !part.IsPair })}
}

// needsFiveSets reports whether the score is too long for a best of three.
func (s *statedScore) needsFiveSets() bool {
	var won [2]int
	for _, set := range s.Parts {
		if won[0] == 2 || won[1] == 2 {
			return true
		}
		if set.Score[0] > set.Score[1] {
			won[0]++
		} else {
			won[1]++
		}
	}
	return false
}

// fits reports whether this is the match's score, with one side's first.
func (s *statedScore) fits(match *racket.Match, first racket.Side) bool {
	if partsFit(s.Parts, match, first) {
		return true
	}
	other, ok := s.WithMatchTiebreak()
	return ok && partsFit(other.Parts, match, first)
}

// partsFit allows the games of an unfinished set to be given or left out.
func partsFit(parts []scoreline.Part, match *racket.Match, first racket.Side) bool {
	sets := match.Sets()
	if len(parts) == len(sets)+1 && !match.Over() {
		last := parts[len(sets)].Score
		if last != seenBy(first, match.Games()) && (!match.InTiebreak() || last != seenBy(first, match.Points())) {
			return false
		}
		parts = parts[:len(sets)]
	}
	return slices.EqualFunc(parts, sets, func(part scoreline.Part, set racket.Set) bool {
		score, tiebreak := set.Score, set.Tiebreak
		if set.InPoints && total(part.Score) == 1 { // a match tiebreak, as "1-0(7)"
			score, tiebreak = raised([2]int{}, set.Winner, true), set.Score
		}
		return part.Score == seenBy(first, score) &&
			(!part.Tiebreak.Given || tiebreak != [2]int{} && part.Tiebreak.Lost == tiebreak[set.Winner.Other()])
	})
}
