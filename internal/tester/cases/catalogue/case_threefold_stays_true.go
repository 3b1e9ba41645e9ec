package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(threefoldStaysTrueCase) }

func threefoldStaysTrueCase() Case {
	return Case{
		ID:       "threefold-stays-true",
		Group:    "repetition-count",
		Contract: contract.ChessStatus.Contract,
		Title:    "Threefold stays true after the position changes",

		Symptom: `A position occurs three times, nobody claims, play moves on, and every later position is reported
			as a draw.`,
		Cause:  `The test asks whether any position of the game has occurred three times.`,
		Repair: `Count only the position that is now on the board.`,
		DeadEnd: `Forgetting the history at each capture or pawn move. The claim still lingers through any quiet
			move.`,
		Impact:    `A player who is losing can claim a draw long after the chance has gone.`,
		Scope:     `The claim at three. The automatic draw at five is not judged.`,
		Reference: "https://github.com/jhlywa/chess.js/issues/144",

		Failure: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			times := map[plain.Key]int{}
			for _, key := range keys {
				times[key]++
			}
			return slices.ContainsFunc(keys, func(key plain.Key) bool { return times[key] >= 3 })
		}},
		Attempt: plain.Chess{Threefold: func(b *plain.Board, keys []plain.Key) bool {
			keys = keys[max(len(keys)-1-b.Clock, 0):]
			times := map[plain.Key]int{}
			for _, key := range keys {
				times[key]++
			}
			return slices.ContainsFunc(keys, func(key plain.Key) bool { return times[key] >= 3 })
		}},

		Variants: statuses(
			chessFixture{"the third time", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8", "threefold"},
			chessFixture{"a pawn moves on", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8 a2a3", ""},
			chessFixture{"a king moves on", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1",
				"e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1 d8e8 e1f1", ""},
		),
	}
}
