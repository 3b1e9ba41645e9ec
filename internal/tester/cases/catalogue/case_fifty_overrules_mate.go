package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fiftyOverrulesMateCase) }

func fiftyOverrulesMateCase() Case {
	return Case{
		ID:       "fifty-overrules-mate",
		Group:    "fifty-moves",
		Contract: contract.ChessStatus.Contract,
		Title:    "Mate on the hundredth ply is a draw",

		Symptom: `The move that mates is also the hundredth ply with no capture or pawn move, and a draw is
			reported.`,
		Cause:  `The clock is tested before mate, or without regard to it.`,
		Repair: `Mate ends the game at once. The claim needs 100 plies and no mate on the board.`,
		DeadEnd: `Withholding the claim whenever the king is in check. A check that can be answered does not stop
			it.`,
		Impact:    `Long endings such as rook and bishop against rook are decided at just this boundary.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/deanmchris/blunder/issues/14",

		Failure: plain.Chess{Fifty: func(b *plain.Board, _ bool) bool {
			return b.Clock >= 100
		}},
		Attempt: plain.Chess{Fifty: func(b *plain.Board, _ bool) bool {
			return b.Clock >= 100 && b.Checkers() == 0
		}},

		Variants: statuses(
			chessFixture{"the hundredth ply mates", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", "check checkmate"},
			chessFixture{"the hundredth ply checks", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", "check fifty"},
			chessFixture{"the hundredth ply is quiet", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2", "fifty"},
		),
	}
}
