package catalogue

import (
	"cmp"

	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(readSANEnPassantRefusedCase) }

func readSANEnPassantRefusedCase() Case {
	return Case{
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
	}
}
