// Package nearby makes inputs that differ a little from a given one. Such inputs meet a rare fault far
// more often than random play does. They may be outside the contract, so the caller must check them.
package nearby

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
)

// Vary makes one to four small changes to a legal input.
func Vary(c *contract.Contract, input json.RawMessage, rng *rand.Rand) json.RawMessage {
	switch c {
	case contract.UCIMove.Contract:
		return vary(input, rng, changeBoardMove)
	case contract.TennisGame.Contract:
		return vary(input, rng, func(points *string, rng *rand.Rand) { *points = edited(*points, "AAABBBabx ", rng) })
	case contract.TicTacToe.Contract:
		return vary(input, rng, changeRows)
	case contract.TennisMatch.Contract, contract.RacketMatch.Contract:
		return vary(input, rng, changeRallies)
	case contract.GridGame.Contract:
		return vary(input, rng, changeGrid)
	}
	return vary(input, rng, changeChess)
}

func vary[In any](input json.RawMessage, rng *rand.Rand, change func(*In, *rand.Rand)) json.RawMessage {
	var in In
	_ = json.Unmarshal(input, &in) // the input is legal
	for range 1 + rng.IntN(4) {
		change(&in, rng)
	}
	return contract.JSON(in)
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// edited inserts, deletes, replaces or swaps one character.
func edited(text, alphabet string, rng *rand.Rand) string {
	letters, letter := []rune(text), pick(rng, []rune(alphabet)...)
	at := rng.IntN(len(letters) + 1)
	switch kind := rng.IntN(4); {
	case kind == 0 || at == len(letters):
		letters = slices.Insert(letters, at, letter)
	case kind == 1:
		letters = slices.Delete(letters, at, at+1)
	case kind == 2 || at == 0:
		letters[at] = letter
	default:
		letters[at-1], letters[at] = letters[at], letters[at-1]
	}
	return string(letters)
}

func changeBoardMove(in *contract.BoardMove, rng *rand.Rand) {
	if letters := []rune(in.UCI); len(letters) >= 2 && rng.IntN(3) == 0 {
		if origin := string(letters[:2]); squareName().MatchString(origin) {
			in.Board = map[string]string{origin: pick(rng, "P", "p", "N", "r")}
		}
		return
	}
	in.UCI = edited(in.UCI, "abeh12789qrnk", rng)
}

func changeRallies(in *contract.Rallies, rng *rand.Rand) {
	switch rng.IntN(6) {
	case 0:
		in.Play = strings.NewReplacer("A", "B", "B", "A").Replace(in.Play)
	case 1:
		in.Play = in.Play[:max(len(in.Play)-1-rng.IntN(4), 0)]
	case 2:
		in.Play += pick(rng, "A", "B", "AB", "BA", "AAAA", "BBBB")
	default:
		in.Play = edited(in.Play, "AB", rng)
	}
}
