package arbiter

// A Schedule says who meets whom, and how often.
type Schedule struct {
	// In each of the Rounds, each two players who meet play so many Games.
	Rounds, Games int
	// Repeat is how many of two players' games in a row start from one opening.
	Repeat int
	// In a Gauntlet, only the first Seeds players meet all the others.
	Gauntlet bool
	Seeds    int
	// NoSwap gives the player that was named earlier the first move in every game.
	// Reverse then swaps the colours of every game.
	NoSwap, Reverse bool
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
	for first := 0; first < players && (first < s.Seeds || !s.Gauntlet); first++ {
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
	p := pairing{number: number, round: round + 1, players: encounters[encounter]}
	p.opening = earlier/s.Repeat*len(encounters) + encounter
	if swapped := earlier%2 == 1 && !s.NoSwap; swapped != s.Reverse {
		p.players[0], p.players[1] = p.players[1], p.players[0]
	}
	if s.hasPairs() {
		p.pair = earlier/2*len(encounters) + encounter + 1
	}
	return p
}

func (s Schedule) hasPairs() bool { return s.Repeat%2 == 0 && !s.NoSwap }

// IsAllPairs reports whether every game has another with the same opening and the colours swapped.
func (s Schedule) IsAllPairs() bool { return s.hasPairs() && s.Rounds*s.Games%2 == 0 }

// openings returns how many openings the games among so many players start from.
func (s Schedule) openings(players int) int {
	return (s.Rounds*s.Games + s.Repeat - 1) / s.Repeat * len(s.encounters(players))
}
