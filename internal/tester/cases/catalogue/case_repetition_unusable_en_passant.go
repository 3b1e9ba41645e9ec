package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(repetitionUnusableEnPassantCase) }

func repetitionUnusableEnPassantCase() Case {
	return Case{
		ID:       "repetition-unusable-en-passant",
		Group:    "repetition-identity",
		Contract: contract.ChessStatus.Contract,
		Title:    "An unusable en passant square hides a repetition",

		Symptom: `A position that first arose from a double step comes up a third time, and no draw can be claimed.`,
		Cause: `Positions are compared with their en passant square, which is set after every double step. With no
			pawn to capture, the square changes nothing about the position.`,
		Repair: `Let the square tell positions apart only when the capture is legal.`,
		DeadEnd: `Leaving the square out altogether. A position in which the capture was legal now counts as a
			repeat, and the draw comes too soon.`,
		Impact: `A rightful claim is refused, and the game can be lost in the moves that follow.`,
		Scope: `Whether the position on the board has occurred three times. A claim made with the move that would
			repeat it is not judged.`,
		Reference: "https://github.com/CorentinGS/chess/pull/98",

		Failure: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			key.EnPassant = b.EnPassant
			return key
		}},
		Attempt: plain.Chess{KeyOf: func(b *plain.Board) plain.Key {
			key := plain.Key{Squares: b.Squares, Turn: b.Turn, EnPassant: plain.NoSquare}
			key.Rights = b.Rights
			return key
		}},

		Variants: statuses(
			chessFixture{"no pawn could capture", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
				"e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", "threefold"},
			chessFixture{"the capture was legal", "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1",
				"e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", ""},
			chessFixture{"after a single step", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
				"e2e3 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1", "threefold"},
		),
	}
}
