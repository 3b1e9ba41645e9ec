package probe

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/internal/text"
)

var uciMoves = space[contract.BoardMove]{
	decode:  contract.UCIMove.Decode,
	small:   everyKindOfUCIMove,
	sources: []source[contract.BoardMove]{{1, mangledUCIMove}},
	traits:  traitsOfBoardMove,
	topic:   oneTopic[contract.BoardMove]("chess"),
	smaller: func(in contract.BoardMove) (smaller []contract.BoardMove) {
		for _, square := range slices.Sorted(maps.Keys(in.Board)) {
			board := maps.Clone(in.Board)
			delete(board, square)
			smaller = append(smaller, contract.BoardMove{Board: board, UCI: in.UCI})
		}
		for _, uci := range without([]rune(in.UCI), 1) {
			smaller = append(smaller, contract.BoardMove{Board: in.Board, UCI: string(uci)})
		}
		return smaller
	},
	describe: describeWord[contract.BoardMove](func(answer string) string {
		answers := []string{"syntax", "no piece", "promotion required", "unexpected promotion", "bad promotion", "ok"}
		if slices.Contains(answers, answer) {
			return strconv.Quote(answer)
		}
		return ""
	}),
}

func traitsOfBoardMove(in contract.BoardMove, _ Sample) (t traits) {
	characters := []rune(in.UCI)
	t.add(true, "the move has "+text.Count(len(characters), "character"))
	t.add(len(characters) < len(in.UCI), "the move has a character outside ASCII")
	t.add(in.UCI != strings.ToLower(in.UCI), "the move has a capital letter")
	t.add(in.UCI != strings.TrimSpace(in.UCI), "the move starts or ends with a space")
	if len(in.UCI) >= 4 {
		piece := in.Board[in.UCI[:2]]
		t.add(in.UCI[:2] == in.UCI[2:4], "the move names one square twice")
		t.add(piece != "", "the piece is "+piece)
	}
	return t
}

func everyKindOfUCIMove() (all []contract.BoardMove) {
	suffixes := []string{"", "q", "r", "b", "n", "k", "p", "Q", "é", "🎾", " ", "qq"}
	for _, squares := range strings.Fields("e2e4 e7e8 a7b8 h2h1 e6e7 d3d2 a1h8 h8a1 e7e7 e7e9 e2e0 i7h8 E7E8") {
		for _, piece := range []string{"P", "p", "R", "k", ""} {
			board := map[string]string{strings.ToLower(squares[:2]): piece}
			maps.DeleteFunc(board, func(square, piece string) bool { return piece == "" || square[0] > 'h' })
			for _, suffix := range suffixes {
				all = append(all, contract.BoardMove{Board: board, UCI: squares + suffix})
			}
		}
	}
	for _, short := range []string{"e2e", "e2", "e", ""} {
		all = append(all, contract.BoardMove{Board: map[string]string{"e2": "P"}, UCI: short})
	}
	return all
}

func mangledUCIMove(rng random) []contract.BoardMove {
	square := func() string { return chess.SquareAt(rng.IntN(8), pick(rng, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7)).String() }
	from, to, board := square(), square(), map[string]string{}
	for _, on := range []string{from, to, square()} {
		if rng.percent(80) {
			board[on] = string(rng.letter("PPPPppppNnBbRrQqKk"))
		}
	}
	uci := strings.Split(from+to+pick(rng, "", "", "", "q", "r", "b", "n", "k"), "")
	switch at := rng.IntN(len(uci)); rng.IntN(12) {
	case 0:
		uci[at] = pick(rng, oddCharacters...)
	case 1:
		uci = slices.Insert(uci, at, pick(rng, oddCharacters...))
	case 2:
		uci = append(uci, pick(rng, oddCharacters...))
	case 3:
		uci = uci[:3]
	}
	return []contract.BoardMove{{Board: board, UCI: strings.Join(uci, "")}}
}
