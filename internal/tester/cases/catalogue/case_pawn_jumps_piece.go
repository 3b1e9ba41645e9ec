package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pawnJumpsPieceCase) }

func pawnJumpsPieceCase() Case {
	return Case{
		ID:       "pawn-jumps-piece",
		Group:    "pawn-pushes",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn's double step jumps a piece",

		Symptom: `With a knight on e3, e2e4 is listed.`,
		Cause: `The pawn's targets come from a table, and only the occupied ones are struck out. The square in
			between is not looked at.`,
		Repair:    `Make the double step from the single one: it exists only where that does.`,
		DeadEnd:   `Also looking for an enemy piece on the square in between. The side's own pieces block it too.`,
		Impact:    `It shows on the second move of many games, and makes perft wrong from the start at depth 3.`,
		Scope:     `The double step. Single steps and captures are right here.`,
		Reference: "https://github.com/sroelants/simbelmyne/issues/5",

		Failure: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			if unmoved && b.Squares[from+2*step] == plain.Empty {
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
			if unmoved && !b.Squares[from+step].Is(side.Other()) && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"an enemy knight stands between", "7k/8/8/8/8/4n3/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2"},
			chessFixture{"the side's own pawn stands between", "7k/8/8/8/8/4P3/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 e3e4"},
			chessFixture{"the target is taken", "7k/8/8/8/4n3/8/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 e2e3"},
		),
	}
}
