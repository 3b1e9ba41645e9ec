package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tryPieceTakesEnPassantCase) }

func tryPieceTakesEnPassantCase() Case {
	return Case{
		ID:       "try-piece-takes-en-passant",
		Group:    "moving-pieces",
		Contract: contract.ChessTry.Contract,
		Title:    "Any piece that lands on the en passant square takes the pawn",

		Symptom: `After 1. e4 a5 2. Ba6, the pawn on a5 is gone.`,
		Cause:   `A move is taken for en passant by its target alone.`,
		Repair:  `Remove the pawn only when a pawn makes the capture.`,
		DeadEnd: `Also asking that the move start on the rank of the pawn. A bishop, a queen or a knight can start
			there too.`,
		Impact:    `A pawn vanishes, and the game goes on from a position that the other side does not have.`,
		Scope:     `Making the move. The legal moves are right here.`,
		Reference: "https://github.com/pensquid/yobmef/issues/1",

		Failure: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.To == b.EnPassant {
				b.Squares[m.To-plain.Square(8*b.Turn.Forward())] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},
		Attempt: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.To == b.EnPassant && m.From.Rank() == m.To.Rank()-b.Turn.Forward() {
				b.Squares[m.To-plain.Square(8*b.Turn.Forward())] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},

		Variants: tries(
			question{"a bishop comes from afar", "7k/p7/8/8/8/8/8/5B1K b - - 0 1", "a7a5", "f1a6",
				"7k/8/B7/p7/8/8/8/7K b - - 1 2"},
			question{"a bishop comes from beside the pawn", "7k/p7/8/1B6/8/8/8/7K b - - 0 1", "a7a5", "b5a6",
				"7k/8/B7/p7/8/8/8/7K b - - 1 2"},
			question{"a pawn captures", "7k/p7/8/1P6/8/8/8/7K b - - 0 1", "a7a5", "b5a6",
				"7k/8/P7/8/8/8/8/7K b - - 0 2"},
		),
	}
}
