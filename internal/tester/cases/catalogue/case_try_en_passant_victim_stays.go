package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tryEnPassantVictimStaysCase) }

func tryEnPassantVictimStaysCase() Case {
	return Case{
		ID:       "try-en-passant-victim-stays",
		Group:    "moving-pieces",
		Contract: contract.ChessTry.Contract,
		Title:    "The pawn that is taken en passant stays on the board",

		Symptom: `After dxc6 en passant, the black pawn still stands on c5.`,
		Cause: `A capture is made by writing over the target. En passant is the one capture whose victim stands
			elsewhere.`,
		Repair: `Empty the square beside the capturing pawn as well.`,
		DeadEnd: `Emptying the square below the target. That is where White's victim stands, and Black's stands
			above it.`,
		Impact:    `The pawn goes on blocking and attacking, and later moves are refused.`,
		Scope:     `Making the move. The reference shows it on a board on the screen.`,
		Reference: "https://github.com/czbar/ChessForge/issues/113",

		Failure: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},
		Attempt: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.EnPassant {
				b.Squares[m.To-8] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},

		Variants: tries(
			question{"White captures", "7k/2p5/8/3P4/8/8/8/K7 b - - 0 1", "c7c5", "d5c6",
				"7k/8/2P5/8/8/8/8/K7 b - - 0 2"},
			question{"Black captures", "7k/8/8/8/3p4/8/2P5/K7 w - - 0 1", "c2c4", "d4c3",
				"7k/8/8/8/8/2p5/8/K7 w - - 0 2"},
			question{"an ordinary capture", "7k/8/2p5/3P4/8/8/8/K7 w - - 0 1", "", "d5c6",
				"7k/8/2P5/8/8/8/8/K7 b - - 0 1"},
		),
	}
}
