package racket

import "github.com/referee/referee/ruling"

// Progress is the largest unit that a rally has won, or would win: a point, a game, a set or the match.
type Progress uint8

// The steps of progress, in order. A sport counted in points has no SetWon.
const (
	NothingWon Progress = iota // a let, or a side-out
	PointWon
	GameWon
	SetWon
	MatchWon
)

// A Match is the state of play. Copying it is safe, and matches compare with ==.
// The zero Match is not valid: use [NewMatch] or [MatchFrom].
type Match struct {
	points tally
	// game says how the game in progress is won. tiebreak is set if that game also decides the set, as every game
	// does in a sport counted in points.
	game     race
	tiebreak bool
	begun    bool // whether a point of this game has been played for
	// pastHalfway keeps a game from having its interval twice.
	pastHalfway bool
	last        effect
	serve       service

	games   tally
	setsWon [2]uint8
	sets    [maxSets]finishedSet

	endsSwapped bool
	ballGames   uint16 // games left until the balls change
	ending      ending
	winner      Side
	format      Format
}

// An effect records what the latest event did. The umpire's call and what is due are made from it.
type effect struct {
	progress Progress
	side     Side
	kind     Kind
	handOut  bool // the serve passed to the other side
	due      Due
}

type finishedSet struct{ games, tiebreak tally }

type ending uint8

const (
	notEnded ending = iota
	playedOut
	byRetirement
	byWalkover
	byDefault
)

var reasons = [...]ruling.Reason{
	playedOut: Completed, byRetirement: Retirement, byWalkover: WalkedOver, byDefault: Defaulted,
}

// NewMatch returns a match in which A is about to serve the first rally.
func NewMatch(format Format) Match {
	m := Match{format: format, ballGames: format.balls[0]}
	m.beginGame()
	m.openServe(A)
	return m
}

// Format returns the rules of the match.
func (m *Match) Format() Format { return m.format }

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.ending != notEnded }

// Winner returns the side that has won the match, if one has.
func (m *Match) Winner() (Side, bool) { return m.winner, m.Over() }

// Outcome returns how the match stands.
func (m *Match) Outcome() ruling.Outcome {
	if !m.Over() {
		return ruling.InPlay()
	}
	return ruling.WonBy(m.winner.Ruling(), reasons[m.ending])
}

// Rally scores a rally, and returns what it won. It allocates nothing, and
// does nothing once the match is over.
func (m *Match) Rally(winner Side) Progress {
	if m.Over() {
		return NothingWon
	}
	winner &= 1
	m.last, m.begun = effect{side: winner}, true
	m.serve.faulted = false
	if !m.tiebreak { // most rallies are of an ordinary game, in which the serve stays put
		m.last.progress = m.point(winner)
		return m.last.progress
	}
	if m.onlyServerScores() && winner != m.serve.side {
		m.loseServe()
		return NothingWon
	}
	m.last.progress = m.point(winner)
	if m.last.progress == PointWon {
		m.serveAfterRally(winner)
	}
	return m.last.progress
}

func (m *Match) onlyServerScores() bool { return m.sport().sideOut && !m.rule().rally }

// point adds a point. If the game goes on, who serves next is left to the caller.
func (m *Match) point(winner Side) Progress {
	m.points[winner&1]++
	if m.game.won(m.points[winner&1], m.points[winner.Other()&1]) {
		return m.winGame(winner)
	}
	if m.tiebreak {
		m.promptWithinGame(winner)
	}
	return PointWon
}

func (m *Match) winGame(winner Side) Progress {
	progress := GameWon
	m.games[winner]++
	games := m.games.total()
	setOver := m.tiebreak || m.rule().games.won(m.games[winner], m.games[winner.Other()])
	if setOver {
		progress = m.winSet(winner)
	}
	if progress == MatchWon {
		m.points, m.tiebreak = tally{}, false
		return progress
	}
	m.beginGame()
	m.serveAfterGame(winner)
	m.promptAfterGame(games, setOver)
	return progress
}

func (m *Match) winSet(winner Side) Progress {
	set := &m.sets[m.setsPlayed()]
	set.games, m.games = m.games, tally{}
	if m.tiebreak {
		set.tiebreak = m.points
	}
	m.setsWon[winner]++
	switch {
	case m.setsWon[winner] > m.format.bestOf/2:
		m.ending, m.winner = playedOut, winner
		return MatchWon
	case m.format.sport.HasSets():
		return SetWon
	}
	return GameWon
}

// beginGame settles what the next game is played to.
func (m *Match) beginGame() {
	rule := m.rule()
	at := int32(rule.tiebreakAt)
	m.points, m.begun, m.pastHalfway = m.format.handicap, false, false
	m.tiebreak = rule.tiebreak.target > 0 && m.games == tally{at, at}
	switch {
	case m.tiebreak:
		m.game = rule.tiebreak
		if m.game.cap == 0 && m.format.pointCap >= m.game.target {
			m.game.cap = m.format.pointCap
		}
	case rule.noAd:
		m.game = race{target: 4, cap: 4}
	case m.format.decidingDeuce > 0:
		m.game = race{target: 4, cap: 3 + uint16(m.format.decidingDeuce)}
	default:
		m.game = advantageGame
	}
}

// pointsPlayed counts the points of this game, less those of a handicap.
func (m *Match) pointsPlayed() int32 { return m.points.total() - m.format.handicap.total() }

func (m *Match) setsPlayed() int { return int(m.setsWon[A] + m.setsWon[B]) }

func (m *Match) inDecider() bool { return m.setsPlayed()+1 == int(m.format.bestOf) }

// rule returns the rule of the set in progress.
func (m *Match) rule() *setRule { return m.format.ruleOf(m.setsPlayed()) }

func (f *Format) ruleOf(set int) *setRule {
	if set+1 == int(f.bestOf) {
		return &f.final
	}
	return &f.set
}
