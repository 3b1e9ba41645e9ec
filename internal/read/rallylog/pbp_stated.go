package rallylog

import (
	"slices"

	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/racket"
	"github.com/referee/referee/ruling"
)

// reasons are those that a score's closing words declare. The rest declare none.
var reasons = [...]ruling.Reason{
	scoreline.Retired: racket.Retirement, scoreline.Walkover: racket.WalkedOver, scoreline.Defaulted: racket.Defaulted, scoreline.Abandoned: "",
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

func seenBy(first racket.Side, score [2]int) [2]int {
	return [2]int{score[first], score[first.Other()]}
}
