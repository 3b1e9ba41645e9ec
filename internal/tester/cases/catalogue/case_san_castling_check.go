package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanCastlingCheckCase) }

func sanCastlingCheckCase() Case {
	return Case{
		ID:       "san-castling-check",
		Group:    "san-suffix",
		Contract: contract.ChessSAN.Contract,
		Title:    "Castling with check has no sign",

		Symptom:   `Castling that mates is written O-O-O, where other mates have #.`,
		Cause:     `The writer returns as soon as it has written the castling, before the sign is added.`,
		Repair:    `Add the sign in one place, after any kind of move.`,
		DeadEnd:   `Adding + to that branch. Castling can mate too.`,
		Impact:    `Strict readers refuse the move, and a search for mates misses the game.`,
		Scope:     `Castling. Other moves have their signs here.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/47",

		Failure: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Castling != nil {
				return text
			}
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			return text + sign
		}},
		Attempt: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Castling != nil && sign != "" {
				return text + "+"
			}
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			return text + sign
		}},

		Variants: sans(
			chessFixture{"castling checks", "5k2/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O+ h1f1:Rf1+ h1g1:Rg1 h2h3:h3 h2h4:h4"},
			chessFixture{"castling mates", "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O# h1f1:Rf1# h1g1:Rg1 h2h3:h3 h2h4:h4"},
			chessFixture{"castling is quiet", "k7/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O h1f1:Rf1 h1g1:Rg1 h2h3:h3 h2h4:h4"},
		),
	}
}
