package probe

import (
	"encoding/json"
	"strings"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

const wrongShape = "the answer is not of the contract's form"

// describeWord describes a wrong answer that is one string, such as "a draw is given in place of a win". The
// function class names the kind of an answer, and returns "" for one that the contract does not have.
func describeWord[In any](class func(answer string) string) func(In, json.RawMessage, contract.Mismatch) string {
	return func(_ In, expected json.RawMessage, mismatch contract.Mismatch) string {
		var given string
		if json.Unmarshal([]byte(mismatch.Value), &given) != nil || class(given) == "" {
			return wrongShape
		}
		want, got := class(contract.Plain(expected)), class(given)
		if want == got {
			return want + " is given, but the wrong one"
		}
		return got + " is given in place of " + want
	}
}

// oneTopic is for a contract that is supported whole or not at all.
func oneTopic[In any](game string) func(In) Topic {
	return func(In) Topic { return Topic{Game: game} }
}

// oddCharacters are what a careless reader trims, folds, or counts as more than one character.
var oddCharacters = []string{"x", "C", "a", "Q", " ", "-", "0", "9", "é", "♛", "🎾"}

var gameScore = lazy.Regexp(`^\d+-\d+$`)

var tennisGames = space[string]{
	decode: contract.TennisGame.Decode,
	small:  func() []string { return append(words("AB", 10), words("ABx", 6)...) },
	traits: traitsOfTennisGame,
	topic:  oneTopic[string]("tennis"),
	sources: []source[string]{{1, func(rng random) []string {
		points := ""
		for range rng.IntN(12) {
			points += pick(rng, "AB", "BA")
		}
		for range rng.IntN(6) {
			points += pick(rng, "A", "A", "B", "B", pick(rng, oddCharacters...))
		}
		return []string{points}
	}}},
	smaller: func(points string) (smaller []string) {
		for _, shorter := range without([]rune(points), 4, 2, 1) {
			smaller = append(smaller, string(shorter))
		}
		return smaller
	},
	describe: describeWord[string](func(answer string) string {
		if gameScore().MatchString(answer) {
			return "a score"
		}
		first, _, _ := strings.Cut(answer, " ")
		return map[string]string{
			"deuce": "deuce", "advantage": "an advantage", "game": "a won game", "invalid": "an invalid point",
		}[first]
	}),
}

var ticTacToeBoards = space[[]string]{
	decode: contract.TicTacToe.Decode,
	small: func() (boards [][]string) {
		for _, cells := range words(".XO", 9) {
			if len(cells) == 9 {
				boards = append(boards, ticTacToeRows(cells))
			}
		}
		return boards
	},
	smaller: func(rows []string) (smaller [][]string) {
		cells := strings.Join(rows, "")
		for i, mark := range cells {
			if mark != '.' {
				smaller = append(smaller, ticTacToeRows(cells[:i]+"."+cells[i+1:]))
			}
		}
		return smaller
	},
	legal: func(rows []string) bool {
		_, err := contract.TicTacToe.Rules(rows)
		return err == nil
	},
	traits: traitsOfTicTacToe,
	topic:  oneTopic[[]string]("tictactoe"),
	describe: describeWord[[]string](func(answer string) string {
		return map[string]string{"X": "a win", "O": "a win", "draw": "a draw", "playing": `"playing"`}[answer]
	}),
}

func ticTacToeRows(cells string) []string { return []string{cells[:3], cells[3:6], cells[6:]} }
