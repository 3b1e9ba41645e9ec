package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANPromotionGuessedCase) }

func readSANPromotionGuessedCase() Case {
	return Case{
		ID:       "read-san-promotion-guessed",
		Group:    "new-piece",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A promotion that names no piece makes a knight",

		Symptom: `axb8 is played as axb8=N.`,
		Cause:   `A missing piece is taken to fit any promotion, and the first in the list is the knight.`,
		Repair:  `Refuse a promotion that names no piece.`,
		DeadEnd: `Refusing it for a capture, where it was seen. A step forward still makes a knight.`,
		Impact:  `The game goes on with the wrong piece, and fails some moves later.`,
		Scope: `A program may well promote to a queen by design, and say so. The reference is a published
			package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess.js/v/1.4.0",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			if role == 0 {
				return plain.Knight, true
			}
			return role, slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			if role == 0 && !b.Captures(m) {
				return plain.Knight, true
			}
			return role, slices.Contains([]plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}, role)
		}},

		Variants: readings(
			question{"a capture names no piece", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "axb8", "illegal"},
			question{"a step names no piece", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "a8", "illegal"},
			question{"a knight is named", "1r6/P7/8/8/4k3/8/8/K7 w - - 0 1", "", "axb8=N", "a7b8n"},
		),
	}
}
