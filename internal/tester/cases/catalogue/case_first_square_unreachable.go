package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(firstSquareUnreachableCase) }

func firstSquareUnreachableCase() Case {
	return Case{
		ID:       "first-square-unreachable",
		Group:    "piece-moves",
		Contract: contract.ChessMoves.Contract,
		Title:    "No piece can move to a1",

		Symptom: `A knight on b3 has no move to a1.`,
		Cause: `The square numbered 0 is taken for no square. In JavaScript it is enough to write a square as a
			condition.`,
		Repair:  `Treat 0 as a square like any other, and keep another value for none.`,
		DeadEnd: `Mending it for the knight, where it was seen. Every piece goes through the same test.`,
		Impact:  `A king that could flee to a1 is called mated.`,
		Scope: `Pieces other than pawns. The reference is a published package whose knights and kings have the
			fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{PieceTargets: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			for to := range plain.Square(64) {
				if to > 0 && !b.Squares[to].Is(b.Turn) && b.Attacks(from, to) {
					targets = append(targets, to)
				}
			}
			return targets
		}},
		Attempt: plain.Chess{PieceTargets: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			for to := range plain.Square(64) {
				onBoard := to > 0 || b.Squares[from].Role() == plain.Knight
				if onBoard && !b.Squares[to].Is(b.Turn) && b.Attacks(from, to) {
					targets = append(targets, to)
				}
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"a knight near its own corner", "7k/8/8/8/8/1N6/8/7K w - - 0 1", "",
				"b3a1 b3a5 b3c1 b3c5 b3d2 b3d4 h1g1 h1g2 h1h2"},
			chessFixture{"a knight near the far corner", "7k/8/1N6/8/8/8/8/7K w - - 0 1", "",
				"b6a4 b6a8 b6c4 b6c8 b6d5 b6d7 h1g1 h1g2 h1h2"},
			chessFixture{"a king near its own corner", "7k/7p/8/8/8/8/8/1K6 w - - 0 1", "",
				"b1a1 b1a2 b1b2 b1c1 b1c2"},
			chessFixture{"a king near the far corner", "1K6/8/8/8/8/8/7p/7k w - - 0 1", "",
				"b8a7 b8a8 b8b7 b8c7 b8c8"},
		),
	}
}
