package arbiter

// A Schedule says who meets whom, and how often.
type Schedule struct {
	// In each of the Rounds, each two players who meet play so many Games.
	Rounds, Games int
	// Repeat is how many of two players' games in a row start from one opening.
	Repeat int
	// Gauntlet has the first player meet each of the others, who do not meet.
	Gauntlet bool
	// NoSwap gives the player that was named earlier the first move in every game.
	NoSwap bool
}

// A pairing is one game of the schedule. Raising the number of rounds changes none.
type pairing struct {
	// number and round count from 1, and opening from 0.
	number, round, opening int
	// players has the index of White, or X, and then that of the opponent.
	players [2]int
	// pair is shared by two games with one opening and the colours swapped, and is 0 for a game alone.
	pair int
}

// encounters lists the players that meet in a round.
func (s Schedule) encounters(players int) (all [][2]int) {
	for first := 0; first < players && (first == 0 || !s.Gauntlet); first++ {
		for second := first + 1; second < players; second++ {
			all = append(all, [2]int{first, second})
		}
	}
	return all
}

// Total returns the number of games among so many players.
func (s Schedule) Total(players int) int { return s.Rounds * s.Games * len(s.encounters(players)) }

func (s Schedule) pairing(players, number int) pairing {
	encounters := s.encounters(players)
	meeting := (number - 1) / s.Games
	round, encounter := meeting/len(encounters), meeting%len(encounters)
	earlier := round*s.Games + (number-1)%s.Games // games between these two
	p := pairing{number: number, round: round + 1, opening: earlier/s.Repeat*len(encounters) + encounter, players: encounters[encounter]}
	if s.NoSwap {
		return p
	}
	if earlier%2 == 1 {
		p.players[0], p.players[1] = p.players[1], p.players[0]
	}
	if s.Repeat%2 == 0 {
		p.pair = earlier/2*len(encounters) + encounter + 1
	}
	return p
}

// openings returns how many openings the games among so many players start from.
func (s Schedule) openings(players int) int {
	return (s.Rounds*s.Games + s.Repeat - 1) / s.Repeat * len(s.encounters(players))
}
