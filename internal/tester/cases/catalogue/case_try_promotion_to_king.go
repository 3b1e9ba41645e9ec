package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(tryPromotionToKingCase) }

func tryPromotionToKingCase() Case {
	return Case{
		ID:       "try-promotion-to-king",
		Group:    "new-piece",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn may be promoted to a king",

		Symptom:   `a7a8k is accepted, and White has two kings.`,
		Cause:     `The move is checked by its two squares, and the letter is looked up among all six pieces.`,
		Repair:    `Accept only a queen, a rook, a bishop or a knight.`,
		DeadEnd:   `Refusing the king. A pawn may still be promoted to a pawn.`,
		Impact:    `An engine or a client can bring about a position that the rest of the program cannot handle.`,
		Scope:     `A move that is offered. The list of legal moves is right here.`,
		Reference: "https://github.com/pychess/pychess/issues/734",

		Failure: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role != 0
		}},
		Attempt: plain.Chess{NewPiece: func(b *plain.Board, m plain.Move, role plain.Role) (plain.Role, bool) {
			if !b.Promotes(m) {
				return role, role == 0
			}
			return role, role != 0 && role != plain.King
		}},

		Variants: tries(
			question{"to a king", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8k", "illegal"},
			question{"to a pawn", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8p", "illegal"},
			question{"to a knight", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a7a8n", "N7/8/7k/8/8/8/8/K7 b - - 0 1"},
		),
	}
}
