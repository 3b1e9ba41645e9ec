package catalogue

import (
	"cmp"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANPushCapturesCase) }

func readSANPushCapturesCase() Case {
	return Case{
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
	}
}
