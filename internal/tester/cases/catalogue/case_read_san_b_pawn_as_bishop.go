package catalogue

import (
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANBPawnAsBishopCase) }

func readSANBPawnAsBishopCase() Case {
	return Case{
		ID:       "read-san-b-pawn-as-bishop",
		Group:    "read-san-role",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A capture by the b-pawn is read as a bishop's",

		Symptom:   `bxc6 is refused, or played with a bishop that can take on c6.`,
		Cause:     `The first letter is read without regard to case, and b is both a file and a piece.`,
		Repair:    `Read a capital as a piece, and a small letter as a file.`,
		DeadEnd:   `Giving every bx to the pawn, still without regard to case. Now Bxc6 is not the bishop's.`,
		Impact:    `Games with this common recapture cannot be loaded, or go on from another position.`,
		Scope:     `Captures from the b-file. Its pushes are read rightly here.`,
		Reference: "https://github.com/niklasf/chessops/issues/14",

		Failure: plain.Chess{SplitRole: func(text string) (plain.Role, string) {
			role := plain.Role(strings.ToUpper(text)[0])
			pieces := []plain.Role{plain.Knight, plain.Bishop, plain.Rook, plain.Queen, plain.King}
			push := len(strings.TrimRight(text, "+#=QRBN")) == 2
			if slices.Contains(pieces, role) && !push {
				return role, text[1:]
			}
			return plain.Pawn, text
		}},
		Attempt: plain.Chess{SplitRole: func(text string) (plain.Role, string) {
			role := plain.Role(strings.ToUpper(text)[0])
			pieces := []plain.Role{plain.Knight, plain.Bishop, plain.Rook, plain.Queen, plain.King}
			push := len(strings.TrimRight(text, "+#=QRBN")) == 2
			if slices.Contains(pieces, role) && !push && !strings.HasPrefix(strings.ToLower(text), "bx") {
				return role, text[1:]
			}
			return plain.Pawn, text
		}},

		Variants: readings(
			question{"the pawn captures", "7k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "bxc6", "b7c6"},
			question{"the pawn captures, and a bishop could", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "bxc6", "b7c6"},
			question{"the bishop captures", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "Bxc6", "e8c6"},
			question{"the pawn steps forward", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "b5", "b7b5"},
		),
	}
}
