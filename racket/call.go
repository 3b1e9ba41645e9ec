package racket

import (
	"cmp"
	"strconv"
)

// Call returns what the umpire says after the latest event, such as
// "thirty-fifteen", "advantage Lee" or "game and first set Lee, six games to four".
// The server's score comes first, except in a tiebreak, where the leader's does.
// A side with no name is called A or B.
func (m *Match) Call(names [2]string) string {
	c := caller{m, [2]string{cmp.Or(names[A], "A"), cmp.Or(names[B], "B")}}
	winner, loser := c.names[m.last.side], c.names[m.last.side.Other()]
	switch m.last.kind {
	case Let:
		return "let" + when(m.format.sport.HasSets(), ", "+ordinal(1+btoi(m.serve.faulted))+" service")
	case Fault:
		if m.serve.faulted {
			return "fault"
		}
	case Warning:
		return "warning, " + c.names[m.last.side]
	case PenaltyPoint:
		return "point penalty, " + loser + "; " + c.score()
	case PenaltyGame:
		return "game penalty, " + loser + "; " + c.score()
	case TechnicalFoul:
		return "technical foul, " + loser + "; " + c.score()
	case Retire:
		return loser + " retires; " + c.matchTo(winner)
	case Walkover:
		return "walkover; match to " + winner
	case Default:
		return loser + " is defaulted; " + c.matchTo(winner)
	}
	return c.score()
}

// A callStyle is how a sport's umpires differ from the plain "5-3" and "4-all".
type callStyle struct {
	// decidingDeuces names the deciding point by the deuce at which it comes.
	decidingDeuces map[int32]string
	// handOut is said when the serve passes to the other side.
	handOut     string
	love        bool // for 0
	numbersOnly bool // "4-4-2", with the server's number
	gamePoint   bool // "20 game point 6", on first reaching it and again at the cap
	gameBall    bool // "10-6, game ball", every time
	interval    bool // "11-6, interval"
}

// A caller puts a match into words.
type caller struct {
	*Match
	names [2]string
}

func (c caller) score() string {
	switch {
	case c.Over():
		return c.matchTo(c.names[c.winner]) + ", " + c.ScoreFor(c.winner)
	case c.last.progress >= GameWon && c.format.sport.HasSets():
		return c.afterTennisGame()
	case c.last.progress >= GameWon:
		return c.afterLongGame()
	case !c.format.sport.HasSets():
		return c.longGame()
	case c.pointsPlayed() == 0:
		return c.names[c.Server()] + " to serve"
	case c.tiebreak:
		return c.tiebreakPoints()
	}
	return c.tennisPoints()
}

func (c caller) matchTo(winner string) string {
	if c.format.sport.HasSets() {
		return "game, set and match " + winner
	}
	return "game and match " + winner
}

func (c caller) tennisPoints() string {
	words := [...]string{"owe forty", "owe thirty", "owe fifteen", "love", "fifteen", "thirty", "forty"}
	server, receiver := c.points[c.Server()], c.points[c.Server().Other()]
	switch atDeuce := c.game.atDeuce(c.points); {
	case c.DecidingPoint():
		return "deuce, " + cmp.Or(c.sport().calls.decidingDeuces[server-2], "deciding point") + ", receiver's choice"
	case atDeuce && server == receiver:
		return "deuce"
	case atDeuce:
		return "advantage " + c.names[c.points.leader()]
	case server == receiver:
		return words[server+maxOwed] + "-all"
	}
	return words[server+maxOwed] + "-" + words[receiver+maxOwed]
}

func (c caller) tiebreakPoints() string {
	leader := c.points.leader()
	ahead, behind := int(c.points[leader]), int(c.points[leader.Other()])
	if ahead == behind {
		return cardinal(ahead) + "-all" + when(c.DecidingPoint(), ", deciding point")
	}
	return cardinal(ahead) + "-" + cardinal(behind) + " " + c.names[leader]
}

func (c caller) afterTennisGame() string {
	winner := c.last.side
	if c.last.progress == GameWon {
		return "game " + c.names[winner] + ", " + c.standing(c.Games(), "game") + when(c.tiebreak, ", tiebreak")
	}
	set := c.set(c.setsPlayed() - 1)
	unit := "game"
	if set.InPoints {
		unit = "point"
	}
	return "game and " + ordinal(c.setsPlayed()) + " set " + c.names[winner] + ", " + margin(set.Score, winner, unit) +
		when(c.setsPlayed() > 1, "; "+c.standing(c.SetsWon(), "set")) + when(c.tiebreak, ", match tiebreak")
}

func (c caller) afterLongGame() string {
	winner := c.last.side
	score := appendPair(nil, c.set(c.setsPlayed()-1).Score, winner)
	return "game " + c.names[winner] + ", " + string(score) + "; " + c.standing(c.SetsWon(), "game")
}

// standing gives "two games all", or "Lee leads four games to two".
func (c caller) standing(score [2]int, unit string) string {
	if score[A] == score[B] {
		return counted(score[A], unit) + " all"
	}
	leader := Side(btoi(score[B] > score[A]))
	return c.names[leader] + " lead" + when(!c.format.doubles, "s") + " " + margin(score, leader, unit)
}

func (c caller) longGame() string {
	style, server := &c.sport().calls, c.Server()
	mine, theirs := style.spell(c.points[server]), style.spell(c.points[server.Other()])
	handOut, level := when(c.last.handOut, style.handOut+", "), mine == theirs
	switch {
	case style.numbersOnly:
		number := c.Serve().ServerNumber
		return handOut + mine + "-" + theirs + when(number > 0, "-"+strconv.Itoa(number))
	case !c.begun && c.points == tally{}:
		return c.names[server] + " to serve, love-all"
	case level:
		theirs = "all"
	}
	call, stake := mine+"-"+theirs, max(c.AtStake(A), c.AtStake(B))
	prize := when(stake == GameWon, "game") + when(stake == MatchWon, "match")
	oneShort := c.points[server]+1 == int32(c.game.target)
	switch {
	case style.gamePoint && (c.DecidingPoint() || oneShort && c.onePointFromGame(server)):
		call = mine + " " + prize + " point " + theirs
	case style.gameBall && prize != "":
		call += ", " + prize + " ball"
	case style.gameBall && level && oneShort:
		call += ", a player must win by two points"
	}
	announcement := when(!c.begun, c.names[server]+" to serve, ")
	interval := when(style.interval && c.last.due.Interval == MidGameBreak, ", interval")
	return announcement + handOut + call + interval
}

func (s *callStyle) spell(points int32) string {
	switch {
	case points < 0:
		return "minus " + itoa(-points)
	case points == 0 && s.love:
		return "love"
	}
	return itoa(points)
}
