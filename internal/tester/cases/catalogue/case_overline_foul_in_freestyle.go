package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(overlineFoulInFreestyleCase) }

func overlineFoulInFreestyleCase() Case {
	return Case{
		ID:       "overline-foul-in-freestyle",
		Group:    "overline",
		Contract: contract.GridGame.Contract,
		Title:    "Renju's overline foul is applied in freestyle gomoku",

		Symptom: `The first player makes six in a row in freestyle, and loses.`,
		Cause: `One routine serves for gomoku and renju, and applies renju's treatment of the first player's
			overline to both.`,
		Repair: `Keep two settings for each game: whether a longer run wins for each side, and whether there are
			fouls.`,
		DeadEnd: `Applying the foul in renju alone. The first player's six no longer loses, but it does not win
			either.`,
		Impact:    `The winner is recorded as the loser.`,
		Scope:     `The first player's overline. Double threes and double fours are judged rightly here.`,
		Reference: "https://github.com/wind23/piskvork_renju/issues/1",

		Failure: plain.Grid{
			LongEnough: func(p *plain.Position, length int) bool {
				if p.Game == "gomoku-standard" || p.K == 5 && p.Mark == 'X' {
					return length == p.K
				}
				return length >= p.K
			},
			Foul: func(p *plain.Position, double func(*plain.Position) bool) bool {
				if p.K == 5 && p.Mark == 'X' && p.Overline() {
					return !p.MakesFive()
				}
				if p.Game != "renju" || p.Mark != 'X' {
					return false
				}
				return !p.MakesFive() && (p.Overline() || double(p))
			},
		},
		Attempt: plain.Grid{LongEnough: func(p *plain.Position, length int) bool {
			if p.Game == "gomoku-standard" || p.K == 5 && p.Mark == 'X' {
				return length == p.K
			}
			return length >= p.K
		}},

		Variants: oneVariant(
			game("six for X in freestyle", "gomoku", "15x15", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "X"),
			game("six for X in renju", "renju", "15x15", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "O"),
			game("six for O in freestyle", "gomoku", "15x15", "o15 a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1", "O"),
		),
	}
}
