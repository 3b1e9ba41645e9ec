package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(sanEnPassantSuffixCase) }

func sanEnPassantSuffixCase() Case {
	return Case{
		ID:       "san-en-passant-suffix",
		Group:    "san-suffix",
		Contract: contract.ChessSAN.Contract,
		Title:    "En passant is written with e.p.",

		Symptom: `e5d6 en passant is written exd6e.p.`,
		Cause: `The writer follows the notation of the FIDE Laws, which allows the suffix. The PGN standard has
			none.`,
		Repair:    `Write en passant like any other capture by a pawn.`,
		DeadEnd:   `Trimming e.p. from the end of the text. After a check it is not at the end.`,
		Impact:    `Readers that keep to the standard stop at the move.`,
		Scope:     `Writing SAN. A reader does well to accept the suffix.`,
		Reference: "https://github.com/notnil/chess/issues/20",

		Failure: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			if m.EnPassant {
				text += "e.p."
			}
			return text + sign
		}},
		Attempt: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			if m.EnPassant {
				text += "e.p."
			}
			return strings.TrimSuffix(text+sign, "e.p.")
		}},

		Variants: sans(
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
			chessFixture{"en passant with check", "8/2k5/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6+ e5e6:e6"},
			chessFixture{"an ordinary capture", "7k/8/3p4/4P3/8/8/8/K7 w - - 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}
}
