package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func castlingPathCases() []Case {
	return []Case{{
		ID:       "castling-jumps-knight",
		Group:    "castling-path",
		Contract: contract.ChessMoves.Contract,
		Title:    "Long castling jumps the knight on b1",

		Symptom: `With a knight on b1, and c1 and d1 empty, e1c1 is listed.`,
		Cause: `Only the squares on which the two pieces land are tested, as is enough on the kingside. On the
			queenside the rook crosses a third.`,
		Repair: `Every square from the king to its target, and from the rook to its own, must be empty but for
			those two pieces.`,
		DeadEnd:   `Adding b1 to the test. Black's castling now depends on White's knight.`,
		Impact:    `It shows within the first ten moves of a game, and other programs refuse the record.`,
		Scope:     `The room to castle. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-rules/v/1.1.0",

		Failure: plain.Chess{Unblocked: func(b *plain.Board, c plain.Castling) bool {
			path := append(plain.Span(c.King, c.Target), c.RookTarget)
			for _, square := range path {
				if square != c.King && square != c.Rook && b.Squares[square] != plain.Empty {
					return false
				}
			}
			return true
		}},
		Attempt: plain.Chess{Unblocked: func(b *plain.Board, c plain.Castling) bool {
			path := append(plain.Span(c.King, c.Target), c.RookTarget)
			if c.Rook.File() == 0 {
				path = append(path, plain.ParseSquare("b1"))
			}
			for _, square := range path {
				if square != c.King && square != c.Rook && b.Squares[square] != plain.Empty {
					return false
				}
			}
			return true
		}},

		Variants: legalMoves(
			chessFixture{"one side's knight is at home", "4k3/8/8/8/8/8/P7/RN2K3 w Q - 0 1", "",
				"a2a3 a2a4 b1a3 b1c3 b1d2 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"the other side's knight is at home", "rn2k3/p7/8/8/8/8/8/4K3 b q - 0 1", "",
				"a7a5 a7a6 b8a6 b8c6 b8d7 e8d7 e8d8 e8e7 e8f7 e8f8"},
			chessFixture{"the way is clear", "4k3/8/8/8/8/8/P7/R3K3 w Q - 0 1", "",
				"a1b1 a1c1 a1d1 a2a3 a2a4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}, {
		ID:       "chess960-castles-past-rook",
		Group:    "castling-path",
		Contract: contract.ChessMoves.Contract,
		Title:    "Chess960 castling jumps a second rook",

		Symptom: `With the king on g1 and rooks on e1 and f1, castling long with the rook on f1 is listed.`,
		Cause:   `The king's path may hold the castling rook, and the test lets through any rook of that side.`,
		Repair: `Every square from the king to its target, and from the rook to its own, must be empty but for those
			two pieces.`,
		DeadEnd: `Excusing the one rook by its square, on the king's path and between the two. The rook's own target
			is now not tested.`,
		Impact:    `The move jumps a piece or lands on it, and other programs refuse the game.`,
		Scope:     `Chess960, in which the two pieces' paths differ from one start to the next.`,
		Reference: "https://github.com/lichess-org/lila/issues/4625",

		Failure: plain.Chess{Unblocked: func(b *plain.Board, c plain.Castling) bool {
			for _, square := range append(plain.Span(c.King, c.Target), plain.Span(c.Rook, c.RookTarget)...) {
				if square != c.King && b.Squares[square] != plain.PieceOf(b.Turn, plain.Rook) && b.Squares[square] != plain.Empty {
					return false
				}
			}
			return true
		}},
		Attempt: plain.Chess{Unblocked: func(b *plain.Board, c plain.Castling) bool {
			for _, square := range append(plain.Span(c.King, c.Target), plain.Span(c.King, c.Rook)...) {
				if square != c.King && square != c.Rook && b.Squares[square] != plain.Empty {
					return false
				}
			}
			return true
		}},

		Variants: legalMoves(
			chessFixture{"a second rook is on the king's path", "chess960 k7/8/8/8/8/8/4PPPP/4RRK1 w F - 0 1", "",
				"e1a1 e1b1 e1c1 e1d1 e2e3 e2e4 f2f3 f2f4 g1h1 g2g3 g2g4 h2h3 h2h4"},
			chessFixture{"a knight is on the rook's target", "chess960 k7/8/8/8/8/8/1PPP4/1RKN4 w B - 0 1", "",
				"b1a1 b2b3 b2b4 c2c3 c2c4 d1c3 d1e3 d1f2 d2d3 d2d4"},
			chessFixture{"the path is empty", "chess960 k7/8/8/8/8/8/5PPP/5RK1 w F - 0 1", "",
				"f1a1 f1b1 f1c1 f1d1 f1e1 f2f3 f2f4 g1f1 g1h1 g2g3 g2g4 h2h3 h2h4"},
		),
	}, {
		ID:       "chess960-rook-vanishes",
		Group:    "castling-path",
		Contract: contract.ChessFEN.Contract,
		Title:    "The rook vanishes in Chess960 castling",

		Symptom: `With the rook already on f1, castling short leaves the king on g1 and no rook.`,
		Cause:   `The rook is put on its target, and then its origin is cleared. They can be the same square.`,
		Repair:  `Lift both pieces, and then put both down.`,
		DeadEnd: `Moving the rook only if it has to move, and then the king. The rook can land on the king's origin,
			which is cleared after it.`,
		Impact:    `A side is a rook down from then on.`,
		Scope:     `Chess960. The reference shows it on a board on the screen.`,
		Reference: "https://github.com/pychess/pychess/issues/996",

		Failure: plain.Chess{Castled: func(b plain.Board, c plain.Castling) *plain.Board {
			b.Squares[c.King] = plain.Empty
			b.Squares[c.RookTarget] = plain.PieceOf(b.Turn, plain.Rook)
			b.Squares[c.Rook] = plain.Empty
			b.Squares[c.Target] = plain.PieceOf(b.Turn, plain.King)
			return &b
		}},
		Attempt: plain.Chess{Castled: func(b plain.Board, c plain.Castling) *plain.Board {
			b.Shift(c.Rook, c.RookTarget)
			b.Squares[c.King] = plain.Empty
			b.Squares[c.Target] = plain.PieceOf(b.Turn, plain.King)
			return &b
		}},

		Variants: fens(
			chessFixture{"the rook stays", "chess960 k7/8/8/8/8/8/8/2K2R2 w F - 0 1", "c1f1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
			chessFixture{"the rook lands where the king stood", "chess960 k7/8/8/8/8/8/8/5K1R w H - 0 1", "f1h1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
			chessFixture{"all four squares differ", "chess960 k7/8/8/8/8/8/8/3K3R w H - 0 1", "d1h1",
				"k7/8/8/8/8/8/8/5RK1 b - - 1 1"},
		),
	}}
}
