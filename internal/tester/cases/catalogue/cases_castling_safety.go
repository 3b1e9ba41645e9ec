package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func castlingSafetyCases() []Case {
	return []Case{{
		ID:       "castling-barred-by-attacked-rook",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "An attack on the rook bars castling",

		Symptom: `With an enemy rook on the open h-file, castling short is missing from the legal moves.`,
		Cause:   `The rook's square is tested for attack along with the king's. Only the king's squares matter.`,
		Repair:  `Test the king's square, those that it crosses, and its target.`,
		DeadEnd: `Testing where the rook ends in place of where it starts. In standard chess the king crosses that
			square anyway; in Chess960 it need not.`,
		Impact:    `A legal move is refused, and so is every recorded game that contains it.`,
		Scope:     `Standard chess and Chess960.`,
		Reference: "https://github.com/alexobviously/bishop/issues/11",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) || b.Attacked(c.Rook) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) || b.Attacked(c.RookTarget) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"the rook is attacked", "4k3/8/8/3b4/8/8/7P/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"the rook's target is attacked", "chess960 3rk3/8/8/8/8/8/P7/RK6 w A - 0 1", "",
				"a2a3 a2a4 b1a1 b1b2 b1c1 b1c2"},
			chessFixture{"the king's target is attacked", "chess960 2r1k3/8/8/8/8/8/P7/RK6 w A - 0 1", "",
				"a2a3 a2a4 b1b2"},
		),
	}, {
		ID:       "castling-barred-by-b-file",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "An attack on b1 bars long castling",

		Symptom: `With an enemy rook on the open b-file, e1c1 is missing from the legal moves.`,
		Cause: `One list of squares serves for two tests. All squares between king and rook must be empty, but only
			those that the king touches must be safe. The lists differ on the queenside alone.`,
		Repair: `Keep the two apart: empty between king and rook, and not attacked from the king to its target.`,
		DeadEnd: `Dropping the square next to the rook from the test. On the kingside that square is the target, so
			the king now castles into check.`,
		Impact:    `A legal move is refused, and so is every recorded game that contains it.`,
		Scope:     `Standard chess. In Chess960 the squares differ from one start to the next.`,
		Reference: "https://github.com/stannous/shatranj/pull/2",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			squares := plain.Span(c.King, c.Rook)
			return !slices.ContainsFunc(squares[:len(squares)-1], b.Attacked)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			squares := plain.Span(c.King, c.Rook)
			return !slices.ContainsFunc(squares[:len(squares)-2], b.Attacked)
		}},

		Variants: legalMoves(
			chessFixture{"only the square beside the rook is attacked", "1r2k3/8/8/8/8/8/P7/R3K3 w Q - 0 1", "",
				"a1b1 a1c1 a1d1 a2a3 a2a4 e1c1 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"the kingside target is attacked", "4k1r1/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"the square beside the rook is occupied", "4k3/8/8/8/8/8/P7/RN2K3 w Q - 0 1", "",
				"a2a3 a2a4 b1a3 b1c3 b1d2 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}, {
		ID:       "castling-out-of-pawn-check",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king castles out of a pawn's check",

		Symptom: `A king in check from a pawn on d2 may still castle. Checks from other pieces are respected.`,
		Cause: `The program castles first, then asks whether the enemy could move to the square that the king left.
			That square is now empty, and a pawn cannot capture on an empty square.`,
		Repair: `Test for check before the king moves, by attacks and not by moves.`,
		DeadEnd: `Adding a look at the two squares diagonally above the king. That is where a black pawn checks
			from; the black king is checked from below.`,
		Impact: `It survives casual testing, since a pawn seldom reaches the seventh rank while the king may still
			castle.`,
		Scope:     `Check on the king's own square. The crossed square and the target are judged rightly here.`,
		Reference: "https://github.com/thomasahle/sunfish/issues/66",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Emptied(c.King).Reached(c.King) {
				return false
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			for _, above := range []plain.Square{c.King + 7, c.King + 9} {
				if above < 64 && b.Squares[above] == plain.PieceOf(b.Turn.Other(), plain.Pawn) {
					return false
				}
			}
			if b.Emptied(c.King).Reached(c.King) {
				return false
			}
			if slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Attacked) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"a pawn checks one side", "4k3/8/8/8/8/8/3p4/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"a pawn checks the other side", "r3k3/5P2/8/8/8/8/8/4K3 b q - 0 1", "",
				"e8d7 e8d8 e8e7 e8f7 e8f8"},
			chessFixture{"a knight checks", "4k3/8/8/8/8/3n4/8/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1"},
		),
	}, {
		ID:       "castling-through-check",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king castles through an attacked square",

		Symptom: `With an enemy rook on the open f-file, e1g1 is listed as legal.`,
		Cause: `Castling is tested like any other move: is the king in check before it, or after it? The square in
			between is never looked at.`,
		Repair: `Test all three of the king's squares for attack. A pawn attacks its two diagonals even when they
			are empty.`,
		DeadEnd: `Asking whether any enemy move lands on the path. A pawn has no move to an empty diagonal, so the
			king still walks past a pawn on e2.`,
		Impact: `The illegal move escapes an attack that should have succeeded, and any other program will refuse
			the game from there on.`,
		Scope:     `Standard chess. It says nothing of the rights to castle, or of Chess960.`,
		Reference: "https://github.com/x4nth055/pythoncode-tutorials/issues/143",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Attacked(c.King) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if b.Attacked(c.King) || slices.ContainsFunc(plain.Span(c.King, c.Target)[1:], b.Reached) {
				return false
			}
			return !b.Emptied(c.Rook).Attacked(c.Target)
		}},

		Variants: legalMoves(
			chessFixture{"a rook attacks the crossed square", "4kr2/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"a pawn attacks the crossed square", "4k3/8/8/8/8/8/4p2P/4K2R w K - 0 1", "",
				"e1d2 e1e2 e1f2 h1f1 h1g1 h2h3 h2h4"},
			chessFixture{"only the rook is attacked", "4k2r/8/8/8/8/8/8/4K2R w K - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h1h2 h1h3 h1h4 h1h5 h1h6 h1h7 h1h8"},
		),
	}, {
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
	}, {
		ID:       "chess960-rook-shields-target",
		Group:    "castling-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "Chess960 castling uncovers a check",

		Symptom: `With its rook on b1 and an enemy rook on a1, the king castles long, and stands in check on c1.`,
		Cause: `The king's squares are tested before anything moves. The castling rook shields the target until it
			leaves.`,
		Repair: `Test the king's target with the rook gone from its square.`,
		DeadEnd: `Refusing to castle when an enemy rook or queen is on the back rank. Another piece may shield the
			king from it.`,
		Impact:    `The next move can take the king.`,
		Scope:     `Chess960. A rook in the corner shields nothing.`,
		Reference: "https://github.com/yo35/kokopu/issues/29",

		Failure: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			return !slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked)
		}},
		Attempt: plain.Chess{MayCastle: func(b *plain.Board, c plain.Castling) bool {
			if slices.ContainsFunc(plain.Span(c.King, c.Target), b.Attacked) {
				return false
			}
			heavy := (b.All(plain.Rook) | b.All(plain.Queen)) & b.Pieces(b.Turn.Other())
			return !b.Chess960 || heavy.WithoutRank(b.Turn.HomeRank()) == heavy
		}},

		Variants: legalMoves(
			chessFixture{"the castling rook is the shield", "chess960 4k3/8/8/8/8/8/1P6/rR2K3 w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"a knight is the shield", "chess960 4k3/8/8/8/8/8/1P6/1R2K1Nr w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
			chessFixture{"nothing is behind the rook", "chess960 4k3/8/8/8/8/8/1P6/1R2K3 w B - 0 1", "",
				"b1a1 b1c1 b1d1 b2b3 b2b4 e1b1 e1d1 e1d2 e1e2 e1f1 e1f2"},
		),
	}}
}
