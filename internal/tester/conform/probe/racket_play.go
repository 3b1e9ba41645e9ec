package probe

import (
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

// matchesOf makes a source for each format of a sport. The first is the usual one, and comes up most.
func matchesOf(game string, formats ...string) (sources []source[contract.Rallies]) {
	for _, rules := range formats {
		start := contract.Rallies{Game: game, Rules: rules}
		play := func(rng random) []contract.Rallies { return closeMatch(rng, start) }
		sources = append(sources, source[contract.Rallies]{1, play})
	}
	sources[0].weight = 4
	return sources
}

// closeMatch plays a match in which whoever is behind tends to catch up.
func closeMatch(rng random, in contract.Rallies) (inputs []contract.Rallies) {
	match, _ := in.Match() // a test reads every format
	hasSets := match.Format().Sport().HasSets()
	var closeSet, closeGame bool
	var favourite racket.Side
	var catchUp int
	for progress := racket.SetWon; !match.Over(); {
		if progress >= racket.SetWon || progress == racket.GameWon && !hasSets {
			closeSet, favourite = hasSets && rng.percent(60), behind(rng, match.SetsWon(), 80)
		}
		if progress >= racket.GameWon {
			closeGame = rng.percent(15) || (match.InTiebreak() || !hasSets) && rng.percent(60)
			catchUp = pick(rng, 80, 80, 93)
			if closeSet {
				favourite = behind(rng, match.Games(), 92)
			}
		}
		winner := favourite
		if closeGame {
			winner = behind(rng, match.Points(), catchUp)
		} else if rng.percent(25) {
			winner = favourite.Other()
		}
		before := match
		progress = match.Rally(winner)
		in.Play += winner.String()
		if rng.percent(chanceToAsk(&before, &match, progress)) {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// chanceToAsk returns the chance in percent of asking about a rally. It is highest where some rule takes effect.
func chanceToAsk(before, after *racket.Match, progress racket.Progress) int {
	hasSets := after.Format().Sport().HasSets()
	switch {
	case progress >= racket.SetWon, !hasSets && (progress == racket.GameWon || after.Due().ChangeEnds):
		return 100
	case before.InTiebreak() != after.InTiebreak():
		return 50
	case after.InTiebreak(), before.DecidingPoint(), !hasSets && after.Due().Interval == racket.MidGameBreak:
		return 20
	case !hasSets && max(after.AtStake(racket.A), after.AtStake(racket.B)) >= racket.GameWon:
		return 20
	case progress == racket.GameWon, !hasSets:
		return 5
	}
	return 1
}

// behind returns the side that is behind by a chance in percent, and either side when they are level.
func behind(rng random, score [2]int, chance int) racket.Side {
	side := pick(rng, racket.A, racket.B)
	if score[side] != score[side.Other()] && (score[side] < score[side.Other()]) != rng.percent(chance) {
		return side.Other()
	}
	return side
}
