package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pawnCaptureHidesDoubleStepCase) }

func pawnCaptureHidesDoubleStepCase() Case {
	return Case{
		ID:       "pawn-capture-hides-double-step",
		Group:    "pawn-pushes",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn that can capture loses its double step",

		Symptom: `After 1. e4 a5 2. Ba6, b7b5 is missing from the legal moves.`,
		Cause: `The double step is added when the pawn has exactly one move so far, which is taken to mean that the
			single step is free. A capture makes it two.`,
		Repair:    `Make the double step from the single one, whatever the pawn can capture.`,
		DeadEnd:   `Adding it when the pawn has any move so far. A blocked pawn with a capture now jumps.`,
		Impact:    `It needs an enemy piece on the third rank beside an unmoved pawn, so casual play seldom shows it.`,
		Scope:     `The double step of a pawn that has a capture.`,
		Reference: "https://github.com/brozeph/node-chess/issues/15",

		Failure: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			moves := len(targets) + len(plain.PawnCaptures(b, from))
			if unmoved && moves == 1 && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},
		Attempt: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			moves := len(targets) + len(plain.PawnCaptures(b, from))
			if unmoved && moves > 0 && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"a capture and a free file", "7k/8/8/8/8/3n4/4P3/7K w - - 0 1", "",
				"e2d3 e2e3 e2e4 h1g1 h1g2 h1h2"},
			chessFixture{"two captures and a blocked file", "7k/8/8/8/8/3ppp2/4P3/7K w - - 0 1", "",
				"e2d3 e2f3 h1g1 h1h2"},
			chessFixture{"no capture", "7k/8/8/8/8/8/4P3/7K w - - 0 1", "",
				"e2e3 e2e4 h1g1 h1g2 h1h2"},
		),
	}
}
