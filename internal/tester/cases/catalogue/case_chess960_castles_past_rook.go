package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(chess960CastlesPastRookCase) }

func chess960CastlesPastRookCase() Case {
	return Case{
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
	}
}
