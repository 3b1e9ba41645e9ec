package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fiftyResetByCastlingRightCase) }

func fiftyResetByCastlingRightCase() Case {
	return Case{
		ID:       "fifty-reset-by-castling-right",
		Group:    "counters",
		Contract: contract.ChessStatus.Contract,
		Title:    "Losing a castling right resets the clock",

		Symptom: `A rook leaves its corner on the hundredth quiet ply, and no draw can be claimed.`,
		Cause: `One test for "irreversible" serves for repetition and for the clock. Losing a right cannot be
			undone, but the rule names only captures and pawn moves.`,
		Repair:    `Reset the clock on a capture or a pawn move, and on nothing else.`,
		DeadEnd:   `Resetting only when the move is castling itself. That is no capture and no pawn move either.`,
		Impact:    `Every FEN written after such a move has the wrong clock, and the claim comes late.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/notnil/chess/commit/64265d9",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) || plain.RightsAfter(b, m) != b.Rights {
				return 0
			}
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) || m.Castling != nil {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: statuses(
			chessFixture{"the rook gives up its right", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "h1h2", "fifty"},
			chessFixture{"the king castles", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "e1g1", "fifty"},
			chessFixture{"a pawn moves", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "a2a3", ""},
		),
	}
}
