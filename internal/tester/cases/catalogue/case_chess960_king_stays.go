package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960KingStaysCase) }

func chess960KingStaysCase() Case {
	return Case{
		ID:       "chess960-king-stays",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "Chess960 castling is refused when the king does not move",

		Symptom:   `With the king on g1 and its rook on h1, castling short is missing from the legal moves.`,
		Cause:     `Castling is made as a move of the king, and a move to the square that it stands on is none.`,
		Repair:    `Treat castling as a move of two pieces, either of which may stay where it is.`,
		DeadEnd:   `Allowing it at once when the king stays, since it crosses nothing. It may now castle out of check.`,
		Impact:    `An engine that plays the move loses by forfeit.`,
		Scope:     `Chess960, with the king on the c-file or the g-file.`,
		Reference: "https://github.com/cutechess/cutechess/issues/15",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if c.King == c.Target {
				return false
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if c.King == c.Target {
				return true
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"the king stays on g1", "chess960 k7/8/8/8/8/8/7P/6KR w H - 0 1", "",
				"g1f1 g1f2 g1g2 g1h1 h2h3 h2h4"},
			chessFixture{"it is in check there", "chess960 k5r1/8/8/8/8/8/7P/6KR w H - 0 1", "",
				"g1f1 g1f2"},
			chessFixture{"the king moves one square", "chess960 k7/8/8/8/8/8/7P/5K1R w H - 0 1", "",
				"f1e1 f1e2 f1f2 f1g1 f1g2 f1h1 h1g1 h2h3 h2h4"},
		),
	}
}
