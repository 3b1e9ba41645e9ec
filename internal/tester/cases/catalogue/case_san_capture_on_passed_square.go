package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanCaptureOnPassedSquareCase) }

func sanCaptureOnPassedSquareCase() Case {
	return Case{
		ID:       "san-capture-on-passed-square",
		Group:    "san-capture",
		Contract: contract.ChessSAN.Contract,
		Title:    "A piece that moves to the en passant square is said to capture",

		Symptom: `After a double step past d6, a bishop's move there is written Bxd6.`,
		Cause: `A move is a capture if its target is occupied or is the en passant square. That holds only for a
			pawn.`,
		Repair:    `Write a capture when the move takes a piece, wherever that stands, and then a pawn's file too.`,
		DeadEnd:   `Requiring the move to be diagonal. A bishop's or a queen's can be.`,
		Impact:    `Strict readers refuse a capture of nothing.`,
		Scope:     `Writing SAN. The pawn stays on the board here.`,
		Reference: "https://github.com/asdfjkl/jfxchess/issues/147",

		Failure: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty && m.To != b.EnPassant {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},
		Attempt: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			files, ranks := plain.Distance(m.From, m.To)
			if b.Squares[m.To] == plain.Empty && (m.To != b.EnPassant || files != ranks) {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},

		Variants: sans(
			chessFixture{"a knight goes there", "7k/p7/8/8/1N6/8/8/7K b - - 0 1", "a7a5",
				"b4a2:Na2 b4a6:Na6 b4c2:Nc2 b4c6:Nc6 b4d3:Nd3 b4d5:Nd5 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"a bishop goes there", "7k/p7/8/8/8/8/8/5B1K b - - 0 1", "a7a5",
				"f1a6:Ba6 f1b5:Bb5 f1c4:Bc4 f1d3:Bd3 f1e2:Be2 f1g2:Bg2 f1h3:Bh3 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}
}
