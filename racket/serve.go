package racket

// A Court is the half from which a serve is made, as the server faces the net.
type Court uint8

// The courts.
const (
	AnyCourt Court = iota // table tennis singles
	RightCourt
	LeftCourt
	ServersChoice   // squash, on gaining the serve
	ReceiversChoice // a deciding point of tennis or padel
)

// String returns "any", "right", "left", "server's choice" or "receiver's choice".
func (c Court) String() string {
	return [...]string{"any", "right", "left", "server's choice", "receiver's choice"}[c]
}

// A courtRule says from which court a sport's serves are made.
type courtRule uint8

const (
	courtByPointsPlayed  courtRule = iota // right first; the receiver chooses on a deciding point
	courtByServersScore                   // right if it is even; in doubles, where the server stands
	courtByServersChoice                  // on gaining the serve, and then each court in turn
	courtRightInDoubles                   // and any in singles
)

// A Serve says how the next rally begins.
type Serve struct {
	// Until an event settles a choice of court, Receiver is the one on the right.
	Server, Receiver Player
	Court            Court
	// Second is set after a first fault in tennis or padel.
	Second bool
	// ServerNumber is 1 or 2 in side-out pickleball doubles, and otherwise 0.
	ServerNumber int
}

// Server returns the side that serves the next rally.
// Like [Match.Serve], it means nothing once the match is over.
func (m *Match) Server() Side { return m.serve.side }

// Serve returns who serves the next rally, to whom and from where.
func (m *Match) Serve() Serve {
	s := &m.serve
	serve := Serve{
		Server: Player{Side: s.side}, Receiver: Player{Side: s.side.Other()}, Court: m.court(), Second: s.faulted,
	}
	if m.format.doubles {
		serve.Server.Partner, serve.Receiver.Partner = s.partner+1, m.receivingPartner()+1
	}
	if m.hasTwoServers() {
		serve.ServerNumber = 1 + btoi(s.secondServer)
	}
	return serve
}

func (m *Match) hasTwoServers() bool { return m.format.doubles && m.onlyServerScores() }

func (m *Match) court() Court {
	s := &m.serve
	switch rule := m.sport().court; {
	case s.chosen != AnyCourt:
		return s.chosen
	case m.receiverChooses():
		return ReceiversChoice
	case rule == courtByPointsPlayed:
		return rightIfEven(m.pointsPlayed())
	case rule == courtByServersChoice:
		return ServersChoice
	case rule == courtRightInDoubles && m.format.doubles:
		return RightCourt
	case rule == courtRightInDoubles:
		return AnyCourt
	case m.format.doubles:
		return rightIfEven(int32(s.partner ^ s.onRight[s.side]))
	}
	return rightIfEven(m.points[s.side])
}

func rightIfEven(n int32) Court { return RightCourt + Court(n&1) }

func (m *Match) receiverChooses() bool {
	return m.sport().court == courtByPointsPlayed && m.DecidingPoint()
}

func (m *Match) receivingPartner() uint8 {
	s := &m.serve
	switch {
	case m.sport().order == rotateByPoints:
		return s.partnerAt(m.turnNow() + 1)
	case m.court() == LeftCourt:
		return s.onRight[s.side.Other()] ^ 1
	}
	return s.onRight[s.side.Other()]
}

// setReceiver makes a player the next receiver. On a deciding point that is the
// pair's choice of court; at any other time it changes their order.
func (m *Match) setReceiver(player Player) {
	s := &m.serve
	switch {
	case player.Partner == 0:
	case m.receiverChooses():
		s.chosen = rightIfEven(int32((player.Partner - 1) ^ s.onRight[player.Side]))
	case player.Partner-1 == m.receivingPartner():
	case m.sport().order == rotateByPoints:
		s.swapped[player.Side] ^= 1
	default:
		s.onRight[player.Side] ^= 1
	}
}
