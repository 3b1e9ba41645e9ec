package racket

import "github.com/referee/referee/ruling"

// Play applies an event. After the end of the match, any event is refused with
// the code [ruling.GameOver].
func (m *Match) Play(event Event) error {
	if event.Kind == Rally && event.Side <= B && !m.Over() {
		m.Rally(event.Side)
		return nil
	}
	if fault := m.refuse(event); fault != nil {
		fault.Text, fault.State = event.String(), m.Score()
		return fault
	}
	if winner, decided := m.rallyWinner(event); decided {
		m.Rally(winner)
		m.last.kind = event.Kind
		return nil
	}
	switch event.Kind {
	case Fault, Let:
		m.last, m.begun = effect{kind: event.Kind}, true
		m.serve.faulted = m.serve.faulted || event.Kind == Fault
	case Warning:
		m.last = effect{kind: Warning, side: event.Side, due: m.last.due}
	case PenaltyPoint:
		m.award(event.Side.Other())
		m.last.kind = PenaltyPoint
	case PenaltyGame:
		m.awardGame(event.Side.Other())
		m.last.kind = PenaltyGame
	case TechnicalFoul:
		m.technicalFoul(event.Side)
		m.last.kind = TechnicalFoul
	case Retire, Walkover, Default:
		m.concede(event)
	case SetServer:
		m.setServer(event.player())
	case SetReceiver:
		m.setReceiver(event.player())
	case ChooseRight:
		m.serve.chosen = RightCourt
	case ChooseLeft:
		m.serve.chosen = LeftCourt
	}
	return nil
}

// rallyWinner returns who wins the rally, if the event is one that ends a rally.
func (m *Match) rallyWinner(event Event) (Side, bool) {
	switch event.Kind {
	case Rally:
		return event.Side, true
	case Ace:
		return m.serve.side, true
	case DoubleFault:
		return m.serve.side.Other(), true
	case Fault:
		return m.serve.side.Other(), m.serve.faulted || !m.format.sport.HasSets()
	}
	return 0, false
}

func (m *Match) refuse(event Event) *ruling.Fault {
	sport := m.format.sport
	switch kind := event.Kind; {
	case m.Over():
		return ruling.Errorf(ruling.GameOver, "the match is over: %s at %s", m.Outcome(), m.Score())
	case int(kind) >= len(eventWords) || event.Side > B || event.Partner > 2:
		return ruling.Errorf(InvalidEvent, "there is no such event")
	case kind == DoubleFault && !sport.HasSets():
		return ruling.Errorf(InvalidEvent, "%s has no second serve, so no double fault: write fault", sport)
	case kind == TechnicalFoul && !m.sport().technicalFouls:
		return ruling.Errorf(InvalidEvent, "%s has no technical foul: write penalty-point:%s", sport, event.Side)
	case kind == Walkover && m.started():
		return ruling.Errorf(InvalidEvent, "a walkover comes before any play: write retire:%s", event.Side)
	case event.Partner > 0 && !m.format.doubles:
		return ruling.Errorf(InvalidEvent, "there is no %s in singles: write %s, or add +doubles to the rules",
			event.player(), event.Side)
	case kind == SetReceiver && event.Side == m.serve.side:
		return ruling.Errorf(InvalidEvent, "%s is serving, and cannot receive", event.Side)
	case (kind == ChooseRight || kind == ChooseLeft) && m.sport().court != courtByServersChoice && !m.receiverChooses():
		return ruling.Errorf(InvalidEvent, "nobody has a choice of court at %s", m.Score())
	}
	return nil
}

func (m *Match) started() bool { return m.begun || m.games.total() > 0 || m.setsPlayed() > 0 }

// award gives a point without a rally. Under side-out scoring the serve stays put.
func (m *Match) award(side Side) Progress {
	if !m.onlyServerScores() {
		return m.Rally(side)
	}
	return m.addPoint(side)
}

// addPoint adds a point and keeps the same server. A pair swaps courts, so that it stands as its new score requires.
func (m *Match) addPoint(side Side) Progress {
	m.last, m.begun = effect{side: side}, true
	m.last.progress = m.point(side)
	if m.last.progress == PointWon {
		m.serve.onRight[side] ^= 1
	}
	return m.last.progress
}

// technicalFoul takes a point from the offender, or gives the opponent one if the
// offender has won none. Either can end the game.
func (m *Match) technicalFoul(offender Side) {
	opponent := offender.Other()
	if m.points[offender] == m.format.handicap[offender] {
		m.addPoint(opponent)
		return
	}
	m.points[offender]--
	m.serve.onRight[offender] ^= 1
	m.last = effect{side: opponent, progress: PointWon}
	if m.game.won(m.points[opponent], m.points[offender]) {
		m.last.progress = m.winGame(opponent)
	}
}

// awardGame gives a side all the points that it needs for the game.
func (m *Match) awardGame(side Side) Progress {
	for {
		swapped := m.endsSwapped
		if progress := m.award(side); progress != PointWon {
			return progress
		}
		m.endsSwapped = swapped // nobody walks round for a point that is not played
	}
}

// concede takes a Retire, a Walkover or a Default.
func (m *Match) concede(event Event) {
	m.ending = [...]ending{Retire: byRetirement, Walkover: byWalkover, Default: byDefault}[event.Kind]
	m.winner = event.Side.Other()
	m.last = effect{kind: event.Kind, side: m.winner, progress: MatchWon}
}

// Replay plays events from a start, and returns the match and its figures after
// them. If one is refused, it returns those before it, and a fault whose Event
// says which it was.
func Replay(start Match, events []Event) (Match, Stats, error) {
	var stats Stats
	for i, event := range events {
		if err := stats.Play(&start, event); err != nil {
			fault := ruling.FaultOf(err)
			fault.Event = i + 1
			return start, stats, &fault
		}
	}
	return start, stats, nil
}
