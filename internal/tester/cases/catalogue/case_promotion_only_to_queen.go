package catalogue

import (
	"github.com/referee/referee/chess"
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

		Failure: plain.Chess{Promotions: alwaysAQueen}.Implementation(),
		Attempt: plain.Chess{Promotions: fourChoicesStraightAhead}.Implementation(),
		Rules:   []string{"chess.moveSet.appendTo"},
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

// fourChoicesStraightAhead mends the pushes and not the captures.
func fourChoicesStraightAhead(m plain.Move) []chess.Role {
	if m.From.File() == m.To.File() {
		return []chess.Role{chess.Queen, chess.Rook, chess.Bishop, chess.Knight}
	}
	return alwaysAQueen(m)
}

// alwaysAQueen offers no choice.
func alwaysAQueen(plain.Move) []chess.Role { return []chess.Role{chess.Queen} }
