package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(promotionOnlyToQueenCase) }

func promotionOnlyToQueenCase() Case {
	return Case{
		ID:       "promotion-only-to-queen",
		Group:    "promotion",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn can only become a queen",

		Symptom: `e7e8q is listed, and e7e8r, e7e8b and e7e8n are not.`,
		Cause:   `A promotion is one move with a fixed result, where the rules have four moves.`,
		Repair:  `List four moves for every way in which a pawn reaches the last rank.`,
		DeadEnd: `Listing all four for a step forward. Captures are generated elsewhere, and still make only a
			queen.`,
		Impact: `Games with an underpromotion cannot be replayed, and a win that needs a rook becomes stalemate.`,
		Scope:  `Which promotions are listed. A program may well offer only a queen by design.`,

		Failure: plain.Chess{Promotions: func(m plain.Move) (moves []plain.Move) {
			roles := []plain.Role{plain.Queen}
			for _, role := range roles {
				moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
			}
			return moves
		}},
		Attempt: plain.Chess{Promotions: func(m plain.Move) (moves []plain.Move) {
			roles := []plain.Role{plain.Queen}
			if m.From.File() == m.To.File() {
				roles = append(roles, plain.Rook, plain.Bishop, plain.Knight)
			}
			for _, role := range roles {
				moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
			}
			return moves
		}},

		Variants: legalMoves(
			chessFixture{"a step forward", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b7b8b b7b8n b7b8q b7b8r"},
			chessFixture{"a capture", "nn5k/1P6/8/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b7a8b b7a8n b7a8q b7a8r"},
			chessFixture{"a rank short", "7k/8/1P6/8/8/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 b6b7"},
		),
	}
}
