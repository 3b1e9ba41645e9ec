package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(crazyhouseMateIgnoresDropsCase) }

func crazyhouseMateIgnoresDropsCase() Case {
	return Case{
		ID:       "crazyhouse-mate-ignores-drops",
		Group:    "checkmate",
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

		Failure: plain.Chess{
			Game: "crazyhouse",
			HouseMated: func(_ *plain.House, legal []string) bool {
				moves := slices.ContainsFunc(legal, func(uci string) bool { return uci[1] != '@' })
				return !moves
			},
		},
		Attempt: plain.Chess{
			Game: "crazyhouse",
			HouseMated: func(h *plain.House, legal []string) bool {
				moves := slices.ContainsFunc(legal, func(uci string) bool { return uci[1] != '@' })
				roles := []plain.Role{plain.Pawn, plain.Knight, plain.Bishop, plain.Rook, plain.Queen}
				return !moves && !slices.ContainsFunc(roles, h.Holds)
			},
		},

		Variants: statuses(
			chessFixture{"a knight can be dropped between", "crazyhouse R6k/6pp/8/8/8/8/8/K7[n] b - - 0 1", "", "check"},
			chessFixture{"only a pawn is in the pocket", "crazyhouse R6k/6pp/8/8/8/8/8/K7[p] b - - 0 1", "", "check checkmate"},
			chessFixture{"the pocket is empty", "crazyhouse R6k/6pp/8/8/8/8/8/K7[N] b - - 0 1", "", "check checkmate"},
		),
	}
}
