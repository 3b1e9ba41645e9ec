package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(antichessNoKingPromotionCase) }

func antichessNoKingPromotionCase() Case {
	return Case{
		ID:       "antichess-no-king-promotion",
		Group:    "promotion",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn cannot become a king in Antichess",

		Symptom:   `a7a8k is missing from the legal moves.`,
		Cause:     `The four promotions are those of chess. In Antichess the king is a piece like any other.`,
		Repair:    `Take the list of promotions from the variant.`,
		DeadEnd:   `Adding the king for a step forward. Captures are generated elsewhere.`,
		Impact:    `The king is the usual choice in an Antichess ending, so real games are refused.`,
		Scope:     `Antichess.`,
		Reference: "https://github.com/pychess/pychess/issues/1404",

		Failure: plain.Chess{
			Game: "antichess",
			AntichessPromotions: func(m plain.Move) (moves []plain.Move) {
				roles := []plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}
				for _, role := range roles {
					moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
				}
				return moves
			},
		},
		Attempt: plain.Chess{
			Game: "antichess",
			AntichessPromotions: func(m plain.Move) (moves []plain.Move) {
				roles := []plain.Role{plain.Queen, plain.Rook, plain.Bishop, plain.Knight}
				if m.From.File() == m.To.File() {
					roles = append(roles, plain.King)
				}
				for _, role := range roles {
					moves = append(moves, plain.Move{From: m.From, To: m.To, Promotion: role})
				}
				return moves
			},
		},

		Variants: legalMoves(
			chessFixture{"a step forward", "antichess 8/P7/8/7p/8/8/8/8 w - - 0 1", "",
				"a7a8b a7a8k a7a8n a7a8q a7a8r"},
			chessFixture{"a capture", "antichess 1n6/P7/8/7p/8/8/8/8 w - - 0 1", "",
				"a7b8b a7b8k a7b8n a7b8q a7b8r"},
			chessFixture{"a rank short", "antichess 8/8/P7/7p/8/8/8/8 w - - 0 1", "",
				"a6a7"},
		),
	}
}
