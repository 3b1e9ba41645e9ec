package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANUnderpromotionRefusedCase) }

func readSANUnderpromotionRefusedCase() Case {
	return Case{
		ID:       "read-san-underpromotion-refused",
		Group:    "read-san-promotion",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A promotion to anything but a queen is not read",

		Symptom:   `a8=Q is read, and a8=N is refused.`,
		Cause:     `The pattern for a promotion has =Q written into it.`,
		Repair:    `Read the letter after the = as the new piece.`,
		DeadEnd:   `Accepting any letter there. The new piece is still a queen, and now no error says so.`,
		Impact:    `The few games with an underpromotion stop the import of a large file.`,
		Scope:     `Reading SAN. The same move in UCI is played rightly here.`,
		Reference: "https://github.com/notnil/chess/pull/91",

		Failure: plain.Chess{SplitPromotion: func(text string) (string, plain.Role) {
			rest, _, found := strings.Cut(text, "=Q")
			if !found {
				return text, 0
			}
			return rest, plain.Queen
		}},
		Attempt: plain.Chess{SplitPromotion: func(text string) (string, plain.Role) {
			rest, _, found := strings.Cut(text, "=")
			if !found {
				return text, 0
			}
			return rest, plain.Queen
		}},

		Variants: readings(
			question{"to a knight", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a8=N", "a7a8n"},
			question{"to a rook, by a capture", "1n6/P7/7k/8/8/8/8/K7 w - - 0 1", "", "axb8=R", "a7b8r"},
			question{"to a queen", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a8=Q", "a7a8q"},
		),
	}
}
