package rallylog

import "github.com/referee/referee/racket"

// These functions make up points that a log has lost, to bring a match to a later score.

// givePoint plays rallies for a side until one scores.
func givePoint(m *racket.Match, side racket.Side) racket.Progress {
	for !m.Over() {
		if progress := m.Rally(side); progress != racket.NothingWon {
			return progress
		}
	}
	return racket.MatchWon
}

// giveUntil gives a side points until it has won at least that much.
func giveUntil(m *racket.Match, side racket.Side, goal racket.Progress) racket.Progress {
	for {
		if progress := givePoint(m, side); progress >= goal {
			return progress
		}
	}
}

func giveSet(m *racket.Match, side racket.Side) {
	for set := setsPlayed(m); !m.Over() && setsPlayed(m) == set; {
		givePoint(m, side)
	}
}

func giveGames(m *racket.Match, goal [2]int) {
	raise(m.Games(), goal, func(side racket.Side) bool { return giveUntil(m, side, racket.GameWon) == racket.GameWon })
}

// raise brings a count up to goal, the lower side first, for as long as step
// reports that the contest goes on.
func raise(now, goal [2]int, step func(racket.Side) bool) {
	for now[racket.A] < goal[racket.A] || now[racket.B] < goal[racket.B] {
		side := racket.A
		if now[racket.A] >= goal[racket.A] || now[racket.B] < min(now[racket.A], goal[racket.B]) {
			side = racket.B
		}
		now[side]++
		if !step(side) {
			return
		}
	}
}

// earlierGames counts the games of the finished sets. A set counted in points is one.
func earlierGames(m *racket.Match) (games int) {
	for _, set := range m.Sets() {
		if set.InPoints {
			games++
		} else {
			games += total(set.Score)
		}
	}
	return games
}

func gamesPlayed(m *racket.Match) int { return earlierGames(m) + total(m.Games()) }

func setsPlayed(m *racket.Match) int { return total(m.SetsWon()) }

func total(score [2]int) int { return score[racket.A] + score[racket.B] }
