package catalogue

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
)

// A Fixture is an input at a boundary, with the right answer written out.
type Fixture struct {
	Name     string          `json:"name"`
	Input    json.RawMessage `json:"input"`
	Expected json.RawMessage `json:"expected"`
}

func oneVariant(fixtures ...Fixture) [][]Fixture { return [][]Fixture{fixtures} }

// recorded reads variants from one of the package's own files of JSON lines.
func recorded(name string) (variants [][]Fixture) {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	for line := range bytes.Lines(data) {
		var row struct {
			Fixture
			Variant int
		}
		if err := json.Unmarshal(line, &row); err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		for len(variants) < row.Variant {
			variants = append(variants, nil)
		}
		variants[row.Variant-1] = append(variants[row.Variant-1], row.Fixture)
	}
	return variants
}

// match makes a fixture of tennis-match.
func match(name, rules, play string, expected contract.Standing) Fixture {
	return Fixture{name, contract.JSON(contract.Rallies{Rules: rules, Play: play}), contract.JSON(expected)}
}

// rallies makes a fixture of racket-match, for a match that goes on.
func rallies(name, sport, rules, play, score string, server contract.Side, changeEnds bool) Fixture {
	input := contract.Rallies{Game: sport, Rules: rules, Play: play}
	expected := contract.RacketStanding{Standing: contract.Standing{Score: score, Server: server}, ChangeEnds: changeEnds}
	return Fixture{name, contract.JSON(input), contract.JSON(expected)}
}

// pointsAll returns the rallies that bring a game to n points all.
func pointsAll(n int) string { return strings.Repeat("AB", n) }

// loveGames returns the rallies of games that are each won in four points.
func loveGames(winners string) string {
	return strings.NewReplacer("A", "AAAA", "B", "BBBB").Replace(winners)
}

// gamesAll returns the rallies that bring a set to n games all.
func gamesAll(n int) string { return loveGames(pointsAll(n)) }

// game makes a fixture of grid-game.
func game(name, game, rules, play, expected string) Fixture {
	input := contract.GridPlay{Game: game, Rules: rules, Play: play}
	return Fixture{name, contract.JSON(input), contract.JSON(expected)}
}
