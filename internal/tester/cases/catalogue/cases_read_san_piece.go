package catalogue

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func readSANPieceCases() []Case {
	return []Case{{
		ID:       "read-san-b-pawn-as-bishop",
		Group:    "read-san-role",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A capture by the b-pawn is read as a bishop's",

		Symptom:   `bxc6 is refused, or played with a bishop that can take on c6.`,
		Cause:     `The first letter is read without regard to case, and b is both a file and a piece.`,
		Repair:    `Read a capital as a piece, and a small letter as a file.`,
		DeadEnd:   `Giving every bx to the pawn, still without regard to case. Now Bxc6 is not the bishop's.`,
		Impact:    `Games with this common recapture cannot be loaded, or go on from another position.`,
		Scope:     `Captures from the b-file. Its pushes are read rightly here.`,
		Reference: "https://github.com/niklasf/chessops/issues/14",

		Failure: plain.Chess{SplitRole: func(text string) (plain.Role, string) {
			role := plain.Role(strings.ToUpper(text)[0])
			pieces := []plain.Role{plain.Knight, plain.Bishop, plain.Rook, plain.Queen, plain.King}
			push := len(strings.TrimRight(text, "+#=QRBN")) == 2
			if slices.Contains(pieces, role) && !push {
				return role, text[1:]
			}
			return plain.Pawn, text
		}},
		Attempt: plain.Chess{SplitRole: func(text string) (plain.Role, string) {
			role := plain.Role(strings.ToUpper(text)[0])
			pieces := []plain.Role{plain.Knight, plain.Bishop, plain.Rook, plain.Queen, plain.King}
			push := len(strings.TrimRight(text, "+#=QRBN")) == 2
			if slices.Contains(pieces, role) && !push && !strings.HasPrefix(strings.ToLower(text), "bx") {
				return role, text[1:]
			}
			return plain.Pawn, text
		}},

		Variants: readings(
			question{"the pawn captures", "7k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "bxc6", "b7c6"},
			question{"the pawn captures, and a bishop could", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "bxc6", "b7c6"},
			question{"the bishop captures", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "Bxc6", "e8c6"},
			question{"the pawn steps forward", "4b2k/1p6/2P5/8/8/8/8/K7 b - - 0 1", "", "b5", "b7b5"},
		),
	}, {
		ID:       "read-san-rank-after-file-ignored",
		Group:    "read-san-origin",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A rank that follows a file is ignored",

		Symptom:   `With knights on a1, a5 and c1, Na1b3 is refused as ambiguous.`,
		Cause:     `The origin is taken to be a file or else a rank, so the rank is used only when there is no file.`,
		Repair:    `Apply the file and the rank each on its own, whenever it is written.`,
		DeadEnd:   `Letting the rank win over the file. The other rival shares the rank.`,
		Impact:    `It takes three pieces of a kind, so it is found late, in a game that cannot be loaded.`,
		Scope:     `Standard SAN. The reference meets the fault in a text that says more than it needs to.`,
		Reference: "https://github.com/Geras1mleo/Chess/pull/22",

		Failure: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if san.File != "" && san.File != file {
				return false
			}
			if san.File == "" && san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},
		Attempt: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if san.Rank == "" && san.File != "" && san.File != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},

		Variants: readings(
			question{"file and rank are both needed", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "Na1b3", "a1b3"},
			question{"the named rank is empty", "7k/8/8/8/8/8/8/KN6 w - - 0 1", "", "Nb3d2", "illegal"},
			question{"the rank alone", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "N5b3", "a5b3"},
			question{"the file alone", "7k/8/8/N7/8/8/8/N1N4K w - - 0 1", "", "Ncb3", "c1b3"},
		),
	}, {
		ID:       "read-san-rank-alone-refused",
		Group:    "read-san-origin",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A piece that is told apart by its rank is not found",

		Symptom: `With rooks on a1 and a5, R1a3 is refused.`,
		Cause:   `Whenever an origin is written, its file is compared, and here there is none.`,
		Repair:  `Apply the file and the rank each on its own, whenever it is written.`,
		DeadEnd: `Taking the target's file when none is written. That holds for two rooks, and not for two
			knights.`,
		Impact:    `Doubled rooks are common, so real games soon fail to load.`,
		Scope:     `Moves whose origin is a rank alone.`,
		Reference: "https://github.com/hrushikeshrv/chessengine/pull/62",

		Failure: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if (san.File != "" || san.Rank != "") && san.File != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},
		Attempt: plain.Chess{PieceFits: func(san plain.SAN, m plain.Move) bool {
			file, rank := m.From.Name()[:1], m.From.Name()[1:]
			if (san.File != "" || san.Rank != "") && cmp.Or(san.File, san.To.Name()[:1]) != file {
				return false
			}
			if san.Rank != "" && san.Rank != rank {
				return false
			}
			return m.To == san.To
		}},

		Variants: readings(
			question{"two rooks on a file", "7k/8/8/R7/8/8/8/R3K3 w - - 0 1", "", "R1a3", "a1a3"},
			question{"two knights on a file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "", "N5b3", "a5b3"},
			question{"two knights on a rank", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nbd2", "b1d2"},
		),
	}, {
		ID:       "read-san-ambiguous-accepted",
		Group:    "read-san-choice",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "An ambiguous SAN moves the first piece that fits",

		Symptom: `Knights on b1 and f1 can both go to d2, and Nd2 is played with one of them.`,
		Cause:   `The search for the piece stops at the first legal move that fits.`,
		Repair:  `Find every legal move that fits, and accept the text only if there is exactly one.`,
		DeadEnd: `Refusing the text when the two pieces stand on different files. Two on one file are as
			ambiguous, even when the file is written.`,
		Impact:    `The wrong piece may move, and the error is reported many moves later, or never.`,
		Scope:     `Text that fits more than one legal move.`,
		Reference: "https://github.com/Disservin/chess-library/issues/145",

		Failure: plain.Chess{Choose: func(b *plain.Board, fitting []plain.Move) (plain.Move, bool) {
			var legal []plain.Move
			for _, m := range fitting {
				if plain.Legal(b, m) {
					legal = append(legal, m)
				}
			}
			if len(legal) == 0 {
				return plain.Move{}, false
			}
			return legal[0], true
		}},
		Attempt: plain.Chess{Choose: func(b *plain.Board, fitting []plain.Move) (plain.Move, bool) {
			var legal []plain.Move
			for _, m := range fitting {
				if plain.Legal(b, m) {
					legal = append(legal, m)
				}
			}
			if len(legal) == 0 || len(legal) > 1 && legal[0].From.File() != legal[1].From.File() {
				return plain.Move{}, false
			}
			return legal[0], true
		}},

		Variants: readings(
			question{"two knights on one rank", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nd2", "illegal"},
			question{"two knights on the named file", "7k/8/8/N7/8/8/8/N6K w - - 0 1", "", "Nab3", "illegal"},
			question{"the file tells them apart", "7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "", "Nfd2", "f1d2"},
		),
	}, {
		ID:       "read-san-castling-check-refused",
		Group:    "read-san-castling",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "Castling with check is not read",

		Symptom:   `O-O+ is refused, though O-O and Rf1+ are read.`,
		Cause:     `Castling is found by comparing the whole text, before the sign is taken off.`,
		Repair:    `Take off any + or # before the text is looked at.`,
		DeadEnd:   `Taking off the +. Castling can mate too.`,
		Impact:    `The game cannot be loaded beyond that move.`,
		Scope:     `Castling. Other moves may have their signs here.`,
		Reference: "https://github.com/ryancookdev/canvas-chess/issues/11",

		Failure: plain.Chess{CastlingWing: func(text string) plain.Role {
			switch text {
			case "O-O":
				return plain.King
			case "O-O-O":
				return plain.Queen
			}
			return 0
		}},
		Attempt: plain.Chess{CastlingWing: func(text string) plain.Role {
			text = strings.TrimRight(text, "+")
			switch text {
			case "O-O":
				return plain.King
			case "O-O-O":
				return plain.Queen
			}
			return 0
		}},

		Variants: readings(
			question{"castling checks", "5k2/8/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O+", "e1g1"},
			question{"castling mates", "4rkr1/4p1p1/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O#", "e1g1"},
			question{"castling is quiet", "k7/8/8/8/8/8/7P/4K2R w K - 0 1", "", "O-O", "e1g1"},
		),
	}, {
		ID:       "read-san-castling-unchecked",
		Group:    "read-san-castling",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "Castling is read whether or not it is legal",

		Symptom: `In the starting position, O-O is read as e1g1.`,
		Cause: `Castling is looked up in a table of four moves, and returned before the search among the legal
			moves.`,
		Repair:  `Find castling among the legal moves, like any other.`,
		DeadEnd: `Testing the right to castle. A side that has the right may still be blocked, or in check.`,
		Impact:  `A record with an illegal castling passes as a good one, and pieces are written over.`,
		Scope: `Reading SAN. The list of legal moves is right here. The reference is a published package that
			has the fault.`,
		Reference: "https://www.npmjs.com/package/chess-rules/v/1.1.0",

		Failure: plain.Chess{ReadCastling: func(b *plain.Board, wing plain.Role, _ []plain.Move) string {
			rank := b.Turn.HomeRank()
			m := plain.Move{From: plain.SquareAt(4, rank), To: plain.SquareAt(6, rank)}
			if wing == plain.Queen {
				m.To = plain.SquareAt(2, rank)
			}
			return m.UCI()
		}},
		Attempt: plain.Chess{ReadCastling: func(b *plain.Board, wing plain.Role, _ []plain.Move) string {
			rank := b.Turn.HomeRank()
			m := plain.Move{From: plain.SquareAt(4, rank), To: plain.SquareAt(6, rank)}
			corner := plain.SquareAt(7, rank)
			if wing == plain.Queen {
				m.To = plain.SquareAt(2, rank)
				corner = plain.SquareAt(0, rank)
			}
			if !b.Rights.Has(corner) {
				return plain.Illegal
			}
			return m.UCI()
		}},

		Variants: readings(
			question{"the right is gone", "4k3/8/8/8/8/8/8/4K2R w - - 0 1", "", "O-O", "illegal"},
			question{"pieces are in the way", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "", "O-O",
				"illegal"},
			question{"castling is legal", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "", "O-O-O", "e1c1"},
		),
	}}
}
