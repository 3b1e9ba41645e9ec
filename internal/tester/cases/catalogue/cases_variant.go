package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func variantCases() []Case {
	return []Case{{
		ID:       "atomic-touching-kings",
		Group:    "atomic",
		Contract: contract.ChessMoves.Contract,
		Title:    "In Atomic a king may not take shelter beside the other",

		Symptom: `A king may not step next to the enemy king if a rook attacks that square.`,
		Cause: `Check is tested as in chess. In Atomic, taking a king that touches your own would explode both, so
			it is not attacked there.`,
		Repair: `A king that stands next to the enemy king is never in check.`,
		DeadEnd: `Dropping the test while the kings already touch. The move that first brings them together is still
			refused.`,
		Impact:    `Clinging to the other king is the standard defence in an Atomic ending.`,
		Scope:     `Check in Atomic. Explosions are right here.`,
		Reference: "https://github.com/pychess/pychess/pull/1357",

		Failure: plain.Chess{
			Game: "atomic",
			AtomicCheck: func(_, b *plain.Board, square plain.Square) bool {
				return b.Attackers(square).Without(b.King(b.Turn.Other())) != 0
			},
		},
		Attempt: plain.Chess{
			Game: "atomic",
			AtomicCheck: func(before, b *plain.Board, square plain.Square) bool {
				if plain.Touch(before.King(plain.White), before.King(plain.Black)) {
					return false
				}
				return b.Attackers(square).Without(b.King(b.Turn.Other())) != 0
			},
		},

		Variants: legalMoves(
			chessFixture{"the king steps up to the other", "atomic 8/8/4k3/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4 e4f5"},
			chessFixture{"it stays beside the other", "atomic 8/8/r3k3/4K3/8/8/8/8 w - - 0 1", "",
				"e5d4 e5d5 e5d6 e5e4 e5f4 e5f5 e5f6"},
			chessFixture{"the kings are far apart", "atomic 7k/8/8/r7/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4f3 e4f4"},
		),
	}, {
		ID:       "crazyhouse-pawn-on-back-rank",
		Group:    "drops",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn is dropped on a back rank",

		Symptom:   `In Crazyhouse, P@a1 is listed.`,
		Cause:     `Every piece in the pocket may be dropped on every empty square.`,
		Repair:    `Leave the first and the eighth rank out of a pawn's drops.`,
		DeadEnd:   `Barring the rank on which the pawn would promote. Its own back rank is barred too.`,
		Impact:    `The position that follows is one that no other program will load.`,
		Scope:     `Where a piece may be dropped.`,
		Reference: "https://github.com/alexobviously/bishop/issues/14",

		Failure: plain.Chess{
			Game: "crazyhouse",
			DropSquares: func(b *plain.Board, _ plain.Role) (squares []plain.Square) {
				for square := range plain.Square(64) {
					if b.Squares[square] == plain.Empty {
						squares = append(squares, square)
					}
				}
				return squares
			},
		},
		Attempt: plain.Chess{
			Game: "crazyhouse",
			DropSquares: func(b *plain.Board, role plain.Role) (squares []plain.Square) {
				for square := range plain.Square(64) {
					if role == plain.Pawn && square.Rank() == b.Turn.Other().HomeRank() {
						continue
					}
					if b.Squares[square] == plain.Empty {
						squares = append(squares, square)
					}
				}
				return squares
			},
		},

		Variants: legalMoves(
			chessFixture{"a pawn in the pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[P] w - - 0 1", "",
				`P@a2 P@a3 P@a4 P@a5 P@a6 P@a7 P@b2 P@b3 P@b4 P@b5 P@b6 P@b7 P@c2 P@c3 P@c4 P@c5 P@c6 P@c7 P@d2 P@d3 P@d4 P@d5
				P@d6 P@d7 P@e2 P@e3 P@e4 P@e5 P@e6 P@e7 P@f2 P@f3 P@f4 P@f5 P@f6 P@f7 P@g2 P@g3 P@g4 P@g5 P@g6 P@g7 P@h2 P@h3
				P@h4 P@h5 P@h6 P@h7 h1g1 h1g2 h1h2`},
			chessFixture{"an empty pocket", "crazyhouse 7k/8/8/8/8/8/8/7K[p] w - - 0 1", "",
				"h1g1 h1g2 h1h2"},
		),
	}}
}
