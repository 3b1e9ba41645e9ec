package racket

import (
	"cmp"
	"strings"

	"github.com/referee/referee/internal/scoreline"
	"github.com/referee/referee/ruling"
)

// reach plays up to the score of one set, and returns how many parts of the written score it used. Since it gets
// there by playing, it cannot accept a score that the rules do not allow.
func (m *Match) reach(parts []scoreline.Part) (used int, fault *ruling.Fault) {
	if m.Over() {
		return 0, unreachable("a match that is the best of %d is over before %s", m.format.bestOf, parts[0].Text)
	}
	part, sets := parts[0], m.setsPlayed()
	used = 1
	switch {
	case !m.format.sport.HasSets():
		fault = m.reachLongGame(part)
	case m.tiebreak && !part.Tiebreak.Given && (part.Text != "0-0" || len(parts) == 1):
		fault = m.reachPoints(part)
	default:
		fault = m.reachGames(part)
		if fault == nil && m.setsPlayed() == sets && len(parts) == 2 && (m.tiebreak || !looksLikeGames(parts[1])) {
			used, fault = 2, m.reachUnfinishedGame(parts[1])
		}
	}
	if fault == nil && m.setsPlayed() == sets && used < len(parts) {
		fault = unreachable("%s is not finished, yet more follows", part.Text)
	}
	return used, fault
}

// looksLikeGames reports whether a part of a score is the games of a set, such as 6-4, and not points, even mistyped
// ones.
func looksLikeGames(part scoreline.Part) bool {
	most := max(part.Score[A], part.Score[B])
	return part.IsPair && 0 < most && most < 15
}

func (m *Match) reachGames(part scoreline.Part) *ruling.Fault {
	fault := m.reachSet(part)
	if _, isPoints := parseGameScore(part.Text); fault != nil && isPoints {
		fault.Message += `; points come after the games, as in "0-0 ` + part.Text + `"`
	}
	return fault
}

// reachSet plays up to the games of a set. It also takes a match tiebreak that is written as a set, "1-0(7)".
func (m *Match) reachSet(part scoreline.Part) *ruling.Fault {
	switch {
	case !part.IsPair:
		return malformed(part.Text, "games such as 6-4 or 7-6(5)")
	case part.Bracketed:
		return unreachable("under %s no match tiebreak comes here, so %s cannot be one", m.format.Code(), part.Text)
	}
	set, stated := &m.sets[m.setsPlayed()], part.Tiebreak
	hadTiebreak := false
	reached := climb(tally{}, tallyOf(part.Score), func(side Side) bool {
		hadTiebreak = m.tiebreak
		if m.tiebreak && stated.Given {
			m.levelAt(side, int32(stated.Lost))
		}
		return !m.Over() && hadTiebreak == m.tiebreak && m.awardGame(side) == GameWon
	})
	won, lost := max(set.tiebreak[A], set.tiebreak[B]), min(set.tiebreak[A], set.tiebreak[B])
	switch {
	case !reached:
		return unreachable("no set of %s reaches %s", m.format.Code(), part.Text)
	case stated.Given && (!hadTiebreak || int(lost) != stated.Lost ||
		stated.BothGiven && int(won) != stated.Won || set.games != tallyOf(part.Score)):
		return unreachable("no tiebreak of %s ends a set at %s", m.format.Code(), part.Text)
	case !stated.Given:
		set.tiebreak = tally{}
	}
	return nil
}

// levelAt gives the loser of a tiebreak its points, and the winner as many.
func (m *Match) levelAt(winner Side, points int32) {
	goal := tally{points, points}
	goal[winner] = max(points, m.points[winner])
	climb(m.points, goal, m.awardGoesOn)
}

func (m *Match) awardGoesOn(side Side) bool { return m.award(side) == PointWon }

func (m *Match) reachUnfinishedGame(part scoreline.Part) *ruling.Fault {
	games, sets := m.games, m.setsPlayed()
	fault := m.reachPoints(part)
	if fault == nil && (m.games != games || m.setsPlayed() > sets) {
		return unreachable("under %s, %s is a finished game, which belongs in the score of its set", m.format.Code(),
			part.Text)
	}
	return fault
}

func (m *Match) reachPoints(part scoreline.Part) *ruling.Fault {
	points, ok := tallyOf(part.Score), part.IsPair && !part.Tiebreak.Given
	example := "points such as 5-3"
	if !m.tiebreak {
		points, ok = parseGameScore(part.Text)
		example = "points such as 30-15 or AD-40"
	}
	start := m.format.handicap
	switch {
	case !ok:
		return malformed(part.Text, example)
	case points[A] < start[A] || points[B] < start[B]:
		return unreachable("under %s a game starts above %s", m.format, part.Text)
	case !climb(start, points, m.awardGoesOn):
		return unreachable("under %s the game is over before %s", m.format.Code(), part.Text)
	}
	return nil
}

// reachLongGame reaches a score in a sport counted in points.
func (m *Match) reachLongGame(part scoreline.Part) *ruling.Fault {
	serverNumber := ""
	endsInServer := strings.HasSuffix(part.Text, "-1") || strings.HasSuffix(part.Text, "-2")
	if last := len(part.Text) - 2; m.hasTwoServers() && !part.IsPair && endsInServer {
		part.Score, part.IsPair = scoreline.ReadPair(part.Text[:last])
		serverNumber = part.Text[last+1:]
	}
	if fault := m.reachPoints(part); fault != nil || m.Over() {
		return fault
	}
	if m.begun && !m.sport().order.rotates() {
		a, b, start := m.points[A], m.points[B], m.format.handicap
		aScoredLast := a > start[A] && (b == start[B] || !m.game.won(b, a-1))
		if m.onlyServerScores() || aScoredLast {
			m.setServer(Player{Side: A})
		}
		m.serve.chosen = AnyCourt
		serverNumber = cmp.Or(serverNumber, "1")
	}
	if m.hasTwoServers() && serverNumber != "" {
		m.serve.secondServer = serverNumber == "2"
	}
	return nil
}

// climb raises a score to goal one step at a time, and keeps it level for as long as it can. The function raise
// scores one step, and reports whether play goes on. climb reports whether play lasted until the goal.
func climb(now, goal tally, raise func(Side) bool) bool {
	for now != goal && now[A] <= goal[A] && now[B] <= goal[B] {
		side := goal.leader()
		if now[side] == goal[side] || now[side] > now[side.Other()] && now[side.Other()] < goal[side.Other()] {
			side = side.Other()
		}
		now[side]++
		if !raise(side) {
			break
		}
	}
	return now == goal
}

func tallyOf(pair [2]int) tally { return tally{int32(pair[A]), int32(pair[B])} }

// parseGameScore reads the points of an unfinished game of tennis. 40-40 is the first deuce.
func parseGameScore(text string) (tally, bool) {
	switch strings.ToUpper(text) {
	case "AD-40":
		return tally{4, 3}, true
	case "40-AD":
		return tally{3, 4}, true
	}
	pair, isPair := scoreline.ReadPair(text)
	a, okA := tennisPoints(itoa(int32(pair[A])))
	b, okB := tennisPoints(itoa(int32(pair[B])))
	return tally{int32(a), int32(b)}, isPair && okA && okB
}

func malformed(part, expected string) *ruling.Fault {
	return ruling.Errorf(ruling.BadPosition, "expected %s, found %q", expected, part)
}

func unreachable(format string, args ...any) *ruling.Fault {
	return ruling.Errorf(ruling.UnreachablePosition, format, args...)
}
