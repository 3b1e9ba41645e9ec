package catalogue

import (
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func sanCases() []Case {
	return []Case{{
		ID:       "san-pinned-rival",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "A pinned piece is told apart in SAN",

		Symptom: `With the knight on c3 pinned, g1e2 is written Nge2.`,
		Cause:   `Rivals are found by attack. The standard tells apart only the pieces that can legally make the move.`,
		Repair:  `Count a piece as a rival only if its move to the target is legal.`,
		DeadEnd: `Leaving out every pinned piece. One that is pinned can still move along the pin, and then the SAN
			is ambiguous.`,
		Impact:    `Strict readers refuse the move, and equal games no longer compare equal as text.`,
		Scope:     `Writing SAN. A reader does well to accept the longer form.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/38",

		Failure: plain.Chess{Rivals: func(b *plain.Board, m plain.Move) (rivals []plain.Square) {
			for _, from := range b.Pieces(b.Turn).Without(m.From).List() {
				if b.Squares[from] != b.Squares[m.From] || !b.Attacks(from, m.To) {
					continue
				}
				rivals = append(rivals, from)
			}
			return rivals
		}},
		Attempt: plain.Chess{Rivals: func(b *plain.Board, m plain.Move) (rivals []plain.Square) {
			for _, from := range b.Pieces(b.Turn).Without(m.From).List() {
				if b.Squares[from] != b.Squares[m.From] || !b.Attacks(from, m.To) {
					continue
				}
				if b.Pinners(from) == 0 {
					rivals = append(rivals, from)
				}
			}
			return rivals
		}},

		Variants: sans(
			chessFixture{"the other knight is pinned", "4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 g1e2:Ne2 g1f3:Nf3 g1h3:Nh3"},
			chessFixture{"the other bishop can move along its pin", "7k/8/8/4b3/1B6/8/1B6/K7 w - - 0 1", "",
				`a1a2:Ka2 a1b1:Kb1 b2c3:B2c3 b2d4:Bd4 b2e5:Bxe5+ b4a3:Ba3 b4a5:Ba5 b4c3:B4c3 b4c5:Bc5 b4d2:Bd2 b4d6:Bd6 b4e1:Be1
				b4e7:Be7 b4f8:Bf8`},
			chessFixture{"neither is pinned", "4k3/8/8/8/8/8/8/K1N3N1 w - - 0 1", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 c1a2:Na2 c1b3:Nb3 c1d3:Nd3 c1e2:Nce2 g1e2:Nge2 g1f3:Nf3 g1h3:Nh3"},
		),
	}, {
		ID:       "san-rival-off-line",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "SAN is ambiguous when the rival shares neither file nor rank",

		Symptom: `Knights on d7 and g8 can both go to f6, and each move is written Nf6.`,
		Cause: `The file is written for a rival on the same rank, and the rank for one on the same file. A rival on
			neither meets no test.`,
		Repair:    `Write the file if no rival shares it, else the rank if none shares that, else both.`,
		DeadEnd:   `Writing the file whenever there is a rival. Two pieces on one file are then written alike.`,
		Impact:    `The game cannot be read back.`,
		Scope:     `Two pieces that can reach one square.`,
		Reference: "https://github.com/lucasart/c-chess-cli/issues/3",

		Failure: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			fileShared, rankShared := plain.Shares(from, rivals)
			if !fileShared && !rankShared {
				return ""
			}
			if !fileShared {
				return from.Name()[:1]
			}
			if !rankShared {
				return from.Name()[1:]
			}
			return from.Name()
		}},
		Attempt: plain.Chess{Origin: func(from plain.Square, _ []plain.Square) string {
			return from.Name()[:1]
		}},

		Variants: sans(
			chessFixture{"neither is shared", "7k/8/8/8/8/8/3N4/K5N1 w - - 0 1", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 d2b1:Nb1 d2b3:Nb3 d2c4:Nc4 d2e4:Ne4 d2f1:Nf1 d2f3:Ndf3 g1e2:Ne2 g1f3:Ngf3 g1h3:Nh3"},
			chessFixture{"the file is shared", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "",
				"a1b3:N1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"the rank is shared", "7k/8/8/8/8/8/8/N3N2K w - - 0 1", "",
				"a1b3:Nb3 a1c2:Nac2 e1c2:Nec2 e1d3:Nd3 e1f3:Nf3 e1g2:Ng2 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
		),
	}, {
		ID:       "san-three-pieces",
		Group:    "san-origin",
		Contract: contract.ChessSAN.Contract,
		Title:    "SAN never gives both file and rank",

		Symptom: `With three queens that can reach g4, two different moves are both written Q3g4.`,
		Cause:   `The rank is written whenever the file is shared, and is not tested in its turn.`,
		Repair:  `Write the file if no rival shares it, else the rank if none shares that, else both.`,
		DeadEnd: `Writing both whenever there are two rivals. The standard wants the least that will do, and that is
			often the file.`,
		Impact:    `It takes a promotion, so it is found late, and the game cannot be read back.`,
		Scope:     `Three or more pieces that can reach one square.`,
		Reference: "https://github.com/pychess/pychess/issues/323",

		Failure: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			fileShared, _ := plain.Shares(from, rivals)
			if !fileShared {
				return from.Name()[:1]
			}
			return from.Name()[1:]
		}},
		Attempt: plain.Chess{Origin: func(from plain.Square, rivals []plain.Square) string {
			if len(rivals) > 1 {
				return from.Name()
			}
			fileShared, _ := plain.Shares(from, rivals)
			if !fileShared {
				return from.Name()[:1]
			}
			return from.Name()[1:]
		}},

		Variants: sans(
			chessFixture{"one rival on the file and one on the rank", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "",
				`a1b3:Na1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 c1a2:Na2 c1b3:Ncb3 c1d3:Nd3 c1e2:Ne2 h1g1:Kg1 h1g2:Kg2
				h1h2:Kh2`},
			chessFixture{"two knights on one file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "",
				"a1b3:N1b3 a1c2:Nc2 a5b3:N5b3 a5b7:Nb7 a5c4:Nc4 a5c6:Nc6 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
		),
	}, {
		ID:       "san-capture-on-passed-square",
		Group:    "san-capture",
		Contract: contract.ChessSAN.Contract,
		Title:    "A piece that moves to the en passant square is said to capture",

		Symptom: `After a double step past d6, a bishop's move there is written Bxd6.`,
		Cause: `A move is a capture if its target is occupied or is the en passant square. That holds only for a
			pawn.`,
		Repair:    `Write a capture when the move takes a piece, wherever that stands, and then a pawn's file too.`,
		DeadEnd:   `Requiring the move to be diagonal. A bishop's or a queen's can be.`,
		Impact:    `Strict readers refuse a capture of nothing.`,
		Scope:     `Writing SAN. The pawn stays on the board here.`,
		Reference: "https://github.com/asdfjkl/jfxchess/issues/147",

		Failure: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty && m.To != b.EnPassant {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},
		Attempt: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			files, ranks := plain.Distance(m.From, m.To)
			if b.Squares[m.To] == plain.Empty && (m.To != b.EnPassant || files != ranks) {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},

		Variants: sans(
			chessFixture{"a knight goes there", "7k/p7/8/8/1N6/8/8/7K b - - 0 1", "a7a5",
				"b4a2:Na2 b4a6:Na6 b4c2:Nc2 b4c6:Nc6 b4d3:Nd3 b4d5:Nd5 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"a bishop goes there", "7k/p7/8/8/8/8/8/5B1K b - - 0 1", "a7a5",
				"f1a6:Ba6 f1b5:Bb5 f1c4:Bc4 f1d3:Bd3 f1e2:Be2 f1g2:Bg2 f1h3:Bh3 h1g1:Kg1 h1g2:Kg2 h1h2:Kh2"},
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}, {
		ID:       "san-en-passant-as-push",
		Group:    "san-capture",
		Contract: contract.ChessSAN.Contract,
		Title:    "En passant is written as a step forward",

		Symptom: `e5d6 en passant is written d6.`,
		Cause:   `A move is a capture if its target is occupied. En passant lands on an empty square.`,
		Repair:  `Write a capture when the move takes a piece, wherever that stands, and then a pawn's file too.`,
		DeadEnd: `Writing x for en passant too. The pawn's file has its own test of the target, so the move reads
			xd6.`,
		Impact:    `Other programs refuse the move, or play another pawn.`,
		Scope:     `Writing SAN. The move itself is right here.`,
		Reference: "https://github.com/brozeph/node-chess/issues/53",

		Failure: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},
		Attempt: plain.Chess{CaptureMark: func(b *plain.Board, m plain.Move) string {
			if b.Squares[m.To] == plain.Empty && !m.EnPassant {
				return ""
			}
			if b.Squares[m.From].Role() == plain.Pawn && b.Squares[m.To] != plain.Empty {
				return m.From.Name()[:1] + "x"
			}
			return "x"
		}},

		Variants: sans(
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
			chessFixture{"an ordinary capture", "7k/8/3p4/4P3/8/8/8/K7 w - - 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}, {
		ID:       "san-castling-check",
		Group:    "san-suffix",
		Contract: contract.ChessSAN.Contract,
		Title:    "Castling with check has no sign",

		Symptom:   `Castling that mates is written O-O-O, where other mates have #.`,
		Cause:     `The writer returns as soon as it has written the castling, before the sign is added.`,
		Repair:    `Add the sign in one place, after any kind of move.`,
		DeadEnd:   `Adding + to that branch. Castling can mate too.`,
		Impact:    `Strict readers refuse the move, and a search for mates misses the game.`,
		Scope:     `Castling. Other moves have their signs here.`,
		Reference: "https://github.com/bhlangonijr/chesslib/issues/47",

		Failure: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Castling != nil {
				return text
			}
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			return text + sign
		}},
		Attempt: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Castling != nil && sign != "" {
				return text + "+"
			}
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			return text + sign
		}},

		Variants: sans(
			chessFixture{"castling checks", "5k2/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O+ h1f1:Rf1+ h1g1:Rg1 h2h3:h3 h2h4:h4"},
			chessFixture{"castling mates", "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O# h1f1:Rf1# h1g1:Rg1 h2h3:h3 h2h4:h4"},
			chessFixture{"castling is quiet", "k7/8/8/8/8/8/7P/4K2R w K - 0 1", "",
				"e1d1:Kd1 e1d2:Kd2 e1e2:Ke2 e1f1:Kf1 e1f2:Kf2 e1g1:O-O h1f1:Rf1 h1g1:Rg1 h2h3:h3 h2h4:h4"},
		),
	}, {
		ID:       "san-en-passant-suffix",
		Group:    "san-suffix",
		Contract: contract.ChessSAN.Contract,
		Title:    "En passant is written with e.p.",

		Symptom: `e5d6 en passant is written exd6e.p.`,
		Cause: `The writer follows the notation of the FIDE Laws, which allows the suffix. The PGN standard has
			none.`,
		Repair:    `Write en passant like any other capture by a pawn.`,
		DeadEnd:   `Trimming e.p. from the end of the text. After a check it is not at the end.`,
		Impact:    `Readers that keep to the standard stop at the move.`,
		Scope:     `Writing SAN. A reader does well to accept the suffix.`,
		Reference: "https://github.com/notnil/chess/issues/20",

		Failure: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			if m.EnPassant {
				text += "e.p."
			}
			return text + sign
		}},
		Attempt: plain.Chess{Finish: func(m plain.Move, text, sign string) string {
			if m.Promotion != 0 {
				text += "=" + string(m.Promotion)
			}
			if m.EnPassant {
				text += "e.p."
			}
			return strings.TrimSuffix(text+sign, "e.p.")
		}},

		Variants: sans(
			chessFixture{"en passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
			chessFixture{"en passant with check", "8/2k5/8/3pP3/8/8/8/K7 w - d6 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6+ e5e6:e6"},
			chessFixture{"an ordinary capture", "7k/8/3p4/4P3/8/8/8/K7 w - - 0 2", "",
				"a1a2:Ka2 a1b1:Kb1 a1b2:Kb2 e5d6:exd6 e5e6:e6"},
		),
	}}
}
