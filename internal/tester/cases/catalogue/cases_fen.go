package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func fenCases() []Case {
	return []Case{{
		ID:       "castling-skips-counters",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "Castling does not advance the counters",

		Symptom: `After Black castles, the FEN has the clock and the move number of the position before.`,
		Cause:   `Castling is made by a routine of its own, which returns before the counters are updated.`,
		Repair:  `End every turn in one place, whatever the kind of move.`,
		DeadEnd: `Adding the clock to that routine. The move number is still passed over, which shows only when
			Black castles.`,
		Impact:    `Every later FEN of the game is a move behind.`,
		Scope:     `The two counters. Castling itself is right here.`,
		Reference: "https://github.com/chesslablab/php-chess/issues/763",

		Failure: plain.Chess{
			ClockAfter: func(b *plain.Board, m plain.Move) int {
				if m.Castling != nil {
					return b.Clock
				}
				if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) {
					return 0
				}
				return b.Clock + 1
			},
			NumberAfter: func(b *plain.Board, m plain.Move) int {
				if m.Castling != nil {
					return b.Number
				}
				if b.Squares[m.From].Color() == plain.Black {
					return b.Number + 1
				}
				return b.Number
			},
		},
		Attempt: plain.Chess{NumberAfter: func(b *plain.Board, m plain.Move) int {
			if m.Castling != nil {
				return b.Number
			}
			if b.Squares[m.From].Color() == plain.Black {
				return b.Number + 1
			}
			return b.Number
		}},

		Variants: fens(
			chessFixture{"White castles", "4k2r/8/8/8/8/8/8/4K2R w Kk - 2 5", "e1g1",
				"4k2r/8/8/8/8/8/8/5RK1 b k - 3 5"},
			chessFixture{"Black castles", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8g8",
				"5rk1/8/8/8/8/8/8/4K2R w K - 3 6"},
			chessFixture{"the king takes one step", "4k2r/8/8/8/8/8/8/4K2R b Kk - 2 5", "e8f8",
				"5k1r/8/8/8/8/8/8/4K2R w K - 3 6"},
		),
	}, {
		ID:       "clock-never-reset",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "The halfmove clock is never reset",

		Symptom: `After 1. d4 the FEN gives a clock of 1.`,
		Cause: `The field is taken for a count of plies. Nothing else in a program that does not rule on fifty moves
			would notice.`,
		Repair:    `Set the clock to 0 after a capture or a pawn's move, and otherwise add one.`,
		DeadEnd:   `Resetting it after a pawn's move, which is what the first report shows. Captures reset it too.`,
		Impact:    `Any engine or judge that is given the FEN sees a draw from move 50 on.`,
		Scope:     `The clock. The move number is right here.`,
		Reference: "https://github.com/mlang/chessIO/issues/2",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, _ plain.Move) int {
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: fens(
			chessFixture{"a pawn moves", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "d2d4",
				"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1"},
			chessFixture{"a knight captures", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g1f3 e7e5 f3e5",
				"rnbqkbnr/pppp1ppp/8/4N3/8/8/PPPPPPPP/RNBQKB1R b KQkq - 0 2"},
			chessFixture{"a knight moves", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g1f3",
				"rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"},
		),
	}, {
		ID:       "fen-clock-ignored",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A FEN's halfmove clock is ignored",

		Symptom:   `A game starts from a FEN with a clock of 99, and after one quiet move the clock reads 1.`,
		Cause:     `The clock is counted from the game's own moves, and the fifth field is never read.`,
		Repair:    `Start the clock from the field.`,
		DeadEnd:   `Reading one character, as for the side to move. A clock of 99 is read as 9.`,
		Impact:    `An adjourned game or a test position is played on past its draw.`,
		Scope:     `The clock of the starting FEN. It is counted rightly from there.`,
		Reference: "https://github.com/lichess-org/lila/pull/9304",

		Failure: plain.Chess{ReadClock: func(_ string) int {
			return 0
		}},
		Attempt: plain.Chess{ReadClock: func(field string) int {
			return plain.Number(field[:1])
		}},

		Variants: fens(
			chessFixture{"a clock of one digit", "7k/8/8/8/8/8/8/R3K3 w - - 7 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 8 80"},
			chessFixture{"a clock of two digits", "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 100 80"},
			chessFixture{"a clock of zero", "7k/8/8/8/8/8/8/R3K3 w - - 0 80", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 1 80"},
		),
	}, {
		ID:       "fen-move-number-ignored",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A FEN's move number is ignored",

		Symptom:   `A game starts from a FEN at move 12, and the next FEN says move 1.`,
		Cause:     `The number is worked out from the length of the game's history, and the sixth field is never read.`,
		Repair:    `Start from the FEN's number, and add one after each move of Black's.`,
		DeadEnd:   `Correcting the count for a game that Black begins. The field is still not read.`,
		Impact:    `A game that is continued from a position is numbered from 1, and no longer fits its source.`,
		Scope:     `The last field of the FEN. Games from the usual start are right here.`,
		Reference: "https://github.com/cutechess/cutechess/pull/393",

		Failure: plain.Chess{
			ReadNumber: func(_ string) int {
				return 1
			},
			NumberAfter: func(b *plain.Board, _ plain.Move) int {
				return 1 + (b.Plies+1)/2
			},
		},
		Attempt: plain.Chess{ReadNumber: func(_ string) int {
			return 1
		}},

		Variants: fens(
			chessFixture{"Black begins at move 1", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
			chessFixture{"White begins at move 12", "7k/8/8/8/8/8/8/R3K3 w - - 0 12", "a1a2",
				"7k/8/8/8/8/8/R7/4K3 b - - 1 12"},
			chessFixture{"the usual start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4 e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
		),
	}, {
		ID:       "fifty-reset-by-castling-right",
		Group:    "counters",
		Contract: contract.ChessStatus.Contract,
		Title:    "Losing a castling right resets the clock",

		Symptom: `A rook leaves its corner on the hundredth quiet ply, and no draw can be claimed.`,
		Cause: `One test for "irreversible" serves for repetition and for the clock. Losing a right cannot be
			undone, but the rule names only captures and pawn moves.`,
		Repair:    `Reset the clock on a capture or a pawn move, and on nothing else.`,
		DeadEnd:   `Resetting only when the move is castling itself. That is no capture and no pawn move either.`,
		Impact:    `Every FEN written after such a move has the wrong clock, and the claim comes late.`,
		Scope:     `The claim at fifty moves. The automatic draw at seventy-five is not judged.`,
		Reference: "https://github.com/notnil/chess/commit/64265d9",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) || plain.RightsAfter(b, m) != b.Rights {
				return 0
			}
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) || m.Castling != nil {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: statuses(
			chessFixture{"the rook gives up its right", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "h1h2", "fifty"},
			chessFixture{"the king castles", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "e1g1", "fifty"},
			chessFixture{"a pawn moves", "4k3/8/8/8/8/8/P7/4K2R w K - 99 80", "a2a3", ""},
		),
	}, {
		ID:       "move-number-after-white",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "The move number advances after White's move",

		Symptom: `After 1. e4 the FEN ends in 2.`,
		Cause: `The number goes up when Black is to move, tested after the turn has passed. It should go up when
			Black has moved.`,
		Repair:    `Start from the FEN's number, and add one after each move of Black's.`,
		DeadEnd:   `Adding half of the plies played. That is right only if White moved first.`,
		Impact:    `Move numbers in a game that is continued from the FEN are one too high for Black.`,
		Scope:     `The last field of the FEN.`,
		Reference: "https://github.com/codedeliveryservice/Reckless/pull/1035",

		Failure: plain.Chess{NumberAfter: func(b *plain.Board, _ plain.Move) int {
			if b.Turn.Other() == plain.Black {
				return b.Number + 1
			}
			return b.Number
		}},
		Attempt: plain.Chess{NumberAfter: func(b *plain.Board, _ plain.Move) int {
			if b.Plies%2 == 1 {
				return b.Number + 1
			}
			return b.Number
		}},

		Variants: fens(
			chessFixture{"after White's move", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4",
				"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
			chessFixture{"Black moves first", "7k/8/8/8/8/8/8/R3K3 b - - 0 12", "h8h7",
				"8/7k/8/8/8/8/8/R3K3 w - - 1 13"},
			chessFixture{"after a move by each", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e2e4 e7e5",
				"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"},
		),
	}, {
		ID:       "promotion-keeps-clock",
		Group:    "counters",
		Contract: contract.ChessFEN.Contract,
		Title:    "A promotion does not reset the halfmove clock",

		Symptom: `The clock is 9 before d2d1r, and 9 after it.`,
		Cause:   `A promotion is made by a branch of its own, which returns before the clock is set.`,
		Repair:  `Set the clock to 0 after a capture or a pawn's move, and otherwise add one.`,
		DeadEnd: `Sending it through the usual test, by the piece that lands. That is no longer a pawn, so the
			clock runs on.`,
		Impact:    `A draw by fifty moves comes early in the endings that follow a promotion.`,
		Scope:     `The clock after a promotion. The reference is a published package that has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-legal-moves/v/2.3.2",

		Failure: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if m.Promotion != 0 {
				return b.Clock
			}
			if b.Squares[m.From].Role() == plain.Pawn || b.Captures(m) {
				return 0
			}
			return b.Clock + 1
		}},
		Attempt: plain.Chess{ClockAfter: func(b *plain.Board, m plain.Move) int {
			if b.Squares[m.From].Role() == plain.Pawn && m.Promotion == 0 || b.Captures(m) {
				return 0
			}
			return b.Clock + 1
		}},

		Variants: fens(
			chessFixture{"a pawn promotes", "8/8/8/8/8/K7/3p4/k7 b - - 9 6", "d2d1r", "8/8/8/8/8/K7/8/k2r4 w - - 0 7"},
			chessFixture{"it promotes by a capture", "8/8/8/8/8/K7/3p4/k3N3 b - - 9 6", "d2e1r",
				"8/8/8/8/8/K7/8/k3r3 w - - 0 7"},
			chessFixture{"it stops a rank short", "8/8/8/8/8/K2p4/8/k7 b - - 9 6", "d3d2",
				"8/8/8/8/8/K7/3p4/k7 w - - 0 7"},
		),
	}, {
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
	}}
}
