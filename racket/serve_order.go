package racket

// A serveOrder says how the serve passes from player to player.
// The rotation is A1 B1 A2 B2.
type serveOrder uint8

const (
	rotateByGames    serveOrder = iota // and by points in a tiebreak
	rotateByPoints                     // each player serves to the next in the rotation
	winnerInRotation                   // the side that wins a rally serves the next, its partners in turn
	winnerByScore                      // or the partner in the court that its score gives
	winnerOnTheRight                   // or the partner on the right
)

// rotates reports whether the serve goes round whoever wins the rallies.
func (o serveOrder) rotates() bool { return o == rotateByGames || o == rotateByPoints }

// service is the state of the serve. Partners count from 0 here.
type service struct {
	side    Side
	partner uint8
	faulted bool
	// turn is a place in the rotation A1 B1 A2 B2. It is the place of whoever served first in this game or, under
	// winnerInRotation, of the present server. If a pair is swapped, its two players exchange places.
	turn    uint8
	swapped [2]uint8
	// onRight is the partner of each pair who stands in the right court.
	onRight      [2]uint8
	chosen       Court // AnyCourt until a choice is known
	opener       Side
	secondServer bool
}

func (s *service) partnerAt(turn uint8) uint8 { return turn>>1&1 ^ s.swapped[turn&1] }

func (s *service) giveTo(turn uint8) { s.side, s.partner = Side(turn&1), s.partnerAt(turn) }

func (s *service) rotate() {
	s.turn, s.chosen = (s.turn+1)&3, AnyCourt
	s.giveTo(s.turn)
}

// turnNow returns the server's place in the rotation, in the sports that have one.
func (m *Match) turnNow() uint8 {
	played, changes := m.pointsPlayed(), int32(0)
	switch order := m.sport().order; {
	case order == rotateByPoints:
		beforeDeuce := min(played, 2*(int32(m.game.target)-1)-m.format.handicap.total())
		changes = beforeDeuce/int32(m.format.serves) + played - beforeDeuce
	case order == winnerInRotation || !m.tiebreak:
	case m.format.tiebreakServe == serveStandard:
		changes = (played + 1) / 2
	case played > 0 && m.DecidingPoint():
		changes = (played - 1) / 2
	default:
		changes = played / 2
	}
	return (m.serve.turn + uint8(changes)) & 3
}

// serveAfterRally finds the next server after a point of an unfinished tiebreak
// or game of points.
func (m *Match) serveAfterRally(winner Side) {
	s, order := &m.serve, m.sport().order
	if order.rotates() {
		s.giveTo(m.turnNow())
		return
	}
	held := winner == s.side
	m.last.handOut = !held
	switch {
	case order == winnerInRotation && !held:
		s.rotate()
	case order == winnerInRotation && s.chosen == LeftCourt:
		s.chosen = RightCourt
	case order == winnerInRotation: // a choice that was never told is taken as the right
		s.chosen = LeftCourt
	case held:
		s.onRight[winner] ^= 1
	case order == winnerOnTheRight:
		s.onRight[winner] ^= 1
		m.handOutTo(winner)
	default:
		m.handOutTo(winner)
	}
}

// handOutTo gives the serve to a side whose server depends on where its partners stand.
func (m *Match) handOutTo(side Side) {
	s := &m.serve
	s.side, s.partner, s.secondServer = side, s.onRight[side], false
	if m.sport().order == winnerByScore {
		s.partner ^= uint8(m.points[side] & 1)
	}
}

// loseServe passes the serve on under side-out scoring.
func (m *Match) loseServe() {
	s := &m.serve
	if m.format.doubles && !s.secondServer {
		s.partner, s.secondServer = s.partner^1, true
		return
	}
	m.handOutTo(s.side.Other())
	m.last.handOut = true
}

func (m *Match) serveAfterGame(winner Side) {
	s := &m.serve
	switch order := m.sport().order; {
	case order == rotateByGames:
		s.rotate()
	case order == rotateByPoints:
		s.swapped[s.turn&1] ^= 1 // each player now receives from the one to whom they served
		s.rotate()
	case m.format.nextServer == nextWinner:
		m.openServe(winner)
	case m.format.nextServer == nextLoser:
		m.openServe(winner.Other())
	default:
		m.openServe(s.opener.Other())
	}
}

// openServe gives a side the first serve of a game, and puts each pair back in its original order.
func (m *Match) openServe(side Side) {
	m.serve = service{side: side, turn: uint8(side), opener: side, secondServer: m.hasTwoServers()}
	if m.sport().order == winnerByScore {
		m.serve.onRight[side] = uint8(m.format.handicap[side] & 1) // an odd start is served from the left
	}
}

// setServer makes a player the next server. The order carries on from there.
func (m *Match) setServer(player Player) {
	s := &m.serve
	if player.Side != s.side {
		m.passServe()
	}
	if player.Partner == 0 || player.Partner-1 == s.partner {
		return
	}
	s.partner ^= 1
	switch order := m.sport().order; {
	case order == rotateByPoints:
		s.turn ^= 2
	case order == rotateByGames || order == winnerInRotation:
		s.swapped[s.side] ^= 1
	case m.hasTwoServers() && m.begun:
		s.secondServer = !s.secondServer
	default:
		s.onRight[s.side] ^= 1
	}
}

// passServe gives the serve to whichever of the other side is due.
func (m *Match) passServe() {
	s := &m.serve
	s.faulted, s.chosen = false, AnyCourt
	switch order := m.sport().order; {
	case !m.started() || !m.begun && !order.rotates():
		m.openServe(s.side.Other())
	case order == winnerByScore || order == winnerOnTheRight:
		m.handOutTo(s.side.Other())
	default:
		s.turn = (s.turn + 1) & 3
		s.giveTo(m.turnNow())
	}
}
