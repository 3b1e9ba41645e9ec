package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(enPassantUnderDiscoveredCheckCase) }

func enPassantUnderDiscoveredCheckCase() Case {
	return Case{
		ID:       "en-passant-under-discovered-check",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant is allowed under a discovered check",

		Symptom: `A pawn's double step uncovers a bishop's check, and taking that pawn en passant is listed as a way
			out.`,
		Cause: `The last move was the double step, so the program assumes that any check comes from that pawn.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Allowing the capture exactly when the victim is the one checking piece. The capturing pawn may be
			pinned.`,
		Impact:    `A mate by discovery is not seen as mate, and the game goes on with the king in check.`,
		Scope:     `En passant while in check. With no check on the board it is judged rightly here.`,
		Reference: "https://github.com/TheBlackPlague/StockNemo/issues/89",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Checkers() != 0 {
				return b.Pinners(m.From) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Checkers() != 0 {
				return b.Checkers().Without(m.Victim()) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the check is discovered", "2b1k3/3p4/8/4P3/8/7K/8/8 b - - 0 1", "d7d5",
				"e5e6 h3g2 h3g3 h3h2 h3h4"},
			chessFixture{"the pawn checks and the capturer is pinned", "k3r3/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5"},
			chessFixture{"the pawn checks", "k7/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
		),
	}
}
