package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(pawnCapturesRoundEdgeCase) }

func pawnCapturesRoundEdgeCase() Case {
	return Case{
		ID:       "pawn-captures-round-edge",
		Group:    "pawn-captures",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn captures round the edge of the board",

		Symptom: `A pawn on the a-file takes a piece on the h-file.`,
		Cause: `The board is one array, and a pawn's captures are 7 and 9 squares ahead. From an edge file, one of
			them is across the board.`,
		Repair:    `Leave out the capture towards the edge for a pawn that stands on it.`,
		DeadEnd:   `Guarding the a-file, where it was seen. The h-file has the same fault the other way.`,
		Impact:    `Play from the start soon reaches it, and the move looks like a corrupt record.`,
		Scope:     `Pawns' captures as moves. Their checks are judged rightly here.`,
		Reference: "https://github.com/fruffers/chessGame/issues/12",

		Failure: plain.Chess{PawnCaptures: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			for _, sideways := range []int{-1, 1} {
				to := from + plain.Square(8*side.Forward()+sideways)
				if 0 <= to && to < 64 && b.Squares[to].Is(side.Other()) && to != b.King(side.Other()) {
					targets = append(targets, to)
				}
			}
			return targets
		}},
		Attempt: plain.Chess{PawnCaptures: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			for _, sideways := range []int{-1, 1} {
				if from.File()+sideways < 0 {
					continue
				}
				to := from + plain.Square(8*side.Forward()+sideways)
				if 0 <= to && to < 64 && b.Squares[to].Is(side.Other()) && to != b.King(side.Other()) {
					targets = append(targets, to)
				}
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"from the a-file", "k7/8/7p/8/P6p/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 a4a5"},
			chessFixture{"from the h-file", "k7/8/p7/8/p6P/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 h4h5"},
			chessFixture{"a capture towards the centre", "k7/8/8/1p6/P7/8/8/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 a4a5 a4b5"},
		),
	}
}
