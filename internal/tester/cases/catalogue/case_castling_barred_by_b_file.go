package catalogue

import (
	"slices"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingBarredByBFileCase) }

func castlingBarredByBFileCase() Case {
	return Case{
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
	}
}
