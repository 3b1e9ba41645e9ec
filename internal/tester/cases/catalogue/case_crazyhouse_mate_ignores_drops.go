package catalogue

import (
	"slices"

	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(crazyhouseMateIgnoresDropsCase) }

func crazyhouseMateIgnoresDropsCase() Case {
	return Case{
		ID:       "crazyhouse-mate-ignores-drops",
		Group:    "crazyhouse",
		Contract: contract.ChessStatus.Contract,
		Title:    "A check that a drop can block is mate",

		Symptom: `In Crazyhouse a rook checks on the back rank, and mate is declared, though the defender has a
			knight in the pocket.`,
		Cause:  `Mate is tested as in chess, by the moves of the pieces on the board.`,
		Repair: `Mate is check with no legal move, and a drop is a move.`,
		DeadEnd: `Never declaring mate while the pocket holds a piece. No drop stops a knight, and a pawn cannot go
			on the back rank.`,
		Impact:    `The game is given to the wrong side, or ended early.`,
		Scope:     `The test for mate. The legal moves are right here.`,
		Reference: "https://github.com/lichess-org/dartchess/pull/53",

		Failure: plain.Variant{Rules: variant.Crazyhouse, Mated: noMoveOnTheBoard}.Implementation(),
		Attempt: plain.Variant{Rules: variant.Crazyhouse, Mated: andAnEmptyPocket}.Implementation(),
		Rules:   []string{"chess/variant.Position.hasLegalMove", "chess/variant.Position.candidates"},
		Variants: statuses(
			chessFixture{"a knight can be dropped between", "crazyhouse R6k/6pp/8/8/8/8/8/K7[n] b - - 0 1", "", "check"},
			chessFixture{"only a pawn is in the pocket", "crazyhouse R6k/6pp/8/8/8/8/8/K7[p] b - - 0 1", "", "check checkmate"},
			chessFixture{"the pocket is empty", "crazyhouse R6k/6pp/8/8/8/8/8/K7[N] b - - 0 1", "", "check checkmate"},
		),
	}
}

// noMoveOnTheBoard does not count drops, which have no origin.
func noMoveOnTheBoard(p *variant.Position) bool {
	return !slices.ContainsFunc(p.LegalMoves(), func(m variant.Move) bool {
		_, onTheBoard := m.From()
		return onTheBoard
	})
}

// andAnEmptyPocket does not ask whether a drop would help.
func andAnEmptyPocket(p *variant.Position) bool {
	return noMoveOnTheBoard(p) && p.Pocket(p.Turn()) == ""
}
