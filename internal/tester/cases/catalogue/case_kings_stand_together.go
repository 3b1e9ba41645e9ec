package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(kingsStandTogetherCase) }

func kingsStandTogetherCase() Case {
	return Case{
		ID:       "kings-stand-together",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "A king steps next to the other king",

		Symptom: `With the kings on e4 and f6, f6f5 is listed.`,
		Cause: `Attacks are found from the enemy's moves. A king's moves depend on attacks in turn, so the king is
			left out to end the recursion.`,
		Repair: `Find attacks from the pieces' geometry alone, the king's included.`,
		DeadEnd: `Keeping the kings more than one step apart, counted along files and ranks. Diagonal neighbours are
			two such steps apart.`,
		Impact:    `King and pawn endings turn on the opposition, and the next move can take a king.`,
		Scope:     `The enemy king as an attacker. Other attacks are judged rightly here.`,
		Reference: "https://github.com/grzegorz103/ngx-chess-board/issues/90",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers().Without(b.King(b.Turn.Other())) == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			files, ranks := plain.Distance(after.King(plain.White), after.King(plain.Black))
			return files+ranks > 1 && after.Checkers().Without(b.King(b.Turn.Other())) == 0
		}},

		Variants: legalMoves(
			chessFixture{"the kings face each other", "8/8/4k3/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4f3 e4f4 h2h3 h2h4"},
			chessFixture{"the kings are on a diagonal", "8/8/6k1/8/4K3/8/P7/8 w - - 0 1", "",
				"a2a3 a2a4 e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4"},
			chessFixture{"the kings are far apart", "4k3/8/8/8/4K3/8/P7/8 w - - 0 1", "",
				"a2a3 a2a4 e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4 e4f5"},
		),
	}
}
