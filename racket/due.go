package racket

// An Interval is a rest that the rules allow.
type Interval uint8

// The intervals.
const (
	NoInterval   Interval = iota
	Changeover            // tennis and padel: after an odd game, other than a set's first
	SetBreak              // tennis and padel
	GameBreak             // between the games of a sport counted in points
	MidGameBreak          // badminton, and pickleball in the decider
	TowelBreak            // table tennis: every six points
)

// String names the interval, and is empty for NoInterval.
func (i Interval) String() string {
	return [...]string{"", "changeover", "set break", "game break", "interval", "towel break"}[i]
}

// Due is what happens before the next rally.
type Due struct {
	ChangeEnds bool
	NewBalls   bool
	Interval   Interval
}

// Due returns what the latest point has made due. The next serve clears it.
func (m *Match) Due() Due { return m.last.due }

// EndsSwapped reports whether the sides are at the opposite ends to those at
// which they began, counting a change that is now due.
func (m *Match) EndsSwapped() bool { return m.endsSwapped }

func (m *Match) changeEnds() { m.last.due.ChangeEnds, m.endsSwapped = true, !m.endsSwapped }

// promptWithinGame works out what is due after a point that does not end a tiebreak, or a game counted in points.
func (m *Match) promptWithinGame(winner Side) {
	sport := m.sport()
	if sport.hasSets && m.tiebreakChangesEnds() {
		m.changeEnds()
	}
	if sport.towelEvery > 0 && m.pointsPlayed()%sport.towelEvery == 0 {
		m.last.due.Interval = TowelBreak
	}
	if sport.halfway != NoInterval && !m.pastHalfway && m.points[winner] == m.halfway(winner) {
		m.promptHalfway()
	}
}

// halfway returns the score at which a side has won half the points that it needs.
func (m *Match) halfway(side Side) int32 {
	start := m.format.handicap[side]
	needed := int32(m.game.target) - start
	if m.sport().halfwayRoundsDown {
		return start + needed/2
	}
	return start + (needed+1)/2
}

func (m *Match) promptHalfway() {
	sport := m.sport()
	m.pastHalfway = true
	if m.inDecider() || sport.alwaysBreaksAbove > 0 && m.game.target > sport.alwaysBreaksAbove {
		m.last.due.Interval = sport.halfway
	}
	if !m.inDecider() {
		return
	}
	m.changeEnds()
	if sport.order == rotateByPoints {
		m.serve.swapped[(m.turnNow()+1)&1] ^= 1 // the pair that receives next changes its order
	}
}

func (m *Match) tiebreakChangesEnds() bool {
	switch played := m.pointsPlayed(); {
	case m.format.tiebreakEnds == endsComan:
		return played%4 == 1
	case m.format.tiebreakEnds == endsAfterFour && m.game == m.format.set.tiebreak:
		return played == 4
	default:
		return played%6 == 0
	}
}

// promptAfterGame works out what is due after the nth game of a set. The next game must have been set up already.
func (m *Match) promptAfterGame(nth int32, setOver bool) {
	if nth%2 == 1 && !m.sport().keepsEnds {
		m.changeEnds()
	}
	switch {
	case !m.format.sport.HasSets():
		m.last.due.Interval = GameBreak
	case setOver:
		m.last.due.Interval = SetBreak
	case nth%2 == 1 && nth > 1:
		m.last.due.Interval = Changeover
	}
	if m.ballGames == 0 {
		return
	}
	m.ballGames--
	switch {
	case m.ballGames > 0:
	case m.tiebreak:
		m.ballGames = 2 // the tiebreak, and the first game of the next set
	default:
		m.last.due.NewBalls, m.ballGames = true, m.format.balls[1]
	}
}
