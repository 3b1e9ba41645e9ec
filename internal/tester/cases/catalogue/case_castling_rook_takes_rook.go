package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingRookTakesRookCase) }

func castlingRookTakesRookCase() Case {
	return Case{
		ID:       "castling-rook-takes-rook",
		Group:    "castling-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "Rook takes rook clears only one right",

		Symptom: `After h1 takes h8, Black may still castle kingside.`,
		Cause: `The tests for a rook that moves and a rook that is taken are branches of one if-else. When rook
			takes rook both apply, and only the first runs.`,
		Repair: `Clear the rights of the origin and of the target independently, on every move.`,
		DeadEnd: `Putting the test for a capture first. The victim now loses its right, and the capturer keeps its
			own.`,
		Impact:    `It takes an open file to a corner, so it passes shallow perft from the starting position.`,
		Scope:     `A rook that captures a rook. Other captures are handled rightly here.`,
		Reference: "https://github.com/alexobviously/bishop/issues/77",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			if b.Squares[m.From].Role() == plain.Rook {
				rights = rights.Without(m.From)
			} else if b.Squares[m.To].Role() == plain.Rook && m.To.Rank() == b.Turn.Other().HomeRank() {
				rights = rights.Without(m.To)
			}
			return rights
		}},
		Attempt: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			if b.Squares[m.To].Role() == plain.Rook && m.To.Rank() == b.Turn.Other().HomeRank() {
				rights = rights.Without(m.To)
			} else if b.Squares[m.From].Role() == plain.Rook {
				rights = rights.Without(m.From)
			}
			return rights
		}},

		Variants: legalMoves(
			chessFixture{"the victim's right", "4k2r/8/8/8/3b4/8/8/4K2R w Kk - 0 1", "h1h8 d4h8 e1e2",
				"e8d7 e8d8 e8e7 e8f7 e8f8 h8a1 h8b2 h8c3 h8d4 h8e5 h8f6 h8g7"},
			chessFixture{"the capturer's right", "4k2r/8/8/8/3b4/8/8/4K2R w Kk - 0 1", "h1h8 d4h8",
				"e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"a bishop takes the rook", "4k2r/8/8/8/3B4/8/8/4K3 w k - 0 1", "d4h8",
				"e8d7 e8d8 e8e7 e8f7 e8f8"},
		),
	}
}
