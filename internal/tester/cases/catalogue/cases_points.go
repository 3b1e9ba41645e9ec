package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func pointsCases() []Case {
	return []Case{{
		ID:       "badminton-cap-too-low",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A badminton game to 15 stops at 18",

		Symptom: `In a game to 15, 18-17 wins.`,
		Cause:   `The cap is fixed in the code, and is not the one that the laws now give for that length of game.`,
		Repair:  `Keep the cap with the format: 30 in games to 21, and 21 in games to 15.`,
		DeadEnd: `Dropping the cap, and asking for a lead of two. At 29 all, or 20 all in a game to 15, the next
			rally wins.`,
		Impact:    `A game is ended while it is still level enough to play on.`,
		Scope:     `Badminton. The report asks for a cap of 20; the laws play a last rally at 20 all.`,
		Reference: "https://github.com/phihag/bts/issues/59",

		Failure: plain.Points{Cap: func(g plain.PointsGame) int {
			if g.NoAd {
				return g.Target
			}
			if g.Sport == plain.Badminton {
				return map[int]int{21: 30, 15: 18, 11: 15}[g.Target]
			}
			return 0
		}},
		Attempt: plain.Points{Cap: func(g plain.PointsGame) int {
			if g.NoAd {
				return g.Target
			}
			return 0
		}},

		Variants: oneVariant(
			rallies("18-17 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(17)+"A", "18-17", "A", false),
			rallies("21-20 in a game to 15", "badminton", "SET3-S:TB15", pointsAll(20)+"A", "21-20 0-0", "A", true),
			rallies("30-29 in a game to 21", "badminton", "SET3-S:TB21", pointsAll(29)+"A", "30-29 0-0", "A", true),
		),
	}, {
		ID:       "points-game-not-won-after-deuce",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A game of table tennis goes on at 12-10",

		Symptom: `After 10 all, a lead of two does not end the game.`,
		Cause: `The score is tested for equality with the target. After 10 all, no side has 11 and a lead of
			two.`,
		Repair:    `A game is won with the target or more, and a lead of two.`,
		DeadEnd:   `Letting 12 win too. After 11 all it takes 13.`,
		Impact:    `A game that has been won is played on, and can be lost.`,
		Scope:     `The sports whose games are counted in points, but for pickleball.`,
		Reference: "https://github.com/ForFunLabs/ElevenPublicBugsAndAsks/issues/47",

		Failure: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine == target && mine-theirs >= 2
		}},
		Attempt: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return (mine == target || mine == target+1) && mine-theirs >= 2
		}},

		Variants: oneVariant(
			rallies("12-10", "table-tennis", "SET5-S:TB11", pointsAll(10)+"AA", "12-10 0-0", "B", true),
			rallies("13-11", "table-tennis", "SET5-S:TB11", pointsAll(11)+"AA", "13-11 0-0", "B", true),
			rallies("11-9", "table-tennis", "SET5-S:TB11", pointsAll(9)+"AA", "11-9 0-0", "B", true),
		),
	}, {
		ID:       "points-game-won-by-one",
		Group:    "points-game-end",
		Contract: contract.RacketMatch.Contract,
		Title:    "A game of table tennis is won 11-10",

		Symptom:   `The first side to reach 11 wins the game, whatever the other has.`,
		Cause:     `The score is compared with the target, and the lead is not tested.`,
		Repair:    `A game is won with the target or more, and a lead of two.`,
		DeadEnd:   `Moving the target to 12 at 10 all. At 11 all it must move again.`,
		Impact:    `Every close game is ended early, and may go to the wrong side.`,
		Scope:     `The sports whose games are counted in points, but for pickleball.`,
		Reference: "https://github.com/ForFunLabs/ElevenPublicBugsAndAsks/issues/39",

		Failure: plain.Points{Over: func(mine, _, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine >= target
		}},
		Attempt: plain.Points{Over: func(mine, theirs, target, limit int) bool {
			if mine == limit {
				return true
			}
			return mine >= target && mine-theirs >= 2 || mine == target+1
		}},

		Variants: oneVariant(
			rallies("11-10", "table-tennis", "SET5-S:TB11", pointsAll(10)+"A", "11-10", "B", false),
			rallies("12-11", "table-tennis", "SET5-S:TB11", pointsAll(11)+"A", "12-11", "B", false),
			rallies("11-9", "table-tennis", "SET5-S:TB11", pointsAll(9)+"AA", "11-9 0-0", "B", true),
		),
	}, {
		ID:       "serve-in-turns-after-deuce",
		Group:    "points-serve",
		Contract: contract.RacketMatch.Contract,
		Title:    "Table tennis is still served in turns of two after deuce",

		Symptom:   `At 11-10 the side that served the last rally serves again.`,
		Cause:     `The server is worked out from the total of points, in turns of one length throughout.`,
		Repair:    `From one short of the target all, change the serve after every rally.`,
		DeadEnd:   `Changing after every rally once either side has game point. At 10-3 the turns are still two long.`,
		Impact:    `The wrong side serves half of the rallies that decide a close game.`,
		Scope:     `Table tennis. The reference is source code, for games to 21 with turns of five.`,
		Reference: "https://github.com/AlexanderCKrause/LED-Ping-Pong-Score-Board/blob/08c25686d8f85ca9968b83e1c6fc5fdc681faebe/game.py",

		Failure: plain.Points{Server: func(g plain.PointsGame) plain.Side {
			if g.Sport != plain.TableTennis {
				return g.Last
			}
			played, serves := g.Score[plain.A]+g.Score[plain.B], 2
			if g.Target == 21 {
				serves = 5
			}
			return g.Opener.After(played / serves)
		}},
		Attempt: plain.Points{Server: func(g plain.PointsGame) plain.Side {
			if g.Sport != plain.TableTennis {
				return g.Last
			}
			played, serves := g.Score[plain.A]+g.Score[plain.B], 2
			if g.Target == 21 {
				serves = 5
			}
			if g.Score[plain.A] >= g.Target-1 || g.Score[plain.B] >= g.Target-1 {
				return g.Opener.After(played)
			}
			return g.Opener.After(played / serves)
		}},

		Variants: oneVariant(
			rallies("11-10", "table-tennis", "SET5-S:TB11", pointsAll(10)+"A", "11-10", "B", false),
			rallies("10-3", "table-tennis", "SET5-S:TB11", pointsAll(3)+"AAAAAAA", "10-3", "A", false),
			rallies("10-10", "table-tennis", "SET5-S:TB11", pointsAll(10), "10-10", "A", false),
		),
	}, {
		ID:       "badminton-next-game-server",
		Group:    "next-game",
		Contract: contract.RacketMatch.Contract,
		Title:    "The wrong side opens the next game of badminton",

		Symptom: `B wins the first game, and A is shown to serve in the second.`,
		Cause:   `Each game starts with the side that won the toss.`,
		Repair:  `The side that won a game serves first in the next.`,
		DeadEnd: `Letting the sides open by turns, as in table tennis. That is right only when the receiver wins
			each game.`,
		Impact:    `The serve and the courts are wrong for the first rally of the game.`,
		Scope:     `Badminton. The other sports are right here.`,
		Reference: "https://github.com/matco/badminton/issues/18",

		Failure: plain.Points{NextOpener: func(g plain.PointsGame) plain.Side {
			if g.Sport == plain.Badminton {
				return g.Opener
			}
			if g.Sport == plain.TableTennis {
				return g.Opener.Other()
			}
			return g.Last
		}},
		Attempt: plain.Points{NextOpener: func(g plain.PointsGame) plain.Side {
			if g.Sport == plain.TableTennis || g.Sport == plain.Badminton {
				return g.Opener.Other()
			}
			return g.Last
		}},

		Variants: oneVariant(
			rallies("the receiver wins the game", "badminton", "SET3-S:TB21",
				strings.Repeat("B", 21), "0-21 0-0", "B", true),
			rallies("the opener wins the game", "badminton", "SET3-S:TB21",
				strings.Repeat("A", 21), "21-0 0-0", "A", true),
			rallies("within the next game", "badminton", "SET3-S:TB21",
				strings.Repeat("A", 21)+"B", "21-0 0-1", "B", false),
		),
	}}
}
