package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func gomokuCases() []Case {
	return []Case{{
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
	}, {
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
	}, {
		ID:       "double-three-missed",
		Group:    "renju-threes",
		Contract: contract.GridGame.Contract,
		Title:    "A real double three is missed",

		Symptom: `In renju the first player makes two open threes at once, one of them with a gap, and the game goes
			on.`,
		Cause: `Threes are found by their look: three stones side by side with room at both ends. X.XX is a three as
			well.`,
		Repair: `Go by the definition. A three is a row to which one stone can be added to make a straight four, by
			a move that is itself allowed and does not make five.`,
		DeadEnd: `Adding the shapes with a gap. A shape is no three if its four would be hemmed in by an overline,
			or if the stone that makes it is forbidden or makes five, so legal moves lose.`,
		Impact: `Renju is fair only through its fouls. A double three that is let through usually wins by force.`,
		Scope:  `Double threes of the first player. The other fouls are judged rightly here.`,

		Failure: plain.Grid{DoubleThree: func(p *plain.Position, _ func(*plain.Position) bool) bool {
			shapes := []string{"..XXX.", ".XXX.."}
			threes := 0
			for _, d := range plain.FourWays {
				line := string(p.Line(d, 4))
				if slices.ContainsFunc(shapes, func(shape string) bool { return strings.Contains(line, shape) }) {
					threes++
				}
			}
			return threes >= 2
		}},
		Attempt: plain.Grid{DoubleThree: func(p *plain.Position, _ func(*plain.Position) bool) bool {
			shapes := []string{"..XXX.", ".XXX..", ".X.XX.", ".XX.X."}
			threes := 0
			for _, d := range plain.FourWays {
				line := string(p.Line(d, 4))
				if slices.ContainsFunc(shapes, func(shape string) bool { return strings.Contains(line, shape) }) {
					threes++
				}
			}
			return threes >= 2
		}},

		Variants: oneVariant(
			game("two solid threes", "renju", "15x15", "g8 a1 i8 a3 h7 a5 h9 a7 h8", "O"),
			game("one three has a gap", "renju", "15x15", "e8 a1 g8 a3 h7 a5 h9 a7 h8", "O"),
			game("one three's four would also make five", "renju", "15x15",
				"g4 a1 g5 a3 g6 a5 g7 a7 f8 a9 i8 a11 h9 a13 h10 c1 h8", "playing"),
			game("one three could only become an overline", "renju", "15x15",
				"c8 a1 k8 a3 f8 a5 g8 a7 h7 a9 h9 a11 h8", "playing"),
		),
	}, {
		ID:       "three-that-makes-five",
		Group:    "renju-threes",
		Contract: contract.GridGame.Contract,
		Title:    "A three is counted although its straight four would make five",

		Symptom: `In renju the first player loses by a double three, though the only stone that makes one of them a
			straight four also makes five.`,
		Cause: `A three is taken to be real if the stone that makes its straight four is allowed, and a stone that
			makes five always is.`,
		Repair: `Go by the definition: a three becomes a straight four by one stone that does not also make five,
			and is not forbidden.`,
		DeadEnd: `Discounting a three if any stone that makes its straight four also makes five. A three can have
			two such stones, and one is enough.`,
		Impact:    `A legal move loses the game.`,
		Scope:     `Double threes of the first player. The reference brings the fault in, as a fix.`,
		Reference: "https://github.com/renju-note/quintet/pull/124",

		Failure: plain.Grid{DoubleThree: func(p *plain.Position, forbidden func(*plain.Position) bool) bool {
			var rows [][]*plain.Position
			for _, d := range plain.FourWays {
				if fours := p.StraightFours(d); len(fours) > 0 {
					rows = append(rows, fours)
				}
			}
			playable := func(four *plain.Position) bool { return !forbidden(four) }
			threes := 0
			for _, fours := range rows {
				if len(rows) >= 2 && slices.ContainsFunc(fours, playable) {
					threes++
				}
			}
			return threes >= 2
		}},
		Attempt: plain.Grid{DoubleThree: func(p *plain.Position, forbidden func(*plain.Position) bool) bool {
			var rows [][]*plain.Position
			for _, d := range plain.FourWays {
				if fours := p.StraightFours(d); len(fours) > 0 {
					rows = append(rows, fours)
				}
			}
			playable := func(four *plain.Position) bool { return !forbidden(four) }
			threes := 0
			for _, fours := range rows {
				makesFive := slices.ContainsFunc(fours, (*plain.Position).MakesFive)
				if len(rows) >= 2 && !makesFive && slices.ContainsFunc(fours, playable) {
					threes++
				}
			}
			return threes >= 2
		}},

		Variants: oneVariant(
			game("the three's one stone makes five", "renju", "15x15",
				"g4 a1 g5 a3 g6 a5 g7 a7 f8 a9 i8 a11 h9 a13 h10 c1 h8", "playing"),
			game("one of its two stones makes five", "renju", "15x15",
				"f4 a1 f5 a3 f6 a5 f7 a7 g8 a9 i8 a11 h9 a13 h10 c1 h8", "O"),
			game("no stone makes five", "renju", "15x15", "f8 a1 i8 a3 h9 a5 h10 a7 h8", "O"),
		),
	}}
}
