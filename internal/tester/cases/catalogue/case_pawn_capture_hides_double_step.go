package catalogue

import (
	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pawnCaptureHidesDoubleStepCase) }

func pawnCaptureHidesDoubleStepCase() Case {
	return Case{
		ID:       "pawn-capture-hides-double-step",
		Group:    "pawn-moves",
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

		Failure: plain.Chess{PawnTargets: doubleStepIfOneMove}.Implementation(),
		Attempt: plain.Chess{PawnTargets: doubleStepIfAnyMove}.Implementation(),
		Rules:   []string{"chess.moveSet.generatePawns"},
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

// doubleStepIfOneMove takes a count of moves for the state of a square.
func doubleStepIfOneMove(b *plain.Board, from chess.Square) chess.SquareSet {
	near, far := nearAndFarTargets(b, from)
	if near.Count() == 1 && b.PawnCaptures(from) == 0 {
		return near | far
	}
	return near
}

// doubleStepIfAnyMove still counts.
func doubleStepIfAnyMove(b *plain.Board, from chess.Square) chess.SquareSet {
	near, far := nearAndFarTargets(b, from)
	if near != 0 {
		return near | far
	}
	return near
}

// nearAndFarTargets returns a pawn's single step and captures, and the end of its double step if that is empty.
func nearAndFarTargets(b *plain.Board, from chess.Square) (near, far chess.SquareSet) {
	adjacent := chess.Attacks(chess.PieceOf(b.Turn, chess.King), from, 0)
	return b.PawnTargets(from) & adjacent, b.Pushes(from, 0) &^ adjacent &^ b.Occupied()
}
