package plain

// The sports that are counted in points.
const (
	TableTennis = "table-tennis"
	Badminton   = "badminton"
	Squash      = "squash"
)

// A PointsGame is one game of a sport that is counted in points.
type PointsGame struct {
	Sport string
	// Target is the number after TB in the rules, and NoAd is set if NOAD follows it.
	Target int
	NoAd   bool
	Score  [2]int
	// Opener served first. Last won the latest rally, and is Opener before there has been one.
	Opener, Last Side
}

// Cap returns the score that wins a game by a single point, or 0 if there is none.
func Cap(g PointsGame) int {
	if g.NoAd {
		return g.Target
	}
	if g.Sport == Badminton {
		return map[int]int{21: 30, 15: 21, 11: 15}[g.Target]
	}
	return 0
}

// Over reports whether a rally has won the game, given the points of its winner and its loser, the target and the cap.
func Over(mine, theirs, target, limit int) bool {
	if mine == limit {
		return true
	}
	return mine >= target && mine-theirs >= 2
}

// Server returns who serves the next rally of a game.
func Server(g PointsGame) Side {
	if g.Sport != TableTennis {
		return g.Last
	}
	played, serves := g.Score[A]+g.Score[B], 2
	if g.Target == 21 {
		serves = 5
	}
	if deuce := 2 * (g.Target - 1); played > deuce {
		return g.Opener.After(deuce/serves + played - deuce)
	}
	return g.Opener.After(played / serves)
}

// NextOpener returns who serves first in the game after a finished one.
func NextOpener(g PointsGame) Side {
	if g.Sport == TableTennis {
		return g.Opener.Other()
	}
	return g.Last
}

// halfway reports whether the latest rally has brought the leader to where ends change in a deciding game.
func (g PointsGame) halfway() bool {
	half := map[string]int{TableTennis: g.Target / 2, Badminton: (g.Target + 1) / 2}
	return g.Score[g.Last] == half[g.Sport] && g.Score[g.Last] > g.Score[g.Last.Other()]
}

func newGame(sport string, rule SetRule, opener Side) PointsGame {
	return PointsGame{Sport: sport, Target: rule.Tiebreak, NoAd: rule.TiebreakNoAd, Opener: opener, Last: opener}
}

func (steps *Points) answerPoints(in Rallies) (RacketStanding, error) {
	format := readFormat(in.Rules)
	var games []string
	var gamesWon [2]int
	game, changeEnds := newGame(in.Game, RuleOf(format, 0), A), false
	for _, rally := range in.Play {
		side := Side(rally - 'A')
		game.Last = side
		game.Score[side]++
		if !steps.Over(game.Score[side], game.Score[side.Other()], game.Target, steps.Cap(game)) {
			changeEnds = len(games) == format.BestOf-1 && game.halfway()
			continue
		}
		games = append(games, pair(game.Score))
		gamesWon[side]++
		if gamesWon[side] > format.BestOf/2 {
			return finished(games, side), nil
		}
		game = newGame(in.Game, RuleOf(format, len(games)), steps.NextOpener(game))
		changeEnds = in.Game != Squash
	}
	return inPlay(append(games, pair(game.Score)), steps.Server(game), changeEnds), nil
}
