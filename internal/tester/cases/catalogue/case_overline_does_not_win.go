package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(overlineDoesNotWinCase) }

func overlineDoesNotWinCase() Case {
	return Case{
		ID:       "overline-does-not-win",
		Group:    "overline",
		Contract: contract.GridGame.Contract,
		Title:    "Six in a row does not win in freestyle gomoku",

		Symptom: `A stone joins two runs into six, and the game goes on.`,
		Cause:   `The length of the run is tested for equality with five. A run can jump from three to six.`,
		Repair: `Make it a rule of the game whether a longer run wins: it does in freestyle and Connect Four, it
			does not in standard gomoku, and in renju it does for the second player alone.`,
		DeadEnd:   `Testing for five or more everywhere. Standard gomoku and renju need exactly five.`,
		Impact:    `A won game is played on, and can be lost.`,
		Scope:     `Which lengths win. Opening rules are not judged.`,
		Reference: "https://github.com/JiachenRen/GomokuZero/issues/5",

		Failure: plain.Grid{LongEnough: func(p *plain.Position, length int) bool {
			return length == p.K
		}},
		Attempt: plain.Grid{LongEnough: func(p *plain.Position, length int) bool {
			return length >= p.K
		}},

		Variants: oneVariant(
			game("six in freestyle", "gomoku", "15x15", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "X"),
			game("six in standard gomoku", "gomoku-standard", "15x15", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "playing"),
			game("five in freestyle", "gomoku", "15x15", "a1 a3 b1 c3 c1 e3 e1 g3 d1", "X"),
		),
	}
}
