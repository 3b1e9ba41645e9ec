package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(atomicTouchingKingsCase) }

func atomicTouchingKingsCase() Case {
	return Case{
		ID:       "atomic-touching-kings",
		Group:    "atomic",
		Contract: contract.ChessMoves.Contract,
		Title:    "In Atomic a king may not take shelter beside the other",

		Symptom: `A king may not step next to the enemy king if a rook attacks that square.`,
		Cause: `Check is tested as in chess. In Atomic, taking a king that touches your own would explode both, so
			it is not attacked there.`,
		Repair: `A king that stands next to the enemy king is never in check.`,
		DeadEnd: `Dropping the test while the kings already touch. The move that first brings them together is still
			refused.`,
		Impact:    `Clinging to the other king is the standard defence in an Atomic ending.`,
		Scope:     `Check in Atomic. Explosions are right here.`,
		Reference: "https://github.com/pychess/pychess/pull/1357",

		Failure: plain.Chess{
			Game: "atomic",
			AtomicCheck: func(_, b *plain.Board, square plain.Square) bool {
				return b.Attackers(square).Without(b.King(b.Turn.Other())) != 0
			},
		},
		Attempt: plain.Chess{
			Game: "atomic",
			AtomicCheck: func(before, b *plain.Board, square plain.Square) bool {
				if plain.Touch(before.King(plain.White), before.King(plain.Black)) {
					return false
				}
				return b.Attackers(square).Without(b.King(b.Turn.Other())) != 0
			},
		},

		Variants: legalMoves(
			chessFixture{"the king steps up to the other", "atomic 8/8/4k3/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4 e4f5"},
			chessFixture{"it stays beside the other", "atomic 8/8/r3k3/4K3/8/8/8/8 w - - 0 1", "",
				"e5d4 e5d5 e5d6 e5e4 e5f4 e5f5 e5f6"},
			chessFixture{"the kings are far apart", "atomic 7k/8/8/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4f3 e4f4"},
		),
	}
}
