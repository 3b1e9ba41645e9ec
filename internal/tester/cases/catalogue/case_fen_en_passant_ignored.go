package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(fenEnPassantIgnoredCase) }

func fenEnPassantIgnoredCase() Case {
	return Case{
		ID:       "fen-en-passant-ignored",
		Group:    "fen-reading",
		Contract: contract.ChessMoves.Contract,
		Title:    "A FEN's en passant square is ignored",

		Symptom: `En passant works after a double step is played, and is missing when the same position is loaded
			from a FEN.`,
		Cause:  `The reader skips the fourth field, and only playing a move sets the square.`,
		Repair: `Read the square from the field, for either side, and check that a pawn can have just passed it.`,
		DeadEnd: `Reading the file and assuming the sixth rank. That is right with White to move; Black captures on
			the third.`,
		Impact:    `A server that stores games as FEN between requests never allows the capture.`,
		Scope:     `The first move from a FEN. Writing a FEN is not judged.`,
		Reference: "https://github.com/josefjadrny/js-chess-engine/issues/11",

		Failure: plain.Chess{ReadEnPassant: func(_ string) plain.Square {
			return plain.NoSquare
		}},
		Attempt: plain.Chess{ReadEnPassant: func(field string) plain.Square {
			return plain.ParseSquare(field[:1] + "6")
		}},

		Variants: legalMoves(
			chessFixture{"one side can capture", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e5d6 e5e6"},
			chessFixture{"the other side can capture", "4k3/8/8/8/1pP5/8/8/4K3 b - c3 0 1", "",
				"b4b3 b4c3 e8d7 e8d8 e8e7 e8f7 e8f8"},
			chessFixture{"the field is empty", "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", "",
				"e1d1 e1d2 e1e2 e1f1 e1f2 e5e6"},
		),
	}
}
