package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tryPawnStaysUnpromotedCase) }

func tryPawnStaysUnpromotedCase() Case {
	return Case{
		ID:       "try-pawn-stays-unpromoted",
		Group:    "new-piece",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn may stay a pawn on the last rank",

		Symptom:   `a7a8 is accepted, and the FEN has a pawn on a8.`,
		Cause:     `The fifth letter is checked when it is there. Nothing asks for it when it is needed.`,
		Repair:    `Require a new piece whenever a pawn reaches its last rank.`,
		DeadEnd:   `Requiring it on the eighth rank. Black's pawns promote on the first.`,
		Impact:    `Other programs refuse the position, and the next search for its moves runs off the board.`,
		Scope:     `A move that is offered. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role == 0 || slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role == 0 && m.To.Rank() != 7 || slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},

		Variants: tries(
			question{"a white pawn", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8", "illegal"},
			question{"a black pawn", "k7/8/8/8/8/7K/p7/8 b - - 0 1", "", "a2a1", "illegal"},
			question{"a queen is named", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8q", "Q7/8/7k/8/8/8/8/K7 b - - 0 1"},
		),
	}
}
