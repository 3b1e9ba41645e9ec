package repair

import (
	"strings"

	"github.com/referee/referee/chess"
)

// A cost says how unlikely something is. Costs add, and ten more is about a third as likely.
type cost int

// What each slip costs.
const (
	resultSignal   cost = 0
	writtenTwice   cost = 10
	droppedHint    cost = 15
	likeCharacter  cost = 25
	otherCharacter cost = 40
	swappedMoves   cost = 45
	displacedMove  cost = 65
	missingMove    cost = 70
	anyOtherMove   cost = 75
	strayMove      cost = 80
	missingPair    cost = 100
)

// misreading names and prices the slip of writing an entry for another move.
func (s *sheet) misreading(at int, move chess.Move) (Kind, cost) {
	p := &s.before[at]
	written, meant := bare(s.entries[at].text), bare(s.spell(p, move))
	price := min(spellingDistance(written, meant), anyOtherMove)

	// A move is its piece, a hint at its origin, and its target with any promotion.
	wrote, means := partsOf(written), partsOf(meant)
	isSamePiece := means.letter != "" || price <= otherCharacter // pawn moves that differ more are by different pawns
	switch {
	case wrote.letter == means.letter && wrote.target == means.target && wrote.hint != means.hint:
		if wrote.hint == "" && means.letter != "" {
			return OtherPiece, droppedHint
		}
		return OtherPiece, min(price, otherCharacter)
	case wrote.letter != means.letter && wrote.target == means.target:
		return WrongLetter, min(price, otherCharacter+droppedHint)
	case wrote.letter == means.letter && wrote.target != means.target && !move.IsCastling() && isSamePiece:
		return WrongSquare, price
	default:
		return OtherMove, price
	}
}

// unmarked removes the marks of a move, and spells castling and figurines in letters.
var unmarked = strings.NewReplacer(
	"x", "", "×", "", ":", "", "-", "", "=", "", "+", "", "#", "", "!", "", "?", "", "0", "O",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N",
)

// longestMove is longer than any move without its marks. It bounds the work on text that is not a move.
const longestMove = 10

func bare(text string) string {
	text = unmarked.Replace(text)
	return text[:min(len(text), longestMove)]
}

type parts struct{ letter, hint, target string }

func partsOf(move string) (p parts) {
	if move != "" && 'A' <= move[0] && move[0] <= 'Z' {
		p.letter, move = move[:1], move[1:]
	}
	target := max(strings.LastIndexAny(move, "123456789")-1, 0)
	p.hint, p.target = move[:target], move[target:]
	return p
}

// spellingDistance is the cheapest way to turn one text into the other, sign by sign.
func spellingDistance(a, b string) cost {
	var row [longestMove + 1]cost
	for j := range row {
		row[j] = cost(j) * otherCharacter
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] += otherCharacter
		for j := range len(b) {
			replaced := diagonal + confusion(a[i], b[j])
			diagonal = row[j+1]
			row[j+1] = min(replaced, row[j]+otherCharacter, row[j+1]+otherCharacter)
		}
	}
	return row[len(b)]
}

// confusion prices writing one sign for another. Neighbours are easily confused,
// and so are the files or ranks that change places when the board is turned round.
func confusion(a, b byte) cost {
	low, high := min(a, b), max(a, b)
	switch {
	case a == b:
		return 0
	case high-low == 1 && (low >= 'a' || high <= '9'), high-low == 'a'-'A' && low >= 'A':
		return likeCharacter
	case low >= 'a' && low-'a' == 'h'-high, low >= '1' && low-'1' == '8'-high:
		return likeCharacter
	default:
		return otherCharacter
	}
}
