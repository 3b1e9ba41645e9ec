package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(enPassantUncoversKingCase) }

func enPassantUncoversKingCase() Case {
	return Case{
		ID:       "en-passant-uncovers-king",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant uncovers the king along the rank",

		Symptom: `With the king on a5, a rook on h5 and only the two pawns between them, the capture is listed as
			legal.`,
		Cause: `The test for safety moves the capturing pawn and leaves its victim on the board, where it still
			blocks the rook. No other move takes two pieces off one rank.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Refusing the capture whenever an enemy rook or queen shares that rank with the king. With a third
			piece in between, the capture is legal.`,
		Impact:    `The next move can take the king, and little code is written for a board with no king.`,
		Scope:     `The square of the captured pawn. Ordinary pins are judged rightly here.`,
		Reference: "https://github.com/niklasf/python-chess/issues/70",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := *b
			after.Shift(m.From, m.To)
			return after.Checkers().Without(m.Victim()) == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.King(b.Turn).Rank() == m.From.Rank() {
				heavy := (b.All(plain.Rook) | b.All(plain.Queen)) & b.Pieces(b.Turn.Other())
				if heavy.WithoutRank(m.From.Rank()) != heavy {
					return false
				}
			}
			after := *b
			after.Shift(m.From, m.To)
			return after.Checkers().Without(m.Victim()) == 0
		}},

		Variants: legalMoves(
			chessFixture{"the two pawns alone shield the king", "4k3/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c7c5",
				"a5a4 a5a6 a5b6 b5b6"},
			chessFixture{"a third piece shields it", "4k3/2p5/8/KP3n1r/8/8/8/8 b - - 0 1", "c7c5",
				"a5a4 a5a6 a5b6 b5b6 b5c6"},
			chessFixture{"the king is off the rank", "4k3/2p5/8/1P5r/K7/8/8/8 b - - 0 1", "c7c5",
				"a4a3 a4a5 a4b3 b5b6 b5c6"},
		),
	}
}
