package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(serveInTurnsAfterDeuceCase) }

func serveInTurnsAfterDeuceCase() Case {
	return Case{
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
	}
}
