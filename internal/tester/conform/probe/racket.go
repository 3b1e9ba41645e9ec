package probe

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

const usualFormat = "SET3-S:6/TB7"

var tennisFormats = []string{
	usualFormat, "SET5-S:6/TB7", "SET3-S:6NOAD/TB7", "SET3-S:6",
	"SET3-S:6/TB7-F:6", "SET5-S:6/TB7-F:6", "SET5-S:6/TB7-F:6/TB7@12", "SET5-S:6/TB7-F:6/TB10",
	"SET3-S:6/TB7-F:TB10", "SET3-S:6NOAD/TB7-F:TB10", "SET3-S:4/TB7", "SET3-S:4NOAD/TB5NOAD@3",
	"SET1-S:8/TB7", "SET1-S:8/TB7@7", "SET3-S:6/TB7-G:TN1D", "SET3-S:6/TB7-G:TN3D",
}

var (
	tennisMatches = rallySpace(contract.TennisMatch.Decode, matchesOf("", tennisFormats...),
		func() []contract.Rallies {
			return slices.Concat(everyRally("", usualFormat, "", 8), everyRally("", usualFormat, toSixAll, 8))
		})

	racketMatches = rallySpace(contract.RacketMatch.Decode, matchesOfEverySport(), everySportsEdges)

	toSixAll = strings.Repeat("AAAABBBB", 6)
)

func matchesOfEverySport() (sources []source[contract.Rallies]) {
	for _, sport := range racket.Sports() {
		sources = append(sources, matchesOf(sport.String(), formatsOf(sport)...)...)
	}
	return sources
}

// unnamedFormats are worth asking about, though no preset names them.
var unnamedFormats = map[racket.Sport][]string{
	racket.Tennis:      tennisFormats,
	racket.TableTennis: {"SET3-S:TB11", "SET3-S:TB21", "SET1-S:TB11"},
	racket.Badminton:   {"SET1-S:TB21"},
}

// formatsOf returns a sport's presets, the usual one first, and then its unnamed formats.
func formatsOf(sport racket.Sport) (formats []string) {
	for _, preset := range racket.Presets() {
		if preset.Sport == sport && !slices.Contains(formats, preset.Rules) {
			formats = append(formats, preset.Rules)
		}
	}
	for _, rules := range unnamedFormats[sport] {
		if !slices.Contains(formats, rules) {
			formats = append(formats, rules)
		}
	}
	return formats
}

// everySportsEdges has every short run of rallies from the start of each sport, and from a close finish.
func everySportsEdges() (all []contract.Rallies) {
	for _, sport := range racket.Sports() {
		for _, start := range []string{"", toCloseFinish(sport)} {
			all = append(all, everyRally(sport.String(), sport.Format().Code(), start, 6)...)
		}
	}
	return all
}

// toCloseFinish returns the rallies that lead to a tiebreak, or to a level score just short of the end of a game.
// If the game has a cap, that end is the cap.
func toCloseFinish(sport racket.Sport) string {
	if sport.HasSets() {
		return toSixAll
	}
	const longestGame = 50
	match, toGamePoint := racket.NewMatch(sport.Format()), ""
	for level := range longestGame {
		if toGamePoint == "" && match.AtStake(racket.A) >= racket.GameWon {
			toGamePoint = strings.Repeat("AB", max(level-1, 0))
		}
		if match.Rally(racket.A) >= racket.GameWon || match.Rally(racket.B) >= racket.GameWon {
			return strings.Repeat("AB", max(level-2, 0))
		}
	}
	return toGamePoint
}

func rallySpace(
	decode func(json.RawMessage) (contract.Rallies, error),
	sources []source[contract.Rallies],
	small func() []contract.Rallies,
) space[contract.Rallies] {
	return space[contract.Rallies]{
		decode:   decode,
		small:    small,
		sources:  sources,
		smaller:  shorterMatches,
		describe: describeStanding,
		traits:   traitsOfRallies,
		earlier: func(in contract.Rallies, steps int) (contract.Rallies, bool) {
			rallies := len(in.Play) - steps
			in.Play = in.Play[:max(rallies, 0)]
			return in, rallies >= 0
		},
		legal: func(in contract.Rallies) bool {
			games, _ := gamesOf(in)
			return strings.Join(games, "") == in.Play
		},
		topic: func(in contract.Rallies) Topic { return Topic{cmp.Or(in.Game, "tennis"), in.Rules} },
	}
}

// everyRally returns every way to go on from a start for up to so many rallies.
func everyRally(game, rules, start string, rallies int) (all []contract.Rallies) {
	for _, play := range words("AB", rallies) {
		all = append(all, contract.Rallies{Game: game, Rules: rules, Play: start + play})
	}
	return all
}

// describeStanding names the key that is wrong. It adds the sport if that has no sets, or that it was in a tiebreak.
func describeStanding(in contract.Rallies, _ json.RawMessage, mismatch contract.Mismatch) string {
	if mismatch.Kind != contract.WrongKey {
		return wrongShape
	}
	what := "the " + strings.Replace(mismatch.Key, "_", " of ", 1) + " is wrong"
	after, _ := in.Match() // only legal inputs are asked
	in.Play = in.Play[:max(len(in.Play)-1, 0)]
	before, _ := in.Match()
	switch {
	case !after.Format().Sport().HasSets():
		return what + " in " + in.Game
	case before.InTiebreak() || after.InTiebreak():
		return what + " at a tiebreak"
	}
	return what
}

// gamesOf cuts rallies into games, and also into sets. Those after the end of the match are left out.
func gamesOf(in contract.Rallies) (games, sets []string) {
	match, err := contract.Rallies{Game: in.Game, Rules: in.Rules}.Match()
	if err != nil || strings.Trim(in.Play, "AB") != "" {
		return nil, nil
	}
	gameStart, setStart := 0, 0
	for i := 0; i < len(in.Play) && !match.Over(); i++ {
		progress := match.Rally(racket.Side(in.Play[i] - 'A'))
		last := i+1 == len(in.Play)
		if progress >= racket.GameWon || last {
			games, gameStart = append(games, in.Play[gameStart:i+1]), i+1
		}
		if progress >= racket.SetWon || last {
			sets, setStart = append(sets, in.Play[setStart:i+1]), i+1
		}
	}
	return games, sets
}

func shorterMatches(in contract.Rallies) (smaller []contract.Rallies) {
	add := func(parts ...[]string) {
		for _, part := range parts {
			if play := strings.Join(part, ""); len(play) < len(in.Play) {
				smaller = append(smaller, contract.Rallies{Game: in.Game, Rules: in.Rules, Play: play})
			}
		}
	}
	sport, _ := racket.SportNamed(cmp.Or(in.Game, "tennis"))
	if usual := sport.Format().Code(); in.Rules != usual {
		smaller = append(smaller, contract.Rallies{Game: in.Game, Rules: usual, Play: in.Play})
	}
	games, sets := gamesOf(in)
	add(without(sets, 2, 1)...)
	// oneSided replaces a game or a set with one that the same side wins without losing a point.
	oneSided := func(parts []string, i, points int) []string {
		return slices.Replace(slices.Clone(parts), i, i+1, strings.Repeat(parts[i][len(parts[i])-1:], points))
	}
	for i := range sets {
		add(oneSided(sets, i, 6*4))
	}
	add(without(games, 2, 1)...)
	for i := range games {
		for _, points := range []int{4, 7, 11, 15, 21} {
			add(oneSided(games, i, points))
		}
	}
	for _, rallies := range without([]byte(in.Play), 1, 2, 4) {
		add([]string{string(rallies)})
	}
	return slices.Compact(smaller)
}
