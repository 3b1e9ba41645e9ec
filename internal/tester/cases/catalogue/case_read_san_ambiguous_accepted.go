package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANAmbiguousAcceptedCase) }

func readSANAmbiguousAcceptedCase() Case {
	return Case{
		ID:       "read-san-ambiguous-accepted",
		Group:    "read-san-choice",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "An ambiguous SAN moves the first piece that fits",

		Symptom: `Knights on b1 and f1 can both go to d2, and Nd2 is played with one of them.`,
		Cause:   `The search for the piece stops at the first legal move that fits.`,
		Repair:  `Find every legal move that fits, and accept the text only if there is exactly one.`,
		DeadEnd: `Refusing the text when the two pieces stand on different files. Two on one file are as
			ambiguous, even when the file is written.`,
		Impact:    `The wrong piece may move, and the error is reported many moves later, or never.`,
		Scope:     `Text that fits more than one legal move.`,
		Reference: "https://github.com/Disservin/chess-library/issues/145",

		Failure: plain.Chess{Choose: func(b *plain.Board, fitting []plain.Move) (plain.Move, bool) {
			var legal []plain.Move
			for _, m := range fitting {
				if plain.Legal(b, m) {
					legal = append(legal, m)
				}
			}
			if len(legal) == 0 {
				return plain.Move{}, false
			}
			return legal[0], true
		}},
		Attempt: plain.Chess{Choose: func(b *plain.Board, fitting []plain.Move) (plain.Move, bool) {
			var legal []plain.Move
			for _, m := range fitting {
				if plain.Legal(b, m) {
					legal = append(legal, m)
				}
			}
			if len(legal) == 0 || len(legal) > 1 && legal[0].From.File() != legal[1].From.File() {
				return plain.Move{}, false
			}
			return legal[0], true
		}},

		Variants: readings(
			question{"two knights on one rank", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nd2", "illegal"},
			question{"two knights on the named file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "", "Nab3", "illegal"},
			question{"the file tells them apart", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nfd2", "f1d2"},
		),
	}
}
