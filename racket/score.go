package racket

import "strconv"

// A Set is a finished set, or a finished game of a sport counted in points.
type Set struct {
	// Score is what a scoreboard shows: games, or points if InPoints.
	Score [2]int
	// InPoints is set for a match tiebreak, and in the sports counted in points.
	InPoints bool
	// Tiebreak holds the points of the tiebreak that ended a set of games.
	// It is zero if there was none, or the starting score left it out.
	Tiebreak [2]int
	Winner   Side
}

// Sets returns the finished sets.
func (m *Match) Sets() []Set {
	sets := make([]Set, m.setsPlayed())
	for i := range sets {
		sets[i] = m.set(i)
	}
	return sets
}

func (m *Match) set(i int) Set {
	games, tiebreak := m.sets[i].games, m.sets[i].tiebreak
	if m.format.ruleOf(i).games == (race{}) {
		return Set{Score: tiebreak.ints(), InPoints: true, Winner: games.leader()}
	}
	return Set{Score: games.ints(), Tiebreak: tiebreak.ints(), Winner: games.leader()}
}

// SetsWon returns how many of [Match.Sets] each side has won.
func (m *Match) SetsWon() [2]int { return [2]int{int(m.setsWon[A]), int(m.setsWon[B])} }

// Games returns the games of the set in progress, in tennis and padel.
func (m *Match) Games() [2]int { return [2]int{int(m.games[A]), int(m.games[B])} }

// Points returns the number of points that each side has in the game in progress.
func (m *Match) Points() [2]int { return [2]int{int(m.points[A]), int(m.points[B])} }

// PointScore returns the points as a scoreboard shows them: "40" and "AD" in a
// game of tennis, and plain numbers elsewhere.
func (m *Match) PointScore() [2]string {
	if m.tiebreak {
		return [2]string{itoa(m.points[A]), itoa(m.points[B])}
	}
	return gameScore(m.points)
}

// InTiebreak reports whether a tiebreak of tennis or padel is being played.
func (m *Match) InTiebreak() bool { return m.tiebreak && m.format.sport.HasSets() }

// Score returns the score with A's first: the finished sets, then, unless the
// match was played out, the games and points. It reads "6-4 6-7(5) 2-1 AD-40" or
// "6-4 4-6 [10-7]" in tennis, and "21-19 5-3" in a sport counted in points.
func (m *Match) Score() string { return m.ScoreFor(A) }

// ScoreFor returns the score with one side's first.
func (m *Match) ScoreFor(first Side) string {
	text := m.appendSets(make([]byte, 0, 64), first)
	if m.ending != playedOut {
		if m.format.sport.HasSets() {
			text = append(appendPair(text, m.Games(), first), ' ')
		}
		points := m.PointScore()
		text = append(append(text, points[first]...), '-')
		text = append(append(text, points[first.Other()]...), ' ')
	}
	return string(text[:len(text)-1])
}

// appendSets writes each finished set, and a space after it.
func (m *Match) appendSets(text []byte, first Side) []byte {
	for i := range m.setsPlayed() {
		switch set := m.set(i); {
		case set.InPoints && m.format.sport.HasSets():
			text = append(appendPair(append(text, '['), set.Score, first), ']')
		case set.Tiebreak != [2]int{}:
			text = append(appendPair(text, set.Score, first), '(')
			text = append(strconv.AppendInt(text, int64(set.Tiebreak[set.Winner.Other()]), 10), ')')
		default:
			text = appendPair(text, set.Score, first)
		}
		text = append(text, ' ')
	}
	return text
}

func appendPair(text []byte, pair [2]int, first Side) []byte {
	text = append(strconv.AppendInt(text, int64(pair[first]), 10), '-')
	return strconv.AppendInt(text, int64(pair[first.Other()]), 10)
}
