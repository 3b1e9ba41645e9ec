package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(castlingJumpsKnightCase) }

func castlingJumpsKnightCase() Case {
	return Case{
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
	}
}
