package plain

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

// A PointsGame is a game of table tennis, badminton or squash, just after a rally or before the first.
type PointsGame struct {
	Sport racket.Sport
	// Target is the fewest points that win. At Cap, if it is not 0, a lead of one is enough.
	Target, Cap int
	Score       [2]int
	// Opener served first. Last won the latest rally, and is Opener before there is one.
	Opener, Last racket.Side
}

// Lead returns how far the winner of the latest rally is ahead.
func (g PointsGame) Lead() int { return g.Score[g.Last] - g.Score[g.Last.Other()] }

// Over reports whether the latest rally has won the game.
func (g PointsGame) Over() bool {
	return g.Score[g.Last] >= g.Target && g.Lead() >= 2 || g.Score[g.Last] == g.Cap
}

// ServesInTurn returns the length of a turn at table tennis, before deuce.
func (g PointsGame) ServesInTurn() int {
	if g.Target == 21 {
		return 5
	}
	return 2
}

// Server returns who serves the next rally.
func (g PointsGame) Server() racket.Side {
	if g.Sport != racket.TableTennis {
		return g.Last
	}
	played := g.Score[0] + g.Score[1]
	beforeDeuce := min(played, 2*(g.Target-1))
	return g.Opener ^ racket.Side((beforeDeuce/g.ServesInTurn()+played-beforeDeuce)%2)
}

// NextOpener returns who serves first in the game after this one.
func (g PointsGame) NextOpener() racket.Side {
	if g.Sport == racket.TableTennis {
		return g.Opener.Other()
	}
	return g.Last
}

// halfway reports whether the latest rally has brought the change of ends of a deciding game.
func (g PointsGame) halfway() bool {
	half := map[racket.Sport]int{racket.TableTennis: g.Target / 2, racket.Badminton: (g.Target + 1) / 2}
	return g.Score[g.Last] == half[g.Sport] && g.Lead() > 0
}

// Points is a match of table tennis, badminton or squash. A step that is left nil is done rightly.
type Points struct {
	Over               func(PointsGame) bool
	Server, NextOpener func(PointsGame) racket.Side
}

// Implementation answers racket-match.
func (p Points) Implementation() contract.Implementation {
	useDefaults(&p, Points{Over: PointsGame.Over, Server: PointsGame.Server, NextOpener: PointsGame.NextOpener})
	return contract.Implementation{contract.RacketMatch.Name: contract.RacketMatch.Implement(p.answer)}
}

func (p *Points) answer(in contract.Rallies) (contract.RacketStanding, error) {
	format, modelled := readFormat(in)
	if !modelled || format.Sport.HasSets() || format.Sport == racket.Pickleball {
		return contract.RacketMatch.Rules(in)
	}
	var games []string
	var gamesWon [2]int
	game, changeEnds := format.newGame(0, racket.A), false
	for _, rally := range in.Play {
		game.Last = racket.Side(rally - 'A')
		game.Score[game.Last]++
		if !p.Over(game) {
			changeEnds = len(games) == format.BestOf-1 && game.halfway()
			continue
		}
		games = append(games, pair(game.Score))
		gamesWon[game.Last]++
		if gamesWon[game.Last] > format.BestOf/2 {
			return finished(games, contract.Side(game.Last.String())), nil
		}
		game, changeEnds = format.newGame(len(games), p.NextOpener(game)), format.Sport != racket.Squash
	}
	return inPlay(append(games, pair(game.Score)), p.Server(game), changeEnds), nil
}

// newGame starts a game, counted from 0.
func (f Format) newGame(number int, opener racket.Side) PointsGame {
	rule := f.RuleOf(number)
	game := PointsGame{Sport: f.Sport, Target: rule.Tiebreak, Opener: opener, Last: opener}
	if rule.TiebreakNoAd {
		game.Cap = game.Target
	} else if f.Sport == racket.Badminton {
		game.Cap = map[int]int{21: 30, 15: 21, 11: 15}[game.Target]
	}
	return game
}

func finished(score []string, winner contract.Side) contract.RacketStanding {
	return contract.RacketStanding{Standing: contract.Standing{Score: strings.Join(score, " "), Winner: winner}}
}

func inPlay(score []string, server racket.Side, changeEnds bool) contract.RacketStanding {
	standing := contract.Standing{Score: strings.Join(score, " "), Server: contract.Side(server.String())}
	return contract.RacketStanding{Standing: standing, ChangeEnds: changeEnds}
}

func pair(score [2]int) string { return fmt.Sprintf("%d-%d", score[0], score[1]) }
