package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingSkipsCountersCase) }

func castlingSkipsCountersCase() Case {
	return Case{
		ID:       "castling-skips-counters",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "Castling does not advance the counters",

		Symptom: `After Black castles, the FEN has the clock and the move number of the position before.`,
		Cause:   `Castling is made by a routine of its own, which returns before the counters are updated.`,
		Repair:  `End every turn in one place, whatever the kind of move.`,
		DeadEnd: `Adding the clock to that routine. The move number is still passed over, which shows only when
			Black castles.`,
		Impact:    `Every later FEN of the game is a move behind.`,
		Scope:     `The two counters. Castling itself is right here.`,
		Reference: "https://github.com/chesslablab/php-chess/issues/763",

		Failure: plain.Chess{
			ClockAfter: func(b *plain.Board, m plain.Move) int {
				if m.Castling != nil {
					return b.Clock
				}
				if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) {
					return 0
				}
				return b.Clock + 1
			},
			NumberAfter: func(b *plain.Board, m plain.Move) int {
				if m.Castling != nil {
					return b.Number
				}
				if b.Squares[m.From].Color() == plain.Black {
					return b.Number + 1
				}
				return b.Number
			},
		},
		Attempt: plain.Chess{NumberAfter: func(b *plain.Board, m plain.Move) int {
			if m.Castling != nil {
				return b.Number
			}
			if b.Squares[m.From].Color() == plain.Black {
				return b.Number + 1
			}
			return b.Number
		}},

		Variants: fens(
			chessFixture{"White castles", "4k2r/8/8/8/8/8/8/4K2R w Kk - 2 5", "e1g1",
				"4k2r/8/8/8/8/8/8/5RK1 b k - 3 5"},
			chessFixture{"Black castles", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8g8",
				"5rk1/8/8/8/8/8/8/4K2R w K - 3 6"},
			chessFixture{"the king takes one step", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8f8",
				"5k1r/8/8/8/8/8/8/4K2R w K - 3 6"},
		),
	}
}
