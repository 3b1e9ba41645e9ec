package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(mateIgnoresBlockCase) }

func mateIgnoresBlockCase() Case {
	return Case{
		ID:       "mate-ignores-block",
		Group:    "checkmate",
		Contract: contract.ChessStatus.Contract,
		Title:    "A check that can be blocked is mate",

		Symptom: `The king has no square and the checking piece cannot be taken, so mate is declared, though a piece
			can step between.`,
		Cause:  `Mate has a test of its own, which lists the ways out of check and leaves one out.`,
		Repair: `Mate is check with no legal move. Ask the move generator.`,
		DeadEnd: `Adding blocks by the pieces that attack a square in between. A pawn blocks by stepping to a square
			that it does not attack.`,
		Impact:    `The game is given to the wrong side, or ended early.`,
		Scope:     `The test for mate. The legal moves are right here.`,
		Reference: "https://github.com/smrealms/smr/pull/2017",

		Failure: plain.Chess{Mated: func(b *plain.Board, legal []plain.Move) bool {
			return !slices.ContainsFunc(legal, func(m plain.Move) bool {
				return m.From == b.King(b.Turn) || b.Captures(m)
			})
		}},
		Attempt: plain.Chess{Mated: func(b *plain.Board, legal []plain.Move) bool {
			return !slices.ContainsFunc(legal, func(m plain.Move) bool {
				return m.From == b.King(b.Turn) || b.Captures(m) || b.Attacks(m.From, m.To)
			})
		}},

		Variants: statuses(
			chessFixture{"a bishop can block", "R6k/6pp/8/2b5/8/8/8/K7 b - - 0 1", "", "check"},
			chessFixture{"only a pawn can block", "6bk/5p1p/8/8/8/8/1B6/1K6 b - - 0 1", "", "check"},
			chessFixture{"nothing can block", "R6k/6pp/8/8/8/8/8/K7 b - - 0 1", "", "check checkmate"},
		),
	}
}
