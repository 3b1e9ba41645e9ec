package catalogue

import (
	"slices"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/tester/contract"
)

// A chessFixture has its moves, and the words of its answer, parted by spaces.
// The name of a game other than chess stands before the FEN.
type chessFixture struct{ name, fen, played, answer string }

// legalMoves makes fixtures of chess-moves, whose answers are moves. The second variant swaps the colours.
func legalMoves(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, mirror func(string) string) any {
		return slices.Sorted(slices.Values(strings.Fields(mirror(strings.Join(words, " ")))))
	})
}

// statuses makes fixtures of chess-status, whose answers are the keys that are true. The second variant swaps the colours.
func statuses(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, _ func(string) string) any {
		is := func(word string) bool { return slices.Contains(words, word) }
		return contract.Status{
			Check: is("check"), Checkmate: is("checkmate"), Stalemate: is("stalemate"),
			Insufficient: is("insufficient"), Threefold: is("threefold"), Fifty: is("fifty"),
		}
	})
}

// sans makes fixtures of chess-san, whose answers are words such as "g1f3:Nf3". The second variant swaps the colours.
func sans(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, mirror func(string) string) any {
		byMove := map[string]string{}
		for _, word := range words {
			uci, san, _ := strings.Cut(mirror(word), ":")
			byMove[uci] = san
		}
		return byMove
	})
}

// fens makes fixtures of chess-fen. There is one variant, since the move number tells the colours apart.
func fens(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, _ func(string) string) any { return strings.Join(words, " ") })[:1]
}

func bothColors(fixtures []chessFixture, answer func(words []string, mirror func(string) string) any) [][]Fixture {
	asItIs := func(text string) string { return text }
	variant := func(fen, moves func(string) string) (made []Fixture) {
		for _, f := range fixtures {
			line := contract.Line{FEN: f.fen, Moves: strings.Fields(moves(f.played))}
			if first, rest, _ := strings.Cut(f.fen, " "); !strings.Contains(first, "/") {
				line.Variant, line.FEN = first, rest
			}
			line.FEN = fen(line.FEN)
			made = append(made, Fixture{f.name, contract.JSON(line), contract.JSON(answer(strings.Fields(f.answer), moves))})
		}
		return made
	}
	return [][]Fixture{variant(asItIs, asItIs), variant(mirrorFEN, mirrorRanks)}
}

func mirrorRanks(squares string) string {
	return strings.Map(func(r rune) rune {
		if '1' <= r && r <= '8' {
			return '1' + '8' - r
		}
		return r
	}, squares)
}

func mirrorFEN(fen string) string {
	fields := strings.Fields(fen)
	placement, pockets, hasPockets := strings.Cut(strings.Map(swapCase, fields[0]), "[")
	ranks := strings.Split(placement, "/")
	slices.Reverse(ranks)
	if hasPockets {
		ranks[7] += "[" + pockets
	}
	rights := []byte(strings.Map(swapCase, fields[2]))
	slices.Sort(rights)
	turn := map[string]string{"w": "b", "b": "w"}[fields[1]]
	return strings.Join([]string{strings.Join(ranks, "/"), turn, string(rights), mirrorRanks(fields[3]), fields[4], fields[5]}, " ")
}

func swapCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}
