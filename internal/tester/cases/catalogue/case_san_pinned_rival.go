package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanPinnedRivalCase) }

func sanPinnedRivalCase() Case {
	return Case{
		ID:       "san-pinned-rival",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "A pinned piece is told apart in SAN",

		Symptom: `With the knight on c3 pinned, g1e2 is written Nge2.`,
		Cause:   `Rivals are found by attack. The standard tells apart only the pieces that can legally make the move.`,
		Repair:  `Count a piece as a rival only if its move to the target is legal.`,
		DeadEnd: `Leaving out every pinned piece. One that is pinned can still move along the pin, and then the SAN
			is ambiguous.`,
		Impact:    `Strict readers refuse the move, and equal games no longer compare equal as text.`,
		Scope:     `Writing SAN. A reader does well to accept the longer form.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/38",

		Failure: plain.Chess{Rivals: func(b *plain.Board, m plain.Move) (rivals []plain.Square) {
			for _, from := range b.Pieces(b.Turn).Without(m.From).List() {
				if b.Squares[from] != b.Squares[m.From] || !b.Attacks(from, m.To) {
					continue
				}
				rivals = append(rivals, from)
			}
			return rivals
		}},
		Attempt: plain.Chess{Rivals: func(b *plain.Board, m plain.Move) (rivals []plain.Square) {
			for _, from := range b.Pieces(b.Turn).Without(m.From).List() {
				if b.Squares[from] != b.Squares[m.From] || !b.Attacks(from, m.To) {
					continue
				}
				if b.Pinners(from) == 0 {
					rivals = append(rivals, from)
				}
			}
			return rivals
		}},

		Variants: sans(
			chessFixture{"the other knight is pinned", "4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 g1e2:Ne2 g1f3:Nf3 g1h3:Nh3"},
			chessFixture{"the other bishop can move along its pin", "7k/8/8/4b3/1B6/8/1B6/K7 w - - 0 1", "",
				`a1a2:Ka2 a1b1:Kb1 b2c3:B2c3 b2d4:Bd4 b2e5:Bxe5+ b4a3:Ba3 b4a5:Ba5 b4c3:B4c3 b4c5:Bc5 b4d2:Bd2 b4d6:Bd6 b4e1:Be1
				b4e7:Be7 b4f8:Bf8`},
			chessFixture{"neither is pinned", "4k3/8/8/8/8/8/8/K1N3N1 w - - 0 1", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 c1a2:Na2 c1b3:Nb3 c1d3:Nd3 c1e2:Nce2 g1e2:Nge2 g1f3:Nf3 g1h3:Nh3"},
		),
	}
}
