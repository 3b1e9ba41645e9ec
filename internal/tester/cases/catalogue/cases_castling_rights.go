package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func castlingRightsCases() []Case {
	return []Case{{
		ID:       "castling-right-comes-back",
		Group:    "castling-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A castling right comes back with the piece",

		Symptom: `The king steps to e2 and back, and may castle again.`,
		Cause: `The rights are worked out from where the king and rooks stand. The board does not show that they
			have moved.`,
		Repair: `Keep the rights as state that moves can only take away.`,
		DeadEnd: `Remembering that the king has moved, and still judging the rook by where it stands. A rook that
			goes and returns has its right again.`,
		Impact: `Two positions that look alike are confused, which spoils the legal moves, repetition and any table
			keyed by position.`,
		Scope:     `Rights after moves. The rights of the starting FEN are read as given.`,
		Reference: "https://github.com/pychess/pychess/issues/23",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			after := *b
			after.Shift(m.From, m.To)
			var rights plain.SquareSet
			for _, side := range []plain.Color{plain.White, plain.Black} {
				atHome := after.King(side) == plain.SquareAt(4, side.HomeRank())
				for _, file := range []int{0, 7} {
					corner := plain.SquareAt(file, side.HomeRank())
					if atHome && after.Squares[corner] == plain.PieceOf(side, plain.Rook) {
						rights = rights.With(corner)
					}
				}
			}
			return rights
		}},
		Attempt: plain.Chess{
			RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
				rights := b.Rights
				if b.Squares[m.From].Role() == plain.King {
					rights = rights.WithoutRank(b.Turn.HomeRank())
				}
				return rights
			},
			CastlingRooks: func(b *plain.Board) plain.SquareSet {
				return b.Rights & b.All(plain.Rook) & b.Pieces(b.Turn)
			},
		},

		Variants: legalMoves(
			chessFixture{"the king returns", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "e1e2 e8d8 e2e1 d8e8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"the rook returns", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "h1g1 e8d8 g1h1 d8e8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"neither has moved", "4k3/8/8/8/8/8/7P/4K2R w K - 0 1", "h2h3 e8d8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h1h2 h3h4"},
		),
	}, {
		ID:       "castling-right-outlives-rook",
		Group:    "castling-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A castling right outlives the rook's capture",

		Symptom: `After a bishop takes the rook on h1, e1g1 is still listed.`,
		Cause: `Rights are cleared by the square that a move leaves. A rook that is captured never leaves its
			square.`,
		Repair: `Clear the right of a corner when a move leaves it or lands on it.`,
		DeadEnd: `Requiring a rook in the corner when castling. The other rook can recapture there, and inherits the
			right.`,
		Impact: `The move conjures a rook or carries off an enemy piece, and the stale right is written into every
			FEN.`,
		Scope:     `Rights lost in play. It says nothing of a FEN that claims a right with no rook.`,
		Reference: "https://github.com/notnil/chess/pull/26",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			rights = rights.Without(m.From)
			return rights
		}},
		Attempt: plain.Chess{
			RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
				rights := b.Rights
				if b.Squares[m.From].Role() == plain.King {
					rights = rights.WithoutRank(b.Turn.HomeRank())
				}
				rights = rights.Without(m.From)
				return rights
			},
			CastlingRooks: func(b *plain.Board) plain.SquareSet {
				return b.Rights & b.All(plain.Rook) & b.Pieces(b.Turn)
			},
		},

		Variants: legalMoves(
			chessFixture{"the rook is taken", "4k3/8/8/3b4/8/8/8/4K2R b K - 0 1", "d5h1",
				"e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"the other rook takes back", "4k3/8/8/3b4/8/7R/8/4K2R b K - 0 1", "d5h1 h3h1 e8d8",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h1h2 h1h3 h1h4 h1h5 h1h6 h1h7 h1h8"},
			chessFixture{"the other wing keeps its right", "4k3/8/8/3b4/8/8/P7/R3K2R b Q - 0 1", "d5h1",
				"a1b1 a1c1 a1d1 a2a3 a2a4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}, {
		ID:       "castling-right-toggled",
		Group:    "castling-rights",
		Contract: contract.ChessFEN.Contract,
		Title:    "A move out of a corner brings a castling right back",

		Symptom: `Black may castle only on the kingside, a bishop leaves a8, and the FEN says kq.`,
		Cause: `The right of a corner is cleared by flipping its bit. If the right was gone already, that sets
			it.`,
		Repair: `Clear the bit, whatever it was.`,
		DeadEnd: `Flipping it only when a rook leaves. A rook that has come back to its corner, and leaves again,
			has the right once more.`,
		Impact:    `The FEN claims a right with no rook, and other programs refuse it.`,
		Scope:     `A side that still has its other right.`,
		Reference: "https://github.com/jhlywa/chess.js/issues/32",

		Failure: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			home := b.Turn.HomeRank()
			inCorner := m.From == plain.SquareAt(0, home) || m.From == plain.SquareAt(7, home)
			if inCorner && rights.WithoutRank(home) != rights {
				rights ^= 1 << m.From
			} else {
				rights = rights.Without(m.From)
			}
			rights = rights.Without(m.To)
			return rights
		}},
		Attempt: plain.Chess{RightsAfter: func(b *plain.Board, m plain.Move) plain.SquareSet {
			rights := b.Rights
			if b.Squares[m.From].Role() == plain.King {
				rights = rights.WithoutRank(b.Turn.HomeRank())
			}
			home := b.Turn.HomeRank()
			inCorner := m.From == plain.SquareAt(0, home) || m.From == plain.SquareAt(7, home)
			if inCorner && rights.WithoutRank(home) != rights && b.Squares[m.From].Role() == plain.Rook {
				rights ^= 1 << m.From
			} else {
				rights = rights.Without(m.From)
			}
			rights = rights.Without(m.To)
			return rights
		}},

		Variants: fens(
			chessFixture{"a bishop leaves the corner", "b3k2r/8/8/8/8/8/8/4K3 b k - 2 28", "a8d5",
				"4k2r/8/8/3b4/8/8/8/4K3 w k - 3 29"},
			chessFixture{"a rook with no right leaves it", "r3k2r/8/8/8/8/8/8/4K3 b k - 2 28", "a8a5",
				"4k2r/8/8/r7/8/8/8/4K3 w k - 3 29"},
			chessFixture{"a rook with its right leaves it", "r3k2r/8/8/8/8/8/8/4K3 b kq - 2 28", "a8a5",
				"4k2r/8/8/r7/8/8/8/4K3 w k - 3 29"},
		),
	}, {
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
	}, {
		ID:       "chess960-inner-rook-as-k",
		Group:    "chess960-rights",
		Contract: contract.ChessFEN.Contract,
		Title:    "An inner rook's right is written as K",

		Symptom:   `The right belongs to the rook on g1, another has come to h1, and the FEN says K.`,
		Cause:     `Rights are written by their wing alone. In X-FEN, K and Q name the outermost rook.`,
		Repair:    `Write the rook's file when another rook stands further out on its wing.`,
		DeadEnd:   `Writing the file as a capital for both sides. Black's right is then read as White's.`,
		Impact:    `Whoever reads the FEN gives the right to the other rook.`,
		Scope:     `Chess960. Shredder-FEN, which always writes files, has no such fault.`,
		Reference: "https://github.com/lichess-org/scalachess/issues/495",

		Failure: plain.Chess{WriteRight: func(b *plain.Board, side plain.Color, rook plain.Square) plain.Piece {
			wing := plain.Queen
			if rook > b.King(side) {
				wing = plain.King
			}
			return plain.PieceOf(side, wing)
		}},
		Attempt: plain.Chess{WriteRight: func(b *plain.Board, side plain.Color, rook plain.Square) plain.Piece {
			wing, corner := plain.Queen, plain.SquareAt(0, rook.Rank())
			if rook > b.King(side) {
				wing, corner = plain.King, plain.SquareAt(7, rook.Rank())
			}
			for _, square := range plain.Span(rook, corner)[1:] {
				if b.Squares[square] == plain.PieceOf(side, plain.Rook) {
					return plain.Piece('A' + rook.File())
				}
			}
			return plain.PieceOf(side, wing)
		}},

		Variants: fens(
			chessFixture{"White's inner rook", "chess960 k7/8/8/8/8/7R/8/4K1R1 w K - 0 1", "h3h1",
				"k7/8/8/8/8/8/8/4K1RR b G - 1 1"},
			chessFixture{"Black's inner rook", "chess960 4k1r1/8/7r/8/8/8/8/K7 b k - 0 1", "h6h8",
				"4k1rr/8/8/8/8/8/8/K7 w g - 1 2"},
			chessFixture{"the outer rook", "chess960 k7/8/8/8/8/6R1/8/4K2R w K - 0 1", "g3g1",
				"k7/8/8/8/8/8/8/4K1RR b K - 1 1"},
		),
	}, {
		ID:       "chess960-right-to-enemy-rook",
		Group:    "chess960-rights",
		Contract: contract.ChessMoves.Contract,
		Title:    "A FEN's castling right goes to an enemy rook",

		Symptom:   `The FEN says Q, an enemy rook stands in the corner, and White cannot castle with its own.`,
		Cause:     `The reader walks in from the corner to the first rook, and does not look at its colour.`,
		Repair:    `K and Q name the outermost rook of that side on the wing.`,
		DeadEnd:   `Walking out from the king instead. Of two rooks on one wing, that finds the inner.`,
		Impact:    `The position plays differently when it is loaded than when it is reached.`,
		Scope:     `Chess960, with rights given as KQkq.`,
		Reference: "https://github.com/official-stockfish/Stockfish/issues/356",

		Failure: plain.Chess{WingRook: func(b *plain.Board, side plain.Color, corner plain.Square) plain.Square {
			for _, square := range plain.Span(corner, b.King(side)) {
				if b.Squares[square].Role() == plain.Rook {
					return square
				}
			}
			return plain.NoSquare
		}},
		Attempt: plain.Chess{WingRook: func(b *plain.Board, side plain.Color, corner plain.Square) plain.Square {
			for _, square := range plain.Span(b.King(side), corner) {
				if b.Squares[square].Role() == plain.Rook {
					return square
				}
			}
			return plain.NoSquare
		}},

		Variants: legalMoves(
			chessFixture{"an enemy rook is in the corner", "chess960 4k3/8/8/8/8/8/2P5/rNR1K3 w Q - 0 1", "",
				"b1a3 b1c3 b1d2 c1d1 c2c3 c2c4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"two rooks are on the wing", "chess960 4k3/8/8/8/8/8/PP6/RR2K3 w Q - 0 1", "",
				"a2a3 a2a4 b1c1 b1d1 b2b3 b2b4 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"one rook is on the wing", "chess960 4k3/8/8/8/8/8/1P6/1R2K3 w Q - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}}
}
