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

		Failure: plain.Chess{Threefold: anyPositionThrice}.Implementation(),
		Attempt: plain.Chess{Threefold: anySinceTheClockStarted}.Implementation(),
		Rules:   []string{"chess.Game.CanClaimThreefold", "chess.Game.hasOccurred"},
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

// anySinceTheClockStarted narrows the search, and asks the same question.
func anySinceTheClockStarted(now *plain.Board, history []plain.Board) bool {
	return anyPositionThrice(now, history[max(len(history)-1-now.Clock, 0):])
}

// anyPositionThrice does not care which position is on the board.
func anyPositionThrice(_ *plain.Board, history []plain.Board) bool {
	return slices.ContainsFunc(history, func(b plain.Board) bool { return plain.Occurrences(history, b) >= 3 })
}
