package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANCastlingCheckRefusedCase) }

func readSANCastlingCheckRefusedCase() Case {
	return Case{
		ID:       "read-san-castling-check-refused",
		Group:    "read-san-castling",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "Castling with check is not read",

		Symptom:   `O-O+ is refused, though O-O and Rf1+ are read.`,
		Cause:     `Castling is found by comparing the whole text, before the sign is taken off.`,
		Repair:    `Take off any + or # before the text is looked at.`,
		DeadEnd:   `Taking off the +. Castling can mate too.`,
		Impact:    `The game cannot be loaded beyond that move.`,
		Scope:     `Castling. Other moves may have their signs here.`,
		Reference: "https://github.com/ryancookdev/canvas-chess/issues/11",

		Failure: plain.Chess{CastlingWing: func(text string) plain.Role {
			switch text {
			case "O-O":
				return plain.King
			case "O-O-O":
				return plain.Queen
			}
			return 0
		}},
		Attempt: plain.Chess{CastlingWing: func(text string) plain.Role {
			text = strings.TrimRight(text, "+")
			switch text {
			case "O-O":
				return plain.King
			case "O-O-O":
				return plain.Queen
			}
			return 0
		}},

		Variants: readings(
			question{"castling checks", "5k2/8/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O+", "e1g1"},
			question{"castling mates", "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O#", "e1g1"},
			question{"castling is quiet", "k7/8/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O", "e1g1"},
		),
	}
}
