package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func checkmateCases() []Case {
	return []Case{{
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
	}, {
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
	}}
}
