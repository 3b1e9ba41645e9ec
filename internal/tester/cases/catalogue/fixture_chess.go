package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/nearby"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

// A chessFixture has its moves, and the words of its answer, parted by spaces.
// The name of a game other than chess stands before the FEN.
type chessFixture struct{ name, fen, played, answer string }

// legalMoves makes fixtures of chess-moves, whose answers are moves.
func legalMoves(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, mirror func(string) string) any {
		return slices.Sorted(slices.Values(strings.Fields(mirror(strings.Join(words, " ")))))
	})
}

// statuses makes fixtures of chess-status, whose answers are the keys that are true.
func statuses(fixtures ...chessFixture) [][]Fixture {
	return bothColors(fixtures, func(words []string, _ func(string) string) any {
		is := func(word string) bool { return slices.Contains(words, word) }
		return contract.Status{
			Check: is("check"), Checkmate: is("checkmate"), Stalemate: is("stalemate"),
			Insufficient: is("insufficient"), Threefold: is("threefold"), Fifty: is("fifty"),
		}
	})
}

// sans makes fixtures of chess-san, whose answers are words such as "g1f3:Nf3".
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
	fen := func(words []string, _ func(string) string) any { return strings.Join(words, " ") }
	return bothColors(fixtures, fen)[:1]
}

// bothColors makes two variants. The second is the first with the colours swapped.
func bothColors(fixtures []chessFixture, answer func(words []string, mirror func(string) string) any) [][]Fixture {
	asItIs := func(text string) string { return text }
	variant := func(fen, moves func(string) string) (made []Fixture) {
		for _, f := range fixtures {
			line := contract.Line{FEN: f.fen, Moves: strings.Fields(moves(f.played))}
			if first, rest, _ := strings.Cut(f.fen, " "); !strings.Contains(first, "/") {
				line.Variant, line.FEN = first, rest
			}
			line.FEN = fen(line.FEN)
			expected := answer(strings.Fields(f.answer), moves)
			made = append(made, Fixture{f.name, contract.JSON(line), contract.JSON(expected)})
		}
		return made
	}
	return [][]Fixture{variant(asItIs, asItIs), variant(nearby.SwapColors, nearby.MirrorRanks)}
}

// A question is a fixture of a contract that asks one more thing after its line.
type question struct{ name, fen, played, asked, answer string }

// tries makes fixtures of chess-try.
func tries(questions ...question) [][]Fixture {
	return asking(questions, func(line contract.Line, uci string) contract.TryLine {
		return contract.TryLine{Line: line, Try: uci}
	})
}

// readings makes fixtures of chess-read-san.
func readings(questions ...question) [][]Fixture {
	return asking(questions, func(line contract.Line, san string) contract.SANLine {
		return contract.SANLine{Line: line, SAN: san}
	})
}

// undos makes fixtures of chess-undo.
func undos(questions ...question) [][]Fixture {
	return asking(questions, func(line contract.Line, count string) contract.UndoLine {
		return contract.UndoLine{Line: line, Undo: plain.Number(count)}
	})
}

func asking[In any](questions []question, input func(line contract.Line, asked string) In) [][]Fixture {
	var made []Fixture
	for _, q := range questions {
		line := contract.Line{FEN: q.fen, Moves: strings.Fields(q.played)}
		made = append(made, Fixture{q.name, contract.JSON(input(line, q.asked)), contract.JSON(q.answer)})
	}
	return oneVariant(made...)
}
