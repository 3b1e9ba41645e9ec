package catalogue

import (
	"cmp"
	"strings"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func readSANPawnCases() []Case {
	return []Case{{
		ID:       "read-san-en-passant-refused",
		Group:    "read-san-pawn",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A capture en passant is not read",

		Symptom:   `After 1. e4 a6 2. e5 d5, exd6 is refused.`,
		Cause:     `A capture is looked for only where a piece stands on the target.`,
		Repair:    `Match the text against the moves that the pawn has, whatever stands on the target.`,
		DeadEnd:   `Allowing an empty target on the sixth rank. Black captures en passant on the third.`,
		Impact:    `The game cannot be loaded beyond that move.`,
		Scope:     `Reading SAN. The same move in UCI is played rightly here.`,
		Reference: "https://github.com/marianogappa/ostinato/issues/17",

		Failure: plain.Chess{PawnFits: func(b *plain.Board, san plain.SAN, m plain.Move) bool {
			if san.File != "" && b.Squares[m.To] == plain.Empty {
				return false
			}
			file := cmp.Or(san.File, san.To.Name()[:1])
			return m.To == san.To && m.From.Name()[:1] == file
		}},
		Attempt: plain.Chess{PawnFits: func(b *plain.Board, san plain.SAN, m plain.Move) bool {
			if san.File != "" && b.Squares[m.To] == plain.Empty && m.To.Rank() != 5 {
				return false
			}
			file := cmp.Or(san.File, san.To.Name()[:1])
			return m.To == san.To && m.From.Name()[:1] == file
		}},

		Variants: readings(
			question{"White captures en passant", "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1", "d7d5", "exd6", "e5d6"},
			question{"Black captures en passant", "7k/8/8/8/1p6/8/2P5/K7 w - - 0 1", "c2c4", "bxc3", "b4c3"},
			question{"an ordinary capture", "7k/8/3p4/4P3/8/8/8/K7 w - - 0 2", "", "exd6", "e5d6"},
		),
	}, {
		ID:       "read-san-push-captures",
		Group:    "read-san-pawn",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A pawn's step is read as a capture",

		Symptom: `After 1. e4 d5, the text d5 is played as exd5.`,
		Cause: `A missing file is taken to mean any file, as it does for a piece. For a pawn it means the file
			of the target.`,
		Repair:    `Take the target's file as the origin's when none is written.`,
		DeadEnd:   `Refusing the short form when a piece stands on the target. En passant lands on an empty square.`,
		Impact:    `A move that was mistyped, or that belongs to the other side, passes as a good one.`,
		Scope:     `The reference quotes the release that mended this, and asks for the old behaviour back.`,
		Reference: "https://github.com/niklasf/python-chess/issues/930",

		Failure: plain.Chess{PawnFits: func(_ *plain.Board, san plain.SAN, m plain.Move) bool {
			file := cmp.Or(san.File, m.From.Name()[:1])
			return m.To == san.To && m.From.Name()[:1] == file
		}},
		Attempt: plain.Chess{PawnFits: func(b *plain.Board, san plain.SAN, m plain.Move) bool {
			if san.File == "" && b.Squares[m.To] != plain.Empty {
				return false
			}
			file := cmp.Or(san.File, m.From.Name()[:1])
			return m.To == san.To && m.From.Name()[:1] == file
		}},

		Variants: readings(
			question{"a pawn could capture there", "7k/8/8/3p4/4P3/8/8/K7 w - - 0 2", "", "d5", "illegal"},
			question{"a pawn could capture en passant there", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "", "d6", "illegal"},
			question{"the capture, with its file", "7k/8/8/3p4/4P3/8/8/K7 w - - 0 2", "", "exd5", "e4d5"},
		),
	}, {
		ID:       "read-san-underpromotion-refused",
		Group:    "read-san-promotion",
		Contract: contract.ChessReadSAN.Contract,
		Title:    "A promotion to anything but a queen is not read",

		Symptom:   `a8=Q is read, and a8=N is refused.`,
		Cause:     `The pattern for a promotion has =Q written into it.`,
		Repair:    `Read the letter after the = as the new piece.`,
		DeadEnd:   `Accepting any letter there. The new piece is still a queen, and now no error says so.`,
		Impact:    `The few games with an underpromotion stop the import of a large file.`,
		Scope:     `Reading SAN. The same move in UCI is played rightly here.`,
		Reference: "https://github.com/notnil/chess/pull/91",

		Failure: plain.Chess{SplitPromotion: func(text string) (string, plain.Role) {
			rest, _, found := strings.Cut(text, "=Q")
			if !found {
				return text, 0
			}
			return rest, plain.Queen
		}},
		Attempt: plain.Chess{SplitPromotion: func(text string) (string, plain.Role) {
			rest, _, found := strings.Cut(text, "=")
			if !found {
				return text, 0
			}
			return rest, plain.Queen
		}},

		Variants: readings(
			question{"to a knight", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a8=N", "a7a8n"},
			question{"to a rook, by a capture", "1n6/P7/7k/8/8/8/8/K7 w - - 0 1", "", "axb8=R", "a7b8r"},
			question{"to a queen", "8/P7/7k/8/8/8/8/K7 w - - 0 1", "", "a8=Q", "a7a8q"},
		),
	}}
}
