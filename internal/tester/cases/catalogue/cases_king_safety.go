package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func kingSafetyCases() []Case {
	return []Case{{
		ID:       "en-passant-against-checker",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant against the checking pawn is refused",

		Symptom: `A pawn gives check with its double step, and may not be taken en passant.`,
		Cause: `A move out of check must land on the checking piece or in its way. En passant is the one capture
			that does not land on its victim.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Adding the passed square to the squares that answer the check. Now a knight or a rook may go there
			too, and takes nothing.`,
		Impact:    `Where the capture is the only way out, the game is wrongly ended as mate.`,
		Scope:     `En passant while in check from the pawn that has just moved.`,
		Reference: "https://github.com/douglasbagnall/p4wn/issues/2",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			pawns := b.Checkers() & b.All(plain.Pawn)
			if pawns != 0 && m.From != b.King(b.Turn) && !pawns.Has(m.To) {
				return false
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			pawns := b.Checkers() & b.All(plain.Pawn)
			if pawns != 0 && m.From != b.King(b.Turn) && !pawns.Has(m.To) {
				return m.To == b.EnPassant && b.Pinners(m.From) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the pawn checks", "k7/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
			chessFixture{"a knight can reach the passed square", "k7/3p4/8/1N2P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
			chessFixture{"no check", "k7/3p4/8/4P3/8/4K3/8/8 b - - 0 1", "d7d5",
				"e3d2 e3d3 e3d4 e3e2 e3f2 e3f3 e3f4 e5d6 e5e6"},
		),
	}, {
		ID:       "en-passant-along-pin",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant along a pin is refused",

		Symptom: `A pawn that a bishop pins may not capture en passant towards that bishop, though it would stay on
			the diagonal.`,
		Cause: `Captures en passant are generated only for pawns that are not pinned at all.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Allowing the capture to any pawn that is pinned on a diagonal. A pawn has two diagonals, and the
			other one leaves the pin.`,
		Impact: `It is one missing move in a rare position, so a perft total is wrong by a handful and gives no hint
			of where.`,
		Scope:     `A capturing pawn that is pinned. Its ordinary captures are judged rightly here.`,
		Reference: "https://github.com/nkarve/surge/issues/6",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Pinners(m.From) != 0 {
				return false
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Pinners(m.From) != 0 {
				files, ranks := plain.Distance(m.From, b.Pinners(m.From).List()[0])
				return files == ranks
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the capture stays on the diagonal", "4k1b1/4p3/8/3P4/8/8/K7/8 b - - 0 1", "e7e5",
				"a2a1 a2a3 a2b1 a2b2 a2b3 d5e6"},
			chessFixture{"the capture leaves the diagonal", "4k1b1/2p5/8/3P4/8/8/K7/8 b - - 0 1", "c7c5",
				"a2a1 a2a3 a2b1 a2b2 a2b3"},
			chessFixture{"the pin is along the file", "3rk3/4p3/8/3P4/8/8/8/3K4 b - - 0 1", "e7e5",
				"d1c1 d1c2 d1d2 d1e1 d1e2 d5d6"},
		),
	}, {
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
	}, {
		ID:       "en-passant-under-discovered-check",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "En passant is allowed under a discovered check",

		Symptom: `A pawn's double step uncovers a bishop's check, and taking that pawn en passant is listed as a way
			out.`,
		Cause: `The last move was the double step, so the program assumes that any check comes from that pawn.`,
		Repair: `Make the whole capture on a copy of the board, with both pawns gone from their squares, and then
			test the king.`,
		DeadEnd: `Allowing the capture exactly when the victim is the one checking piece. The capturing pawn may be
			pinned.`,
		Impact:    `A mate by discovery is not seen as mate, and the game goes on with the king in check.`,
		Scope:     `En passant while in check. With no check on the board it is judged rightly here.`,
		Reference: "https://github.com/TheBlackPlague/StockNemo/issues/89",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Checkers() != 0 {
				return b.Pinners(m.From) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.EnPassant && b.Checkers() != 0 {
				return b.Checkers().Without(m.Victim()) == 0
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"the check is discovered", "2b1k3/3p4/8/4P3/8/7K/8/8 b - - 0 1", "d7d5",
				"e5e6 h3g2 h3g3 h3h2 h3h4"},
			chessFixture{"the pawn checks and the capturer is pinned", "k3r3/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5"},
			chessFixture{"the pawn checks", "k7/3p4/8/4P3/4K3/8/8/8 b - - 0 1", "d7d5",
				"e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6"},
		),
	}, {
		ID:       "king-retreats-along-check",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "The king steps back along the line of a check",

		Symptom: `A king on e4, in check from a rook on e8, may go to e3.`,
		Cause: `Attacked squares are worked out with the king still on the board, so it shields the square behind
			itself.`,
		Repair:  `Lift the king from the board before testing where it may go.`,
		DeadEnd: `Lifting the king when a rook gives the check. Bishops and queens look through it too.`,
		Impact:  `Many mates along the back rank are not seen as mate.`,
		Scope:   `The king's own steps. Pins and castling are judged rightly here.`,

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.From == b.King(b.Turn) {
				return !b.Attacked(m.To)
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			if m.From == b.King(b.Turn) && b.Checkers()&b.All(plain.Rook) == 0 {
				return !b.Attacked(m.To)
			}
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers() == 0
		}},

		Variants: legalMoves(
			chessFixture{"a rook checks", "k3r3/8/8/8/4K3/8/8/8 w - - 0 1", "",
				"e4d3 e4d4 e4d5 e4f3 e4f4 e4f5"},
			chessFixture{"a bishop checks", "k7/7b/8/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d4 e4d5 e4e3 e4e5 e4f3 e4f4"},
			chessFixture{"a knight checks", "k7/8/5n2/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4e5 e4f3 e4f4 e4f5"},
		),
	}, {
		ID:       "kings-stand-together",
		Group:    "king-safety",
		Contract: contract.ChessMoves.Contract,
		Title:    "A king steps next to the other king",

		Symptom: `With the kings on e4 and f6, f6f5 is listed.`,
		Cause: `Attacks are found from the enemy's moves. A king's moves depend on attacks in turn, so the king is
			left out to end the recursion.`,
		Repair: `Find attacks from the pieces' geometry alone, the king's included.`,
		DeadEnd: `Keeping the kings more than one step apart, counted along files and ranks. Diagonal neighbours are
			two such steps apart.`,
		Impact:    `King and pawn endings turn on the opposition, and the next move can take a king.`,
		Scope:     `The enemy king as an attacker. Other attacks are judged rightly here.`,
		Reference: "https://github.com/grzegorz103/ngx-chess-board/issues/90",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			return after.Checkers().Without(b.King(b.Turn.Other())) == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			files, ranks := plain.Distance(after.King(plain.White), after.King(plain.Black))
			return files+ranks > 1 && after.Checkers().Without(b.King(b.Turn.Other())) == 0
		}},

		Variants: legalMoves(
			chessFixture{"the kings face each other", "8/8/4k3/8/4K3/8/7P/8 w - - 0 1", "",
				"e4d3 e4d4 e4e3 e4f3 e4f4 h2h3 h2h4"},
			chessFixture{"the kings are on a diagonal", "8/8/6k1/8/4K3/8/P7/8 w - - 0 1", "",
				"a2a3 a2a4 e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4"},
			chessFixture{"the kings are far apart", "4k3/8/8/8/4K3/8/P7/8 w - - 0 1", "",
				"a2a3 a2a4 e4d3 e4d4 e4d5 e4e3 e4e5 e4f3 e4f4 e4f5"},
		),
	}, {
		ID:       "try-pawn-check-on-home-rank",
		Group:    "king-safety",
		Contract: contract.ChessTry.Contract,
		Title:    "A pawn gives no check on the back rank",

		Symptom: `With a black pawn on e2, the white king may step to d1.`,
		Cause: `Check is found by asking whether a piece could legally take the king. A pawn that reaches the
			last rank must name a new piece, and the question names none.`,
		Repair:    `Find attacks from the pieces' geometry alone.`,
		DeadEnd:   `Mending the test for the king's own steps. Any other move may still ignore such a check.`,
		Impact:    `A promoting pawn takes the king, or a mate is not seen.`,
		Scope:     `Attacks by a pawn on the king's own back rank.`,
		Reference: "https://github.com/SerenityOS/serenity/pull/3874",

		Failure: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			checkers := after.Checkers()
			if after.King(b.Turn).Rank() == b.Turn.HomeRank() {
				checkers &^= after.All(plain.Pawn)
			}
			return checkers == 0
		}},
		Attempt: plain.Chess{Legal: func(b *plain.Board, m plain.Move) bool {
			after := b.Emptied(m.Victim())
			after.Shift(m.From, m.To)
			checkers := after.Checkers()
			if after.King(b.Turn).Rank() == b.Turn.HomeRank() && m.From != b.King(b.Turn) {
				checkers &^= after.All(plain.Pawn)
			}
			return checkers == 0
		}},

		Variants: tries(
			question{"the king steps into the attack", "7k/8/8/8/8/8/P3p3/2K5 w - - 0 1", "", "c1d1", "illegal"},
			question{"another move ignores the check", "7k/8/8/8/8/8/P3p3/3K4 w - - 0 1", "", "a2a3", "illegal"},
			question{"the same attack a rank higher", "7k/8/8/8/8/4p3/P7/2K5 w - - 0 1", "", "c1d2", "illegal"},
		),
	}}
}
