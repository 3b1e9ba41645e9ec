package variant

import (
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// cutPockets reads the pockets and the marks of promotion, and returns the placement without them.
func (p *Position) cutPockets(field string) (string, *ruling.Fault) {
	placement, pockets := field, ""
	if board, rest, found := strings.Cut(field, "["); found && strings.HasSuffix(rest, "]") {
		placement, pockets = board, strings.TrimSuffix(rest, "]")
	} else if strings.Count(field, "/") == 8 {
		last := strings.LastIndexByte(field, '/')
		placement, pockets = field[:last], field[last+1:]
	}
	pockets = strings.TrimPrefix(pockets, "-")
	switch {
	case p.laws().features().pockets:
		p.promoted = markedSquares(placement)
	case pockets != "":
		return "", ruling.Errorf(ruling.BadPosition, "the FEN has pockets, and %s has none", p.rules.Title())
	}
	if len(pockets) > maxPieces {
		return "", tooManyPieces()
	}
	for _, letter := range pockets {
		index := strings.IndexRune(pocketLetters, letter)
		if index < 0 {
			return "", ruling.Errorf(ruling.BadPosition, "the FEN has %q in a pocket, which holds only %s", letter,
				pocketLetters)
		}
		p.pockets[index/5][chess.Queen-chess.Role(index%5)]++
	}
	return strings.ReplaceAll(placement, "~", ""), nil
}

const pocketLetters = "QRBNPqrbnp"

// markedSquares returns the squares of the pieces that are followed by "~" in a placement.
func markedSquares(placement string) (marked chess.SquareSet) {
	passed := 0
	for _, c := range []byte(placement) {
		if c == '~' {
			marked |= squareInFEN(passed - 1).Set()
		}
		passed += squaresTaken(c)
	}
	return marked
}

// withPockets adds the marks of promotion and the pockets to a placement.
func (p *Position) withPockets(placement string) string {
	text, passed := make([]byte, 0, 96), 0
	for _, c := range []byte(placement) {
		text = append(text, c)
		if c >= 'A' && p.promoted.Has(squareInFEN(passed)) {
			text = append(text, '~')
		}
		passed += squaresTaken(c)
	}
	return string(text) + "[" + p.Pocket(chess.White) + p.Pocket(chess.Black) + "]"
}

// squareInFEN returns the square that a placement gives after passing so many. A placement starts at a8.
func squareInFEN(passed int) chess.Square { return chess.Square(passed ^ 56) }

func squaresTaken(c byte) int {
	switch {
	case c == '/' || c == '~':
		return 0
	case '1' <= c && c <= '8':
		return int(c - '0')
	default:
		return 1
	}
}
