package variant

import (
	"cmp"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

// In horde White has 36 pawns and no king, and loses when all are captured.
// A pawn on the first rank may step twice, and is not then taken en passant.
type horde struct{ orthodox }

const hordeStart = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq -"

func (horde) validate(p *Position) *ruling.Fault {
	return cmp.Or(p.needKings(chess.White, 0, 0), p.needKings(chess.Black, 1, 1),
		p.needNoPawnOn(rank8|rank1&p.byColor[chess.Black]))
}

func (horde) ending(p *Position) (ruling.Side, ruling.Reason) {
	if p.byColor[chess.White] == 0 {
		return chess.Black.Side(), HordeCaptured
	}
	return "", ""
}

// blockersForMate lists each white army that cannot mate a bare king. With it come the sets of black pieces, any one
// of which could shut that king in and so allow a mate. B and b are bishops on different colours, and ? is any
// piece.
var blockersForMate = map[string]string{
	"":    "",
	"Q":   "R BB bb",
	"R":   "RN",
	"B":   "bb",
	"N":   knightBlockers,
	"P":   "R BB bb " + knightBlockers,
	"NN":  "N B b",
	"BN":  "b NN RN QN RR QR QQ",
	"Bb":  "B b RN QN",
	"BB":  "bb bN NN",
	"RB":  "b N R Q",
	"BBN": "?",
}

const knightBlockers = "NN? RN? RRB RRb QRB QRb RBb QBN QbN BbN"

func (horde) cannotWin(p *Position, side chess.Color) bool {
	if side == chess.Black {
		return false
	}
	colour := darkSquares
	if p.Pieces(chess.White, chess.Bishop)&colour == 0 {
		colour = ^darkSquares
	}
	// A third bishop on one colour covers no more than two.
	ours := p.material(chess.White, colour)
	for strings.Contains(ours, "BBB") {
		ours = strings.Replace(ours, "BBB", "BB", 1)
	}
	sets, needsBlockers := blockersForMate[ours]
	theirs := p.material(chess.Black, colour)
	for set := range strings.FieldsSeq(sets) {
		if canSupply(theirs, set) {
			return false
		}
	}
	return needsBlockers
}

// material spells a side's pieces but the king, from queen to pawn, with b for a bishop off the given colour.
func (p *Position) material(side chess.Color, colour chess.SquareSet) string {
	spell := func(letter string, role chess.Role, on chess.SquareSet) string {
		return strings.Repeat(letter, (p.Pieces(side, role) & on).Count())
	}
	all := p.Occupied()
	return spell("Q", chess.Queen, all) + spell("R", chess.Rook, all) + spell("B", chess.Bishop, colour) +
		spell("b", chess.Bishop, ^colour) + spell("N", chess.Knight, all) + spell("P", chess.Pawn, all)
}

// canSupply reports whether material holds a set of pieces. A pawn may become any of them.
func canSupply(material, set string) bool {
	missing := 0
	for _, letter := range []string{"Q", "R", "B", "b", "N"} {
		missing += max(strings.Count(set, letter)-strings.Count(material, letter), 0)
	}
	return len(material) >= len(set) && missing <= strings.Count(material, "P")
}
