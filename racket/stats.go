package racket

// Stats are the figures of a match. The zero value is ready for its first event.
type Stats struct {
	Sides [2]SideStats

	runSide Side
	run     int
}

// SideStats are one side's figures. A point here is a rally, whether or not it
// scored; points awarded as penalties count in Penalties alone.
type SideStats struct {
	Points          int `json:"points"`
	ServePoints     int `json:"serve_points"`
	ServePointsWon  int `json:"serve_points_won"`
	ReturnPoints    int `json:"return_points"`
	ReturnPointsWon int `json:"return_points_won"`
	Aces            int `json:"aces"`
	DoubleFaults    int `json:"double_faults"`
	// BreakPoints counts the side's chances to break, and BreakPointsWon those it took.
	BreakPoints    int `json:"break_points"`
	BreakPointsWon int `json:"break_points_won"`
	// ServiceGames counts those finished, in tennis and padel. A tiebreak is not one.
	ServiceGames int `json:"service_games"`
	Holds        int `json:"holds"`
	// LongestRun is the most rallies won in a row.
	LongestRun int `json:"longest_run"`
	// Penalties counts the warnings, points, games and technical fouls given against the side.
	Penalties int `json:"penalties"`
}

// Play applies an event to m, as [Match.Play] does, and counts it.
func (s *Stats) Play(m *Match, event Event) error {
	server, serviceGame, breakPoint := m.Server(), !m.tiebreak, m.BreakPoint()
	winner, isRally := m.rallyWinner(event)
	if err := m.Play(event); err != nil {
		return err
	}
	switch {
	case isRally:
		s.countRally(server, winner, breakPoint)
		if event.Kind == Ace {
			s.Sides[server].Aces++
		} else if event.Kind != Rally && m.format.sport.HasSets() {
			s.Sides[server].DoubleFaults++
		}
	case event.Kind.isPenalty():
		s.Sides[event.Side].Penalties++
	default:
		return nil
	}
	if m.last.progress >= GameWon && serviceGame {
		s.countServiceGame(server, m.last.side)
	}
	return nil
}

// Rally scores a rally in m, as [Match.Rally] does, and counts it.
func (s *Stats) Rally(m *Match, winner Side) Progress {
	if m.Over() {
		return NothingWon
	}
	server, serviceGame := m.Server(), !m.tiebreak
	s.countRally(server, winner, m.BreakPoint())
	progress := m.Rally(winner)
	if progress >= GameWon && serviceGame {
		s.countServiceGame(server, winner)
	}
	return progress
}

// countRally counts one rally. It avoids branching on the winner, since the processor cannot predict that.
func (s *Stats) countRally(server, winner Side, breakPoint bool) {
	serving, returning, winning := &s.Sides[server&1], &s.Sides[server.Other()&1], &s.Sides[winner&1]
	returned := int(server^winner) & 1
	winning.Points++
	serving.ServePoints++
	serving.ServePointsWon += 1 - returned
	returning.ReturnPoints++
	returning.ReturnPointsWon += returned
	returning.BreakPoints += btoi(breakPoint)
	returning.BreakPointsWon += btoi(breakPoint) & returned
	s.run, s.runSide = s.run*btoi(winner == s.runSide)+1, winner
	winning.LongestRun = max(winning.LongestRun, s.run)
}

func (s *Stats) countServiceGame(server, winner Side) {
	s.Sides[server].ServiceGames++
	s.Sides[server].Holds += btoi(winner == server)
}
