package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func pieceMovesCases() []Case {
	return []Case{{
		ID:       "first-square-unreachable",
		Group:    "piece-moves",
		Contract: contract.ChessMoves.Contract,
		Title:    "No piece can move to a1",

		Symptom: `A knight on b3 has no move to a1.`,
		Cause: `The square numbered 0 is taken for no square. In JavaScript it is enough to write a square as a
			condition.`,
		Repair:  `Treat 0 as a square like any other, and keep another value for none.`,
		DeadEnd: `Mending it for the knight, where it was seen. Every piece goes through the same test.`,
		Impact:  `A king that could flee to a1 is called mated.`,
		Scope: `Pieces other than pawns. The reference is a published package whose knights and kings have the
			fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{PieceTargets: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			for to := range plain.Square(64) {
				if to > 0 && !b.Squares[to].Is(b.Turn) && b.Attacks(from, to) {
					targets = append(targets, to)
				}
			}
			return targets
		}},
		Attempt: plain.Chess{PieceTargets: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			for to := range plain.Square(64) {
				onBoard := to > 0 || b.Squares[from].Role() == plain.Knight
				if onBoard && !b.Squares[to].Is(b.Turn) && b.Attacks(from, to) {
					targets = append(targets, to)
				}
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"a knight near its own corner", "7k/8/8/8/8/1N6/8/7K w - - 0 1", "",
				"b3a1 b3a5 b3c1 b3c5 b3d2 b3d4 h1g1 h1g2 h1h2"},
			chessFixture{"a knight near the far corner", "7k/8/1N6/8/8/8/8/7K w - - 0 1", "",
				"b6a4 b6a8 b6c4 b6c8 b6d5 b6d7 h1g1 h1g2 h1h2"},
			chessFixture{"a king near its own corner", "7k/7p/8/8/8/8/8/1K6 w - - 0 1", "",
				"b1a1 b1a2 b1b2 b1c1 b1c2"},
			chessFixture{"a king near the far corner", "1K6/8/8/8/8/8/7p/7k w - - 0 1", "",
				"b8a7 b8a8 b8b7 b8c7 b8c8"},
		),
	}, {
		ID:       "pawn-capture-hides-double-step",
		Group:    "pawn-pushes",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn that can capture loses its double step",

		Symptom: `After 1. e4 a5 2. Ba6, b7b5 is missing from the legal moves.`,
		Cause: `The double step is added when the pawn has exactly one move so far, which is taken to mean that the
			single step is free. A capture makes it two.`,
		Repair:    `Make the double step from the single one, whatever the pawn can capture.`,
		DeadEnd:   `Adding it when the pawn has any move so far. A blocked pawn with a capture now jumps.`,
		Impact:    `It needs an enemy piece on the third rank beside an unmoved pawn, so casual play seldom shows it.`,
		Scope:     `The double step of a pawn that has a capture.`,
		Reference: "https://github.com/brozeph/node-chess/issues/15",

		Failure: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			moves := len(targets) + len(plain.PawnCaptures(b, from))
			if unmoved && moves == 1 && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},
		Attempt: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			moves := len(targets) + len(plain.PawnCaptures(b, from))
			if unmoved && moves > 0 && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"a capture and a free file", "7k/8/8/8/8/3n4/4P3/7K w - - 0 1", "",
				"e2d3 e2e3 e2e4 h1g1 h1g2 h1h2"},
			chessFixture{"two captures and a blocked file", "7k/8/8/8/8/3ppp2/4P3/7K w - - 0 1", "",
				"e2d3 e2f3 h1g1 h1h2"},
			chessFixture{"no capture", "7k/8/8/8/8/8/4P3/7K w - - 0 1", "",
				"e2e3 e2e4 h1g1 h1g2 h1h2"},
		),
	}, {
		ID:       "pawn-jumps-piece",
		Group:    "pawn-pushes",
		Contract: contract.ChessMoves.Contract,
		Title:    "A pawn's double step jumps a piece",

		Symptom: `With a knight on e3, e2e4 is listed.`,
		Cause: `The pawn's targets come from a table, and only the occupied ones are struck out. The square in
			between is not looked at.`,
		Repair:    `Make the double step from the single one: it exists only where that does.`,
		DeadEnd:   `Also looking for an enemy piece on the square in between. The side's own pieces block it too.`,
		Impact:    `It shows on the second move of many games, and makes perft wrong from the start at depth 3.`,
		Scope:     `The double step. Single steps and captures are right here.`,
		Reference: "https://github.com/sroelants/simbelmyne/issues/5",

		Failure: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			if unmoved && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},
		Attempt: plain.Chess{PawnPushes: func(b *plain.Board, from plain.Square) (targets []plain.Square) {
			side := b.Squares[from].Color()
			step := plain.Square(8 * side.Forward())
			if b.Squares[from+step] == plain.Empty {
				targets = append(targets, from+step)
			}
			unmoved := from.Rank() == side.HomeRank()+side.Forward()
			if unmoved && !b.Squares[from+step].Is(side.Other()) && b.Squares[from+2*step] == plain.Empty {
				targets = append(targets, from+2*step)
			}
			return targets
		}},

		Variants: legalMoves(
			chessFixture{"an enemy knight stands between", "7k/8/8/8/8/4n3/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2"},
			chessFixture{"the side's own pawn stands between", "7k/8/8/8/8/4P3/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 e3e4"},
			chessFixture{"the target is taken", "7k/8/8/8/4n3/8/4P3/K7 w - - 0 1", "",
				"a1a2 a1b1 a1b2 e2e3"},
		),
	}, {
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
	}, {
		ID:       "try-en-passant-victim-stays",
		Group:    "moving-pieces",
		Contract: contract.ChessTry.Contract,
		Title:    "The pawn that is taken en passant stays on the board",

		Symptom: `After dxc6 en passant, the black pawn still stands on c5.`,
		Cause: `A capture is made by writing over the target. En passant is the one capture whose victim stands
			elsewhere.`,
		Repair: `Empty the square beside the capturing pawn as well.`,
		DeadEnd: `Emptying the square below the target. That is where White's victim stands, and Black's stands
			above it.`,
		Impact:    `The pawn goes on blocking and attacking, and later moves are refused.`,
		Scope:     `Making the move. The reference shows it on a board on the screen.`,
		Reference: "https://github.com/czbar/ChessForge/issues/113",

		Failure: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},
		Attempt: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.EnPassant {
				b.Squares[m.To-8] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},

		Variants: tries(
			question{"White captures", "7k/2p5/8/3P4/8/8/8/K7 b - - 0 1", "c7c5", "d5c6",
				"7k/8/2P5/8/8/8/8/K7 b - - 0 2"},
			question{"Black captures", "7k/8/8/8/3p4/8/2P5/K7 w - - 0 1", "c2c4", "d4c3",
				"7k/8/8/8/8/2p5/8/K7 w - - 0 2"},
			question{"an ordinary capture", "7k/8/2p5/3P4/8/8/8/K7 w - - 0 1", "", "d5c6",
				"7k/8/2P5/8/8/8/8/K7 b - - 0 1"},
		),
	}, {
		ID:       "try-piece-takes-en-passant",
		Group:    "moving-pieces",
		Contract: contract.ChessTry.Contract,
		Title:    "Any piece that lands on the en passant square takes the pawn",

		Symptom: `After 1. e4 a5 2. Ba6, the pawn on a5 is gone.`,
		Cause:   `A move is taken for en passant by its target alone.`,
		Repair:  `Remove the pawn only when a pawn makes the capture.`,
		DeadEnd: `Also asking that the move start on the rank of the pawn. A bishop, a queen or a knight can start
			there too.`,
		Impact:    `A pawn vanishes, and the game goes on from a position that the other side does not have.`,
		Scope:     `Making the move. The legal moves are right here.`,
		Reference: "https://github.com/pensquid/yobmef/issues/1",

		Failure: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.To == b.EnPassant {
				b.Squares[m.To-plain.Square(8*b.Turn.Forward())] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},
		Attempt: plain.Chess{Moved: func(b plain.Board, m plain.Move) *plain.Board {
			if m.To == b.EnPassant && m.From.Rank() == m.To.Rank()-b.Turn.Forward() {
				b.Squares[m.To-plain.Square(8*b.Turn.Forward())] = plain.Empty
			}
			b.Shift(m.From, m.To)
			if m.Promotion != 0 {
				b.Squares[m.To] = plain.PieceOf(b.Turn, m.Promotion)
			}
			return &b
		}},

		Variants: tries(
			question{"a bishop comes from afar", "7k/p7/8/8/8/8/8/5B1K b - - 0 1", "a7a5", "f1a6",
				"7k/8/B7/p7/8/8/8/7K b - - 1 2"},
			question{"a bishop comes from beside the pawn", "7k/p7/8/1B6/8/8/8/7K b - - 0 1", "a7a5", "b5a6",
				"7k/8/B7/p7/8/8/8/7K b - - 1 2"},
			question{"a pawn captures", "7k/p7/8/1P6/8/8/8/7K b - - 0 1", "a7a5", "b5a6",
				"7k/8/P7/8/8/8/8/7K b - - 0 2"},
		),
	}}
}
